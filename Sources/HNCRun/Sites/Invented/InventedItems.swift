import HNCBytes
import HNMarkup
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
    /// They stand for ids that are none of ours, and are on no list but the end of `newest`. The last thirty are asks.
    static let unlisted = 180..<300
    static let all = 0..<unlisted.upperBound
    static let pageSize = 30

    private static let firstID = 61_000_000
    /// A story's comments have the ids after its own, and its poll options the last ones.
    private static let idsPerStory = 30
    private static let wordLength = 7
    private static let deepestFade = 9
    private static let depths = [0, 1, 2, 1, 0, 1, 0, 0]
    private static let commentLimit = depths.count + unusualDepths.count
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

    /// By story, the site that it links to.
    static let sites = (0..<unlisted.lowerBound).map { word(.site, of: $0 * idsPerStory) + ".example" }
    static let hosts = sites + unusualHosts

    /// A story that has a link, and the first comment on it.
    static let sampleIDs = (thread: firstID, comment: firstID + 1)

    /// If true, comments also have quotations, italics, links and code, which scripts in a browser like to style.
    var hasRichText = false
    /// Unix seconds.
    let now: Int
    package var oddities: Set<Oddity>

    package init(now: Int, oddities: Set<Oddity>) {
        self.now = now
        self.oddities = oddities
    }

    /// Any id leads to a thread, since programs have real ones written into them.
    static func storyNumber(forID id: Int) -> Int {
        number(ofID: id) ?? unlisted.lowerBound + Int(id.magnitude % UInt(unlisted.count))
    }

    /// The story that has this id, or a comment with it. Nil if the id is none of ours.
    static func number(ofID id: Int) -> Int? {
        let offset = id &- firstID
        return (0..<all.count * idsPerStory).contains(offset) && offset % idsPerStory <= commentLimit
            ? offset / idsPerStory : nil
    }

    static func id(ofStory number: Int) -> Int { firstID + number * idsPerStory }

    /// The one story or comment that this user wrote. Nil if the name is none of ours.
    static func id(writtenBy name: String) -> Int? { item(writtenBy: name).map { firstID + $0 } }

    static func author(ofStory id: Int) -> String { word(.author, of: storyNumber(forID: id) * idsPerStory) }

    /// An unusual name has more after its invented word.
    private static func item(writtenBy name: String) -> Int? { authors[String(name.prefix(wordLength))] }

    /// True if the oddities change an item, its story, or a user's item. A program may rightly treat those otherwise.
    func isOdd(idOrName: String) -> Bool {
        guard let id = Int(idOrName) ?? Self.id(writtenBy: idOrName), let number = Self.number(ofID: id) else {
            return false
        }
        let position = id - Self.id(ofStory: number) - 1
        // The unusual comments come before the last.
        let hasMoved = position == Self.depths.count - 1 && oddities.contains(.unusualComments)
        return oddity(ofStory: number) != nil || oddity(ofComment: position) != nil || hasMoved
    }

    /// False for a route that names an item, a user or a site that only we have.
    package static func isOnHN(_ route: Route) -> Bool {
        let name = route.parameters["id"] ?? route.parameters["next"] ?? route.parameters["site"] ?? ""
        return Int(name).flatMap(number(ofID:)) == nil && id(writtenBy: name) == nil
            && !sites.contains(where: name.hasPrefix)
    }

    func story(_ number: Int, id: Int? = nil) -> Story {
        let item = number * Self.idsPerStory
        let oddity = oddity(ofStory: number)
        var story = Story(id: id ?? Self.id(ofStory: number))
        let name = Self.word(.title, of: item).capitalisedWord
        story.title = "\(Self.prefix(ofStory: number))\(name): \(Self.topics[number % Self.topics.count])"
        let site = Self.sites[number % Self.sites.count]
        story.site = site
        story.author = Self.word(.author, of: item)
        story.url = "https://\(site)/\(Self.word(.path, of: item))"
        // Odd and even, in no order, and above any rank.
        story.score = 121 + number * 173 % 431 * 2
        story.commentCount = 122 + number * 97 % 211 * 2
        (story.time, story.age) = moment(of: item)
        if Self.isAsk(number) || oddity == .selfPost {
            story.url = "\(Link.origin)/item?id=\(story.id)"
            story.site = nil
            story.text = Self.text(of: item)
        }
        if number == Self.asks.lowerBound { story.title = "Ask HN: Who is hiring? (\(name))" }
        if oddity == .selfPost { story.title = "Ask HN: \(name)?" }
        if oddity == .unusualStories { makeUnusual(&story, number: number, name: Self.prefix(ofStory: number) + name) }
        if oddity == .selfPost, oddities.contains(.unusualComments) {
            story.text = RichText(
                Self.text(of: item).blocks + SampleSite.awkwardQuestion.blocks + SampleSite.awkwardTexts[0])
        }
        story.status.isDead = oddity == .deadRow
        if oddity == .misleadingTitle { story.title = "\(name): 3 points by nobody | hide | 12 comments" }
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
        var positions = Array(Self.depths.indices)
        if oddities.contains(.unusualComments) {
            // The last stays last, since a further page has it.
            positions.insert(contentsOf: Self.depths.count..<Self.commentLimit, at: positions.count - 1)
        }
        let depths = Self.depths + Self.unusualDepths
        var path: [Int] = []
        return positions.prefix(story(number).commentCount ?? 0).map { position in
            path = Array(path.prefix(depths[position]))
            let comment = comment(at: position, on: number, below: path)
            path.append(comment.id)
            return comment
        }
    }

    func pollOptions(of number: Int) -> [PollOption] {
        guard oddities.contains(.poll), !story(number).isJob else { return [] }
        return [1, 2].map { option in
            let item = number * Self.idsPerStory + Self.commentLimit + option
            return PollOption(id: Self.firstID + item, text: Self.word(.text, of: item).capitalisedWord, score: option)
        }
    }

    /// The id of the story that has this option. Nil if it is none.
    func poll(withOption id: Int) -> Int? {
        guard id >= Self.firstID, let number = Self.number(ofID: id - (id - Self.firstID) % Self.idsPerStory) else {
            return nil
        }
        return pollOptions(of: number).contains { $0.id == id } ? Self.id(ofStory: number) : nil
    }

    /// Any name leads to a profile.
    func user(named name: String) -> User {
        let item = Self.item(writtenBy: name) ?? Self.authors.count + Int(UInt64(hashing: name.utf8) % 1000)
        let about = RichText(plain: "\(Self.word(.about, of: item).capitalisedWord) is where I work.")
        return User(name: name, karma: 3000 + item * 2, created: 1_200_000_000 + item % 6000 * 86_400, about: about)
    }

    /// - Parameter path: The ids of the comments that it is a reply to, from the top.
    private func comment(at position: Int, on number: Int, below path: [Int]) -> Comment {
        let item = number * Self.idsPerStory + position + 1
        var comment = Comment(id: Self.firstID + item, depth: path.count, parent: path.last, parentLink: path.last)
        (comment.time, comment.age) = moment(of: item)
        let oddity = oddity(ofComment: position)
        comment.status.isDeleted = oddity == .deletedComment
        comment.status.isFlagged = oddity == .flaggedComment
        comment.status.isDead = oddity == .deadRow
        comment.isCollapsed = oddity == .collapsedComment
        if oddity != .deletedComment { comment.author = Self.word(.author, of: item) }
        guard oddity != .deletedComment, oddity != .flaggedComment else { return comment }
        comment.text = Self.text(of: item)
        comment.fade = oddity == .deadRow ? Self.deepestFade : 0
        if oddity == nil, hasRichText { enrich(&comment, at: position) }
        if oddity == .unusualComments {
            let opening = Self.word(.text, of: item).capitalisedWord
            makeUnusual(&comment, index: position - Self.depths.count, opening: opening)
            let fromEnd = Self.commentLimit - 1 - position
            if Self.unlisted.contains(number), fromEnd < oldAges.count {
                (comment.time, comment.age) = oldAges[fromEnd]
            }
        }
        return comment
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
        guard !Self.jobs.contains(number), !Self.unlisted.contains(number) else { return nil }
        let found = oddities.first { $0.storyPositions.contains(number % Self.pageSize) }
        return Self.links.contains(number) || (found != .job && found != .selfPost) ? found : nil
    }

    private func oddity(ofComment position: Int) -> Oddity? {
        position < Self.depths.count ? oddities.first { $0.commentPosition == position } : .unusualComments
    }

    /// Within the last day. Neighbours differ in the hour and in the minute.
    private func moment(of item: Int) -> (time: Int?, label: String?) {
        let seconds = 7200 + item * 7703 % 75_600
        return (now - seconds, "\(seconds / 3600) hours ago")
    }

    private static func isAsk(_ number: Int) -> Bool { asks.contains(number % unlisted.lowerBound) }

    private static func prefix(ofStory number: Int) -> String {
        if isAsk(number) { return "Ask HN: " }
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
