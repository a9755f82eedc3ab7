import HNCSupport
import HNMarkup
import HNModel

/// Values in the shapes that real pages have. Each keeps the invented word by which it is found. `SampleShapeTests` holds
/// them to the corpus.
extension InventedItems {
    /// What follows a story's own words, and the values that replace its own.
    private struct Unusual {
        let title: String
        /// With `*` for the story's own host and path.
        let url: String
        let name: String
        var isByNewUser = false
        var site = ""
        var score: Int?
        var commentCount: Int?
        var age: (label: String, seconds: Int)?
    }

    /// Of the comments that `Oddity.unusualComments` adds to a thread.
    static let unusualDepths = Array(0...deepest) + Array(repeating: 1, count: unusualTexts.count - deepest - 1)

    /// HN shows only the start of a long link.
    private static let cutLink = {
        let link = "https://plain.example/" + String(repeating: "a-long-path/", count: 8)
        return RichText.Span(link, link: link, shortLabel: link.prefix(60) + "...")
    }()
    private static let unusualTexts: [[RichText.Block]] = {
        func filler(_ count: Int) -> RichText.Span {
            RichText.Span(String(repeating: "It goes on. ", count: count) + "See:")
        }
        let own: [[RichText.Block]] = [
            [], [.paragraph([filler(25)]), .paragraph([cutLink])], [.paragraph([filler(75)])],
        ]
        return SampleSite.awkwardTexts + SampleSite.misleadingTexts + own
    }()
    private static let deepest = 12
    private static let shortHost = "a.test"
    private static let day = 86_400
    private static let unusual = [
        Unusual(
            title: "– vector<int> & &lt;int&gt; at Ångström’s lab, 東京 🦆", url: "http://*/caf%C3%A9?a=1&b=2",
            name: "-tide", score: 1286, commentCount: 1043, age: ("1 day ago", day + 4000)),
        Unusual(
            title: "at 30, and what came later (2019) [pdf]", url: "https://www.*/notes.pdf", name: "_7",
            isByNewUser: true,
            score: 57, commentCount: 34, age: ("47 minutes ago", 47 * 60)),
        Unusual(
            title: "reads C++/C# – 100% free, $0 + tax!", url: "https://*/duck_2#read-me", name: "X99", site: "/duck_2",
            score: 8, commentCount: 26, age: ("1 minute ago", 70)),
        Unusual(
            title: "\"discuss\": it's ~2*3 = 6; or is it?",
            url: "https://*/~ada/item?id=4242+b&" + String(repeating: "utm=a&", count: 10), name: "_x",
            site: "/~ada", age: ("1 hour ago", 4000)),
        Unusual(
            title: "@home, `make` and snake_case {1} \\ ^ 2 — “naïve” R&D…",
            url: "https://*/Gear_(bicycle),_@a:b;c!d'e*$/" + String(repeating: "a-long-path/", count: 20),
            name: "_long_name", site: "/Gear-Works", age: ("2 days ago", 2 * day + 9000)),
        Unusual(
            title: "by-line, ago." + String(repeating: " Then it went on.", count: 4), url: "https://*", name: "2024"),
        Unusual(title: "", url: "http://" + shortHost, name: "", commentCount: 24),
    ]

    /// The hosts that only unusual stories link to.
    static var unusualHosts: [String] {
        sites.indices.filter { variant(ofStory: $0)?.url.contains("www.") ?? false }.map { "www." + sites[$0] } + [
            shortHost
        ]
    }

    private static func variant(ofStory number: Int) -> Unusual? {
        Oddity.unusualStories.storyPositions.firstIndex(of: number % pageSize).map { unusual[$0] }
    }

    func makeUnusual(_ story: inout Story, number: Int, name: String) {
        guard let unusual = Self.variant(ofStory: number) else { return }
        // The stories of each page get other numbers.
        let offset = number / Self.pageSize
        story.title = "\(name) \(unusual.title)".trimmed
        story.author = story.author.map { $0 + unusual.name }
        story.isByNewUser = unusual.isByNewUser
        story.score = unusual.score.map { $0 + offset } ?? story.score
        story.commentCount = unusual.commentCount ?? story.commentCount
        if let age = unusual.age { (story.time, story.age) = (now - age.seconds, age.label) }
        guard let site = story.site, let address = story.url?.dropFirst("https://".count) else { return }
        story.url = unusual.url.replacing("*", with: address, maxReplacements: 1)
        story.site = unusual.url.contains("*") ? site + unusual.site : Self.shortHost
    }

    /// - Parameter index: Its place among the unusual comments of its thread.
    func makeUnusual(_ comment: inout Comment, index: Int, opening: String) {
        comment.text = RichText([.paragraph([RichText.Span(opening)])] + Self.unusualTexts[index])
        guard Self.unusual.indices.contains(index) else { return }
        comment.author = comment.author.map { $0 + Self.unusual[index].name }
        comment.isByNewUser = Self.unusual[index].isByNewUser
        if let age = Self.unusual[index].age { (comment.time, comment.age) = (now - age.seconds, age.label) }
    }

    /// Ages that no list of the day has, nor its threads. They are for the rows of an archive.
    var oldAges: [(time: Int?, label: String?)] {
        [(now - 95 * Self.day, "3 months ago"), (1_400_000_000, "on May 13, 2014")]
    }
}
