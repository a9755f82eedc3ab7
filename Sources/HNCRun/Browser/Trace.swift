import Foundation
import HNCSupport

/// What a script did on one page.
struct Trace: Sendable {
    /// A place in the script as the browser ran it. Both numbers start at 1.
    struct Frame: Sendable, Hashable, Decodable {
        let url: String
        let line: Int
        let column: Int

        /// The same after a repair, which moves only what follows it in its line.
        var fileAndLine: String { "\(URL(string: url)?.path ?? url):\(line)" }
    }

    /// All the calls with which one piece of code asked the page for one thing.
    struct Query: Sendable, Decodable {
        enum Kind: String, Sendable, Decodable {
            /// A selector, a class, an id or an XPath.
            case selector
            /// Such as `children[2]`.
            case position
            /// Such as `nextSibling`, or an attribute.
            case step
            /// A text that is read as a time.
            case time
            /// A selector of one of the script's stylesheets.
            case style
        }

        /// The same in each markup.
        let key: String
        let kind: Kind
        let text: String
        /// Innermost first.
        let frames: [Frame]
        /// The first few things that it found, each by its row and its text.
        let found: [String]
        /// Their tags.
        let tags: Set<String>
        /// True if it can find only what the script has made itself.
        let isOfOwnElements: Bool
        /// True if it found only reply links that an old markup's open paragraph had drawn into a comment's text.
        let isOfMisplacedLink: Bool?
        /// What a stylesheet gives its elements, such as `color: red`.
        let declarations: Set<String>?

        /// The same for all the ways that lead to its place in the code.
        var call: String { kind == .style ? key : "\(text) \(String(describing: frames.first))" }
    }

    struct Exception: Sendable {
        let message: String
        let frames: [Frame]
        let id: Int?
        var isOfWorker = false

        init(_ details: JSON) {
            func frame(_ json: JSON) -> Frame? {
                guard let url = json["url"]?.string, let line = json["lineNumber"]?.integer else { return nil }
                return Frame(url: url, line: line + 1, column: (json["columnNumber"]?.integer ?? 0) + 1)
            }
            let thrown = details["exception"]
            let text = (thrown?["description"] ?? thrown?["value"])?.string ?? details["text"]?.string ?? ""
            message = Self.firstLine(of: text)
            frames = (details["stackTrace"]?["callFrames"]?.array ?? [details]).compactMap(frame)
                .filter { !$0.url.hasSuffix(Probe.file) }
            id = details["exceptionId"]?.integer
        }

        /// Chromium catches what a callback of `chrome.*` throws, and logs it. Nil for any other line of the console.
        init?(logged text: String) {
            guard let opening = text.prefixMatch(of: /Error (?:handling response|in event handler):\s/) else {
                return nil
            }
            message = Self.firstLine(of: String(text[opening.range.upperBound...]))
            frames = text.matches(of: /(chrome-extension:\/\/\S+?):(\d+):(\d+)/).map { place in
                Frame(url: String(place.1), line: Int(place.2) ?? 1, column: Int(place.3) ?? 1)
            }.filter { !$0.url.hasSuffix(Probe.file) }
            id = nil
        }

        private static func firstLine(of text: String) -> String {
            String(Secrets.masking(quote: String(text.prefix { !$0.isNewline })).prefix(300))
        }

        /// The same in each markup.
        var key: String { frames.first.map { "\($0)" } ?? message }
    }

    /// One kind of edit in one row.
    struct Edit: Sendable, Hashable {
        static let nonsense = "writes NaN, undefined or Invalid Date"

        /// An item's id, or nothing for the rest of the page.
        let row: String
        /// Such as "adds <b>".
        let kind: String

        /// False for a listener, and for a call such as `click()`.
        var changesPage: Bool { !kind.hasPrefix("listens for ") && !kind.hasPrefix("calls ") }
    }

    /// One thing that the script has done. A row may have several of one kind.
    struct Mark: Sendable, Hashable, Decodable {
        static let text = "writes text"
        static let keeping = "keeps an element for a handler"

        let row: String
        let kind: String
        /// The text, class, declaration or attribute's value that it wrote, or what it logged, stored or sent.
        var value: String?
        /// The part that the row has gained, has once more, or has lost, spelled as in `served`.
        var adds: String?
        var copies: String?
        var removes: String?
        /// True if it comes and goes with the markup, and so tells something only beside a dead query.
        var isMinor: Bool?

        var edit: Edit { Edit(row: row, kind: kind) }
    }

    private struct Report: Decodable {
        let queries: [Query]
        let marks: [Mark]
        let served: [String: String]
        let read: String
        let events: [String]
        let usesChance: Bool
    }

    /// In the order of their first calls.
    var queries: [Query] = []
    private(set) var marks: [Mark] = []
    /// Those of the marks that are not minor.
    private(set) var edits: Set<Edit> = []
    /// The texts and attributes that it has read.
    private(set) var readText = ""
    /// What the user would have to do to run the rest of the script, such as "click".
    private(set) var awaitedEvents: Set<String> = []
    /// True if it has called `Math.random`.
    private(set) var usesChance = false
    var exceptions: [Exception] = []
    /// The changes in its markup that have killed a name which the script compares, as in `className === "hnuser"`.
    var deadComparisons: Set<Int> = []
    var unreachableHosts: Set<String> = []
    /// True if it has a worker, and that was not running after the installation.
    var lacksWorker = false
    /// The keys of the queries whose results go to a field, as in `this.links = …`, where the probe cannot follow them.
    var storedQueries: Set<String> = []
    /// For each row, the parts that HN sent, with a zero byte between them.
    private var served: [String: String] = [:]

    /// One from the probe of each world.
    init(reports: [JSON]) throws {
        for text in reports.compactMap(\.string) {
            let report = try JSONDecoder().decode(Report.self, from: Data(text.utf8))
            queries += report.queries
            marks += report.marks
            served.merge(report.served) { first, _ in first }
            readText += report.read + " "
            awaitedEvents.formUnion(report.events)
            usesChance = usesChance || report.usesChance
        }
        edits = Set(marks.filter { $0.isMinor != true }.map(\.edit))
    }

    /// The tags, classes, attributes and texts that a row had before the script ran.
    func servedParts(of row: String) -> Set<String> {
        Set((served[row] ?? "").utf8.split(separator: 0).map { String(decoding: $0, as: UTF8.self) })
    }
}
