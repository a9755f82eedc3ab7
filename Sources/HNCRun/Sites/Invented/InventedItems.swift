import HNCBytes
import HNModel
import HNParser

/// The stories, comments and users of the invented site. Each title, name, link and text has a word that nothing else
/// has, and each score and count is a number that nothing else has. So any of them can be found in a program's output.
package struct InventedItems: Sendable {
    /// What a word is invented for.
    private enum Use: Int, CaseIterable { case title, site, path, author, text, laterText, about }

    /// The stories go by their numbers here, from 0.
    static let links = 0..<90
    static let asks = 90..<120
    static let shows = 120..<150
    static let jobs = 150..<180
    static let all = 0..<jobs.upperBound
    static let pageSize = 30

    private static let firstID = 61_000_000
    /// A story's comments have the ids after its own.
    private static let idsPerStory = 10
    private static let depths = [0, 1, 2, 1, 0, 1, 0, 0]
    /// They hold the words by which programs like to filter.
    private static let topics = [
        "a Python guide to tide tables", "why AI agents can't read sundials", "an open source Rust database",
        "Linux on a paper computer", "JavaScript & TypeScript for lighthouses", "what an LLM knows of map projections",
        "a security hole in Go", "machine learning at a bicycle startup", "Google, Apple and OpenAI on clock drift",
        "a “tiny” Swift compiler", "programming the night train's data",
    ]
    private static let claims = [
        "We measured this for a year, and the result didn't move.", "Acme | Python engineer | Remote | Full-time",
        "Both paths share a lock, so x < y && y > z tells you little.", "Café tables make poor test rigs.",
    ]
    private static let authors = Dictionary(
        uniqueKeysWithValues: (0..<all.count * idsPerStory).map { (word(.author, of: $0), $0) })

    /// The hosts that the stories link to.
    static let sites = all.map { word(.site, of: $0 * idsPerStory) + ".example" }

    /// A story that has a link, and the first comment on it.
    static let sampleIDs = (thread: firstID, comment: firstID + 1)

    /// If true, comments also have quotations, italics, links and code, which scripts in a browser like to style.
    var hasRichText = false
    /// Unix seconds.
    private let now: Int
    package var oddities: Set<Oddity>

    package init(now: Int, oddities: Set<Oddity>) {
        self.now = now
        self.oddities = oddities
    }

    /// Any id leads to a thread, since programs have real ones written into them.
    static func storyNumber(forID id: Int) -> Int { number(ofID: id) ?? Int(id.magnitude % UInt(asks.upperBound)) }

    /// The story that has this id, or a comment with it. Nil if the id is none of ours.
    static func number(ofID id: Int) -> Int? {
        let offset = id &- firstID
        return (0..<all.count * idsPerStory).contains(offset) && offset % idsPerStory <= depths.count
            ? offset / idsPerStory : nil
    }

    static func id(ofStory number: Int) -> Int { firstID + number * idsPerStory }

    /// The one story or comment that this user wrote. Nil if the name is none of ours.
    static func id(writtenBy name: String) -> Int? { authors[name].map { firstID + $0 } }

    /// True if the oddities change an item, its story, or a user's item. A program may rightly treat those otherwise.
    func isOdd(idOrName: String) -> Bool {
        guard let id = Int(idOrName) ?? Self.id(writtenBy: idOrName), let number = Self.number(ofID: id) else {
            return false
        }
        return oddity(ofStory: number) != nil || oddity(ofComment: id - Self.id(ofStory: number) - 1) != nil
    }

    /// What is odd about the story with this id.
    func oddity(ofStoryWithID id: String) -> Oddity? {
        Int(id).flatMap(Self.number(ofID:)).flatMap(oddity(ofStory:))
    }

    /// False for a route that names an item, a user or a site that only we have.
    package static func isOnHN(_ route: Route) -> Bool {
        let name = route.parameters["id"] ?? route.parameters["next"] ?? route.parameters["site"] ?? ""
        return Int(name).flatMap(number(ofID:)) == nil && id(writtenBy: name) == nil && !sites.contains(name)
    }

    func story(_ number: Int, id: Int? = nil) -> Story {
        let item = number * Self.idsPerStory
        let oddity = oddity(ofStory: number)
        var story = Story(id: id ?? Self.id(ofStory: number))
        let name = Self.word(.title, of: item).capitalisedWord
        story.title = "\(Self.prefix(ofStory: number))\(name): \(Self.topics[number % Self.topics.count])"
        story.site = Self.sites[number]
        story.author = Self.word(.author, of: item)
        story.url = "https://\(Self.sites[number])/\(Self.word(.path, of: item))"
        // Odd and even, in no order, and above any rank.
        story.score = 121 + number * 173 % 431 * 2
        story.commentCount = 122 + number * 97 % 211 * 2
        (story.time, story.age) = moment(of: item)
        if Self.asks.contains(number) || oddity == .selfPost {
            story.url = "\(Link.origin)/item?id=\(story.id)"
            story.site = nil
            story.text = Self.text(of: item)
        }
        if number == Self.asks.lowerBound { story.title = "Ask HN: Who is hiring? (\(name))" }
        if oddity == .selfPost { story.title = "Ask HN: \(name)?" }
        if oddity == .onePoint { story.score = 1 }
        if oddity == .oneComment { story.commentCount = 1 }
        if oddity == .discuss { story.commentCount = 0 }
        if Self.jobs.contains(number) || oddity == .job {
            story.title = "\(name) (YC S19) is hiring Python engineers"
            story.score = nil
            story.author = nil
            story.commentCount = nil
            story.isJob = true
        }
        // A program that takes such a row's age for its score or its count then shows a number that we can know.
        if oddity == .job || oddity == .discuss { story.age = "\(600 + number * 2) days ago" }
        return story
    }

    func comments(on number: Int) -> [Comment] {
        let count = story(number).commentCount ?? 0
        var path: [Int] = []
        return Self.depths.prefix(count).enumerated().map { position, depth in
            let item = number * Self.idsPerStory + position + 1
            path = Array(path.prefix(depth))
            var comment = Comment(id: Self.firstID + item, depth: depth, parent: path.last, parentLink: path.last)
            path.append(comment.id)
            (comment.time, comment.age) = moment(of: item)
            let oddity = oddity(ofComment: position)
            comment.status.isDeleted = oddity == .deletedComment
            comment.status.isFlagged = oddity == .flaggedComment
            if oddity != .deletedComment { comment.author = Self.word(.author, of: item) }
            if oddity == nil {
                comment.text = Self.text(of: item)
                comment.fade = 0
            }
            if oddity == nil, hasRichText { enrich(&comment, at: position) }
            return comment
        }
    }

    /// Any name leads to a profile.
    func user(named name: String) -> User {
        let item = Self.authors[name] ?? Self.authors.count + Int(UInt64(hashing: name.utf8) % 1000)
        let about = RichText(plain: "\(Self.word(.about, of: item).capitalisedWord) is where I work.")
        return User(name: name, karma: 3000 + item * 2, created: 1_300_000_000 + item * 86_400, about: about)
    }

    private func enrich(_ comment: inout Comment, at position: Int) {
        let (quotation, link) = ("> \(Self.claims[0])", "https://\(Self.sites[position])/notes")
        let own = comment.text?.blocks ?? []
        let variants: [[RichText.Block]] = [
            [.paragraph([RichText.Span(quotation)])] + own, own + [.paragraph([RichText.Span(quotation)])] + own,
            [.paragraph([RichText.Span(quotation, isItalic: true)])] + own,
            own + [.paragraph([RichText.Span("See "), RichText.Span(link, link: link)])], own + [.code("  x = 1")],
        ]
        if variants.indices.contains(position) {
            comment.text = RichText(variants[position])
        } else {
            comment.fade = position - 5
        }
    }

    private func oddity(ofStory number: Int) -> Oddity? {
        guard !Self.jobs.contains(number) else { return nil }
        let found = oddities.first { !$0.isOfComments && $0.position == number % Self.pageSize }
        return Self.links.contains(number) || (found != .job && found != .selfPost) ? found : nil
    }

    private func oddity(ofComment position: Int) -> Oddity? {
        oddities.first { $0.isOfComments && $0.position == position }
    }

    /// Within the last day. Neighbours differ in the hour and in the minute.
    private func moment(of item: Int) -> (time: Int?, label: String?) {
        let seconds = 7200 + item * 2311 % 75_600
        return (now - seconds, "\(seconds / 3600) hours ago")
    }

    private static func prefix(ofStory number: Int) -> String {
        if asks.contains(number) { return "Ask HN: " }
        return shows.contains(number) || number % 11 == 10 ? "Show HN: " : ""
    }

    private static func text(of item: Int) -> RichText {
        RichText(
            [Use.text, .laterText].map { use in
                let claim = claims[(item + use.rawValue) % claims.count]
                return .paragraph([RichText.Span("\(word(use, of: item).capitalisedWord). \(claim)")])
            })
    }

    /// Such as "dolumex". The multiplier shares no factor with the number of words, so no two are alike.
    private static func word(_ use: Use, of item: Int) -> String {
        let consonants = Array("bdfgklmnprstvz")
        let vowels = Array("aeiou")
        var rest = (item * Use.allCases.count + use.rawValue + 1) * 104_729
        let letters = [consonants, vowels, consonants, vowels, consonants, vowels].map { choices in
            defer { rest /= choices.count }
            return choices[rest % choices.count]
        }
        return String(letters) + "x"
    }
}

extension String {
    fileprivate var capitalisedWord: String { prefix(1).uppercased() + dropFirst() }
}
