import HNCBytes
import HNCContracts
import HNCSupport
import HNParser
import HTMLDocument

/// How a value is taken from an element: all of a field's rule but its selector.
///
/// It is guessed from one row, so its user must try it on the others.
struct Extraction: Equatable {
    private(set) var keys: [String: JSON]
    /// Lower is plainer, and more likely to last.
    private(set) var cost: Int
    /// True if its pattern also takes a value that is not wrapped. Only a scraper needs that, since a reading leaves
    /// such rows to our parser.
    let isLenient: Bool

    init(_ keys: [String: JSON] = [:], cost: Int = 0, isLenient: Bool = false) {
        self.keys = keys
        self.cost = cost
        self.isLenient = isLenient
    }

    /// Those that may give a value from an element's text or from one of its attributes.
    static func all(giving value: FieldValue, as field: Field, from node: Node, in document: Document) -> [Extraction] {
        if field.form == .richText { return all(giving: value, as: field, from: "") }
        let fromAttributes = document.attributes(of: node).flatMap { name, text in
            all(giving: value, as: field, from: text).map { $0.with("attribute", .string(name), cost: 1) }
        }
        return all(giving: value, as: field, from: document.text(of: node)) + fromAttributes
    }

    static func all(giving value: FieldValue, as field: Field, from text: String) -> [Extraction] {
        switch value {
        case .number(let number), .commentCount(let number), .itemID(let number):
            return ofNumber(in: text, isCount: field.has(.count)) {
                field.has(.count) ? $0.isAbout(number) : $0 == number
            }
        case .depth(let depth):
            return ofDepth(depth, in: text)
        case .time(let time):
            return TimeFormat.all(reading: text, as: time).map(Extraction.init)
        case .text(let wanted), .link(let wanted):
            return ofText(wanted, in: text)
        case .richText:
            let html = Extraction(["as": "html"])
            return [html, html.with("decode", "entities", cost: 2)]
        case .token:
            return []
        }
    }

    func with(_ key: String, _ value: JSON, cost extra: Int) -> Extraction {
        Extraction(keys.merging([key: value]) { $1 }, cost: cost + extra, isLenient: isLenient)
    }

    private init(_ format: TimeFormat) {
        self.init(["format": .string(format.description)])
        if format.zone != 0 { self = with("zone", .string(TimeFormat.text(ofZone: format.zone)), cost: 2) }
    }

    /// A number is safest with its label, which tells it from the other numbers of a row.
    private static func ofNumber(in text: String, isCount: Bool, where isWanted: (Int) -> Bool) -> [Extraction] {
        text.ranges(of: isCount ? /\d+(?:,\d{3})*/ : /\d+/).flatMap { range -> [Extraction] in
            guard let number = Int(text[range].filter(\.isNumber)), isWanted(number) else { return [] }
            guard range != text.startIndex..<text.endIndex else { return [Extraction()] }
            return PatternGuess(around: range, in: text).ofNumber(isCount: isCount).enumerated().map { place, pattern in
                Extraction(["pattern": .string(pattern)], cost: place)
            }
        }
    }

    /// Levels are counted from 0 or from 1, in steps of any size.
    private static func ofDepth(_ depth: Int, in text: String) -> [Extraction] {
        let numbers = Set(text.matches(of: /\d{1,5}/).compactMap { Int($0.output) }).sorted()
        return numbers.flatMap { number -> [Extraction] in
            let plain = ofNumber(in: text, isCount: false) { $0 == number }
            let fromZero = depth > 0 && number > 0 && number.isMultiple(of: depth) ? [[0, number / depth]] : []
            let step = number / (depth + 1)
            let fromOne = step > 0 && number.isMultiple(of: depth + 1) ? [[step, 2 * step]] : []
            return (fromZero + fromOne).flatMap { levels in
                plain.map { levels == [0, 1] ? $0 : $0.with("levels", .array(levels.map(JSON.init)), cost: 1) }
            }
        }
    }

    private static func ofText(_ wanted: String, in text: String) -> [Extraction] {
        func cutting(from whole: String) -> [Extraction] {
            guard whole != wanted else { return [Extraction()] }
            guard let range = whole.ranges(of: wanted).last else { return [] }
            let guess = PatternGuess(around: range, in: whole)
            let strict = guess.ofText(isOneWord: !wanted.contains(" "))
            return (strict + guess.lenientOfText).enumerated().map { place, pattern in
                Extraction(["pattern": .string(pattern)], cost: 2 + place, isLenient: place >= strict.count)
            }
        }
        let unescaped = cutting(from: Entities.decodingEach(in: text)).map { $0.with("decode", "entities", cost: 2) }
        let parameters = text.matches(of: /[?&](\w+)=([^&#]*)/).filter { Link.decoding(String($0.2)) == wanted }
        let unwrapped = parameters.flatMap { parameter in
            let name = "[?&]\(parameter.1)="
            return [
                Extraction(["pattern": "\(name)([^&#]*)", "decode": "percent"], cost: 4),
                Extraction(
                    ["pattern": "\(name)([^&#]*)|^(?!.*\(name))(.*)", "decode": "percent"], cost: 5, isLenient: true),
            ]
        }
        return cutting(from: text) + (text.contains("&") ? unescaped : []) + unwrapped
    }
}
