import HNCBytes
import HNMarkup
import HNModel
import HNParser

extension InventedItems {
    /// Nil for a route that shows no rows.
    /// - Parameter known: Real stories, by id, that a recorded list has shown.
    func page(at route: Route, known: [Int: Story] = [:]) -> Page? {
        let name = route.parameters["id"].map(Link.decoding) ?? ""
        var page = Page(kind: route.kind ?? .other, route: route.description)
        switch page.kind {
        case .stories:
            let (shown, next) = Self.part(of: stories(at: route), at: route)
            page.stories = shown
            page.nextPage = next
        case .comments:
            let (shown, next) = Self.part(of: comments(at: route), at: route)
            page.comments = shown
            page.nextPage = next
        case .item:
            guard let id = Int(name) else { return nil }
            fill(&page, withItem: id, known: known[id])
        case .user:
            guard !name.isEmpty, name.utf8.allSatisfy({ $0.isOfName || $0.isAny(of: "-") }) else {
                return nil
            }
            page.user = user(named: name)
        case .login, .error, .other:
            return nil
        }
        return page
    }

    /// A whole list, with its ranks.
    func stories(at route: Route) -> [Story] {
        let name = route.parameters["id"] ?? ""
        let site = route.parameters["site"].flatMap(Self.sites.firstIndex(of:))
        let numbers: [Int] =
            switch route.path {
            case "ask", "asknew": Array(Self.asks)
            case "show", "shownew": Array(Self.shows)
            // Many a program wants the latest hundred.
            case "newest": Array(Self.links) + Self.shows + Self.unlisted.prefix(Self.pageSize)
            case "jobs": Array(Self.jobs)
            case "from": site.map { [$0] } ?? Array(Self.shows)
            case "submitted":
                Self.id(writtenBy: name).map { id in Self.all.filter { Self.id(ofStory: $0) == id } }
                    ?? Array(Self.asks)
            case "favorites", "upvoted", "hidden": Array(Self.shows) + Self.links.prefix(5)
            default: Array(Self.links)
            }
        let showsJobs = ["news", "jobs", "from"].contains(route.path)
        var stories = numbers.map { story($0) }.filter { showsJobs || !$0.isJob }
        if oddities.contains(.unusualStories), stories.count >= Self.pageSize {
            // A real list is in no order of ids.
            stories.swapAt(10, 13)
            for (position, age) in zip([12, 14], oldAges) where ["from", "submitted"].contains(route.path) {
                (stories[position].time, stories[position].age) = age
            }
        }
        for position in stories.indices {
            stories[position].rank = route.path == "from" ? nil : position + 1
            stories[position].text = nil
        }
        return stories
    }

    /// As on HN, the first ten are shown without their karma.
    var leaders: [User] {
        Self.unlisted.reversed().prefix(100).enumerated().map { position, number in
            let user = user(named: story(number).author ?? "")
            return User(name: user.name, karma: position < 10 ? nil : user.karma)
        }
    }

    private func comments(at route: Route) -> [Comment] {
        let own = route.parameters["id"].flatMap(Self.id(writtenBy:))
        let numbers = own.flatMap(Self.number(ofID:)).map { [$0] } ?? Array(Self.shows.prefix(12))
        let all = numbers.flatMap { number in comments(on: number).map { Self.alone($0, on: number) } }
        return all.filter { comment in !comment.isRemoved && own ?? comment.id == comment.id }
    }

    private func fill(_ page: inout Page, withItem id: Int, known: Story?) {
        let number = Self.storyNumber(forID: id)
        let thread = comments(on: number)
        guard let position = thread.firstIndex(where: { $0.id == id }) else {
            page.story = known ?? story(number, id: id)
            page.story?.rank = nil
            page.comments = thread
            if known == nil { page.pollOptions = pollOptions(of: number) }
            return
        }
        let top = thread[position]
        page.comment = Self.alone(top, on: number)
        page.comments = thread[(position + 1)...].prefix { $0.depth > top.depth }.map { reply in
            var raised = reply
            raised.depth -= top.depth + 1
            if raised.depth == 0 {
                raised.parent = nil
                raised.parentLink = nil
            }
            return raised
        }
    }

    /// A comment as it stands outside its thread.
    private static func alone(_ comment: Comment, on number: Int) -> Comment {
        var alone = comment
        let story = id(ofStory: number)
        alone.depth = 0
        alone.parent = nil
        alone.parentLink = comment.parent ?? story
        alone.storyID = story
        return alone
    }

    /// The rows of one page, and the link to the next. Lists that go by time are paged by `next` alone, the rest by `p`.
    private static func part<Row: Identifiable<Int>>(of rows: [Row], at route: Route) -> (rows: [Row], next: String?) {
        var parameters = route.parameters
        let asked = route.has(.byTime) ? nil : parameters["p"].flatMap { Int($0) }
        let number = min(max(asked ?? 1, 1), 1000)
        let first = parameters["next"].map { id in rows.firstIndex { String($0.id) == id } ?? rows.count }
        let start = min(first ?? (number - 1) * pageSize, rows.count)
        let end = min(start + pageSize, rows.count)
        guard end < rows.count else { return (Array(rows[start..<end]), nil) }
        if route.has(.byTime) {
            parameters["p"] = nil
            parameters["next"] = String(rows[end].id)
            parameters["n"] = String(end + 1)
        } else {
            parameters["p"] = String(end / pageSize + 1)
        }
        let query = parameters.sorted(by: <).map { name, value in "\(name)=\(value)" }.joined(separator: "&")
        return (Array(rows[start..<end]), "\(Link.origin)/\(route.path)?\(query)")
    }
}
