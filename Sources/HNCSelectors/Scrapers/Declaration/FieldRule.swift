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

    /// An encoding that the code takes off a text.
    enum Decoding: String, CaseIterable, Sendable {
        /// `&amp;` and its kin, in a text that was escaped twice.
        case entities
        /// `%2F` and its kin, in an address that is a parameter of another.
        case percent

        func applied(to text: String) -> String {
            switch self {
            case .entities: Entities.decodingEach(in: text)
            case .percent: Link.decoding(text)
            }
        }
    }

    /// The numbers by which a page tells a comment's depth.
    struct Levels: Sendable {
        static let ofSpacer = Levels(top: 0, reply: Labels.pixelsPerLevel)

        let top: Int
        /// That of a reply to a comment at the top.
        let reply: Int

        func depth(at number: Int) -> Int { (number &- top) / (reply - top) }
    }

    static let keys = [
        "select", "attribute", "pattern", "in", "pick", "default", "format", "zone", "decode", "zero", "levels", "as",
    ]
    static let usualZeroLabel = "discuss"
    private static let keysOfOneForm: KeyValuePairs<String, (form: Field.Form, phrase: String)> = [
        "format": (.time, "a time has a format"), "zone": (.time, "a time has a zone"),
        "zero": (.commentCount, "a comment count has a label for 0"), "levels": (.depth, "a depth has levels"),
    ]
    private static let picks: [String: Pick] = ["first": .index(0), "last": .index(-1), "all": .all]

    let field: Field
    /// As the config has it.
    let written: [String: JSON]
    /// Nil reads the row element itself.
    var selector: (any Query)?
    var attribute: String?
    let pattern: Pattern?
    let start: SearchStart?
    let pick: Pick
    /// What the code puts when it finds nothing.
    let fallback: String?
    let format: TimeFormat?
    let decoding: Decoding?
    /// What a comments link says in place of a 0.
    let zeroLabel: String
    let levels: Levels?
    var conversion: Conversion?

    init(_ field: Field, _ settings: Settings, dialect: Dialect) throws {
        self.field = field
        written = try Dictionary(
            uniqueKeysWithValues: settings.keys.compactMap { key in
                try settings.value(key, "any value", \.self).map { (key, $0) }
            })
        pattern = try settings.converted("pattern", by: Pattern.init)
        selector = try settings.converted("select", by: dialect.compile)
        attribute = try settings.string("attribute")?.filter { !$0.isWhitespace }
        start = try settings.choice("in")
        pick = try settings.value("pick", "first, last, all or a position from 0", Self.pick) ?? .index(0)
        fallback = try settings.value("default", "a text or a whole number") { json in
            json.string ?? json.integer.map(String.init)
        }
        let zone = try settings.converted("zone", by: TimeFormat.seconds(ofZone:))
        format = try settings.converted("format") { try TimeFormat($0, zone: zone ?? 0) }
        decoding = try settings.choice("decode")
        zeroLabel = try settings.string("zero") ?? Self.usualZeroLabel
        levels = try settings.value("levels", "two rising whole numbers, such as [0, 40]", Self.levels)
        conversion = try settings.choice("as")
        if conversion != nil, conversion != Conversion(for: field) {
            let remedy = Conversion(for: field).map { "can only be \"\($0)\"" } ?? "is no link and has no markup"
            throw settings.error("this field \(remedy)", key: "as")
        }
        if let (key, owner) = Self.keysOfOneForm.first(where: { settings.keys.contains($0) && field.form != $1.form }) {
            throw settings.error("only \(owner.phrase)", key: key)
        }
        if zone != nil, format == nil { throw settings.error("it needs a \"format\"", key: "zone") }
        if attribute?.lowercased().hasPrefix("abs:") == true, !dialect.isJsoups {
            throw settings.error("abs: is jsoup's. For that, set the dialect to \"jsoup\".", key: "attribute")
        }
    }

    private static func levels(_ json: JSON) -> Levels? {
        let numbers = json.array?.compactMap { $0.integer.flatMap(Int32.init(exactly:)) }.map(Int.init) ?? []
        guard numbers.count == 2, json.array?.count == 2, numbers[0] < numbers[1] else { return nil }
        return Levels(top: numbers[0], reply: numbers[1])
    }

    private static func pick(_ json: JSON) -> Pick? {
        json.integer.map(Pick.index) ?? json.string.flatMap { picks[$0.lowercased()] }
    }
}
