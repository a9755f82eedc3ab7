import HNCSupport
import HTMLDocument

/// Says a CSS selector in the dialect of the one that it replaces, and takes the same thing from the element.
struct DialectWriter {
    private static let takePattern = try? Pattern(#"(\s?::text|::attr\([^()]*\)|//?text\(\)|/@[\w-]+)\)*(?:\[\d\])?$"#)

    private let sectionDialect: Dialect
    private let isXPath: Bool
    /// Such as `::text` or `/@href`.
    private var take: String

    init(like original: (any Query)?, in dialect: Dialect) {
        sectionDialect = dialect
        isXPath = original?.dialect ?? dialect == .xpath
        take = (try? original.flatMap { try Self.takePattern?.capture(in: $0.description) }) ?? ""
    }

    /// The same, for selectors that take nothing.
    var forElements: DialectWriter {
        var writer = self
        writer.take = ""
        return writer
    }

    /// The attribute that the selector itself takes.
    var attribute: String? {
        guard take.contains("@") || take.hasPrefix("::attr") else { return nil }
        return String(take.drop { !"@(".contains($0) }.filter { !"@()\"' ".contains($0) })
    }

    /// - Parameter rowsAhead: For a field, how many rows after the scraper's the element stands. Nil for a row.
    func queries(for selector: CSSSelector, rowsAhead: Int?) -> [any Query] {
        // A new user's name stands in a `font` inside the link, where only a deep search finds the text.
        let takes = [take] + ["::text": [" ::text"], "/text()": ["//text()"]][take, default: []]
        guard sectionDialect.caveat(about: "\(selector)") == nil || isXPath else { return [] }
        guard isXPath else { return takes.compactMap { try? sectionDialect.compile("\(selector)\($0)") } }
        let start =
            switch rowsAhead {
            case nil: "//"
            case 0?: ".//"
            case let count?: "following-sibling::tr[\(count)]//"
            }
        let paths = XPathWriter.ClassTest.allCases.compactMap { test in XPathWriter(classTest: test).path(for: selector)
        }
        return Set(paths).sorted { $0.count < $1.count }.flatMap { path in
            takes.compactMap { try? Dialect.xpath.compile(start + path + $0) }
        }
    }

    /// A selector for what either finds.
    func either(_ first: any Query, _ second: any Query) -> (any Query)? {
        try? sectionDialect.compile("\(first)\(isXPath ? " |" : ",") \(second)")
    }
}
