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
        /// True if what it found was an empty row, and has been removed.
        let isCleanUp: Bool

        /// The same for all the ways that lead to its place in the code.
        var call: String { "\(text) \(String(describing: frames.first))" }
    }

    struct Exception: Sendable {
        let message: String
        let frames: [Frame]
        let id: Int?

        init(_ details: JSON) {
            func frame(_ json: JSON) -> Frame? {
                guard let url = json["url"]?.string, let line = json["lineNumber"]?.integer else { return nil }
                return Frame(url: url, line: line + 1, column: (json["columnNumber"]?.integer ?? 0) + 1)
            }
            let thrown = details["exception"]
            let text = (thrown?["description"] ?? thrown?["value"])?.string ?? details["text"]?.string ?? ""
            message = String(Secrets.masking(quote: String(text.prefix { !$0.isNewline })).prefix(300))
            frames = (details["stackTrace"]?["callFrames"]?.array ?? [details]).compactMap(frame)
                .filter { !$0.url.hasSuffix(Probe.file) }
            id = details["exceptionId"]?.integer
        }

        /// The same in each markup.
        var key: String { frames.first.map { "\($0)" } ?? message }
    }

    /// One kind of edit in one row.
    struct Edit: Sendable, Hashable, Decodable {
        static let nonsense = "writes NaN, undefined or Invalid Date"

        /// An item's id, or nothing for the rest of the page.
        let row: String
        /// Such as "adds <b>".
        let kind: String
    }

    private struct Report: Decodable {
        let queries: [Query]
        let edits: [Edit]
        let valueCount: Int
        let events: [String]
    }

    /// In the order of their first calls.
    private(set) var queries: [Query] = []
    private(set) var edits: Set<Edit> = []
    /// How many distinct texts and attributes it has added. One value in every row counts once.
    private(set) var valueCount = 0
    /// What the user would have to do to run the rest of the script, such as "click".
    private(set) var awaitedEvents: Set<String> = []
    var exceptions: [Exception] = []
    var unreachableHosts: Set<String> = []

    /// One from the probe of each world.
    init(reports: [JSON]) throws {
        for text in reports.compactMap(\.string) {
            let report = try JSONDecoder().decode(Report.self, from: Data(text.utf8))
            queries += report.queries
            edits.formUnion(report.edits)
            valueCount += report.valueCount
            awaitedEvents.formUnion(report.events)
        }
    }
}
