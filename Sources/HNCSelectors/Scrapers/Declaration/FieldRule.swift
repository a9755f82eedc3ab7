import HNCSupport
import HNParser

/// How a scraper's code reads one field from a row.
struct FieldRule: Sendable {
    /// Where the search starts, if not in the row and its subtext.
    enum SearchStart: String, CaseIterable, Sendable {
        /// The row's own element.
        case row
        /// The element after it.
        case next
    }

    /// Which of several matches counts.
    enum Pick: Sendable, Equatable {
        /// From 0, or from the end if it is negative.
        case index(Int)
        /// Their texts, joined.
        case all

        func choose(from matches: [Match]) -> [Match] {
            guard case .index(let index) = self else { return matches }
            let position = index < 0 ? matches.count + index : index
            return matches.indices.contains(position) ? [matches[position]] : []
        }
    }

    /// What the code makes of its match, so that it loses nothing.
    enum Conversion: String, CaseIterable, Sendable {
        /// It resolves a link.
        case url
        /// It takes a text's markup.
        case html

        /// The one that suits a field.
        init?(for field: Field) {
            switch field.form {
            case .link: self = .url
            case .richText: self = .html
            case .number, .commentCount, .depth, .itemID, .time, .text, .token: return nil
            }
        }
    }

    static let keys = ["select", "attribute", "pattern", "in", "pick", "default", "format", "as"]
    private static let picks: [String: Pick] = ["first": .index(0), "last": .index(-1), "all": .all]

    let field: Field
    /// Nil reads the row element itself.
    var selector: (any Query)?
    var attribute: String?
    let pattern: Pattern?
    let start: SearchStart?
    let pick: Pick
    /// What the code puts when it finds nothing.
    let fallback: String?
    let format: TimeFormat?
    let conversion: Conversion?

    init(_ field: Field, _ settings: Settings, dialect: Dialect) throws {
        self.field = field
        pattern = try settings.converted("pattern", by: Pattern.init)
        selector = try settings.converted("select", by: dialect.compile)
        attribute = try settings.string("attribute")?.filter { !$0.isWhitespace }
        start = try settings.choice("in")
        pick = try settings.value("pick", "first, last, all or a position from 0", Self.pick) ?? .index(0)
        fallback = try settings.value("default", "a text or a whole number") { json in
            json.string ?? json.integer.map(String.init)
        }
        format = try settings.converted("format", by: TimeFormat.init)
        conversion = try settings.choice("as")
        if conversion != nil, conversion != Conversion(for: field) {
            let remedy = Conversion(for: field).map { "can only be \"\($0)\"" } ?? "is no link and has no markup"
            throw settings.error("this field \(remedy)", key: "as")
        }
        if format != nil, field.form != .time {
            throw settings.error("only a time has a format", key: "format")
        }
        if attribute?.lowercased().hasPrefix("abs:") == true, !dialect.isJsoups {
            throw settings.error("abs: is jsoup's. For that, set the dialect to \"jsoup\".", key: "attribute")
        }
    }

    private static func pick(_ json: JSON) -> Pick? {
        json.integer.map(Pick.index) ?? json.string.flatMap { picks[$0.lowercased()] }
    }
}
