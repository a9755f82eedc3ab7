import HNModel
import HNParser

/// The values of the pages that a program was served, as phrases to find in its output.
struct SoughtValues: Sendable {
    struct Phrase: Sendable {
        let cell: Cell
        let words: [UInt64]
        /// True if no other row has it, and it is too long to stand in a text by chance. Any other phrase counts only
        /// beside its row's title.
        let isDistinct: Bool
    }

    /// A value before it is cut to a phrase.
    private struct Spelling {
        let cell: Cell
        let words: Words
    }

    /// Where a word stands among the spellings.
    private struct Place {
        let spelling: Int
        let position: Int
    }

    private static let fewestLetters = 7
    private static let fewestDigits = 3
    private static let longestPhrase = 24

    private(set) var phrases: [Phrase] = []
    /// By field, the rows that have it.
    private(set) var rows: [SoughtField: Set<String>] = [:]
    private var byFirstWord: [UInt64: [Phrase]] = [:]
    private var byRow: [String: [Phrase]] = [:]

    init(on pages: [Page], unjudged: Unjudged = Unjudged()) {
        let spellings = Self.spellings(on: pages).filter {
            !unjudged.includes($0.cell.field.name, of: $0.cell.field.kind)
        }
        var places: [UInt64: [Place]] = [:]
        for (index, spelling) in spellings.enumerated() where spelling.cell.field != .ageNumber {
            for (position, word) in spelling.words.all.enumerated() {
                places[word.hash, default: []].append(Place(spelling: index, position: position))
            }
        }
        for spelling in spellings {
            guard let phrase = Self.phrase(for: spelling, among: spellings, places: places) else { continue }
            phrases.append(phrase)
            rows[spelling.cell.field, default: []].insert(spelling.cell.row)
            byRow[spelling.cell.row, default: []].append(phrase)
            if phrase.isDistinct { byFirstWord[phrase.words[0], default: []].append(phrase) }
        }
    }

    /// Those whose phrases can be no other's.
    func distinctCells(in words: Words) -> [Cell] {
        words.all.indices.flatMap { position in
            byFirstWord[words.all[position].hash, default: []].filter { words.has($0.words, at: position) }.map(\.cell)
        }
    }

    /// The fields whose values for this row stand in a short text.
    func fields(of row: String, in words: Words) -> [SoughtField] {
        byRow[row, default: []].filter { phrase in
            words.all.indices.contains { words.all[$0].hash == phrase.words[0] && words.has(phrase.words, at: $0) }
        }.map(\.cell.field)
    }

    /// A story may stand in a list and on its own page, which has its text too.
    private static func spellings(on pages: [Page]) -> [Spelling] {
        var seen: Set<Cell> = []
        var spellings: [Spelling] = []
        for field in SoughtField.all + [.ageNumber] {
            for item in pages.flatMap({ $0.items(field.kind) }) {
                let cell = Cell(row: item.row, field: field)
                guard !seen.contains(cell) else { continue }
                let texts = field.spellings(item).map(Words.init).filter { words in
                    !words.all.isEmpty
                }
                if !texts.isEmpty { seen.insert(cell) }
                spellings += texts.map { Spelling(cell: cell, words: $0) }
            }
        }
        return spellings
    }

    /// Nil for a text that another row has too, as a quotation may.
    private static func phrase(for spelling: Spelling, among all: [Spelling], places: [UInt64: [Place]]) -> Phrase? {
        let cell = spelling.cell
        let words = spelling.words.all.prefix(longestPhrase)
        let others = places[words[0].hash, default: []].lazy.filter { place in
            let other = all[place.spelling].cell
            // A link's path often has the words of its own title.
            return other.row != cell.row
                || (other.field == .title && cell.field != .title && cell.field.form == .opening)
        }
        let isNumber = cell.field.form == .number || cell.field.form == .id
        let shortest = cell.field.form == .opening ? 1 : words.count
        for count in shortest...words.count {
            let opening = words.prefix(count)
            guard opening.map({ Int($0.length) }).reduce(0, +) >= (isNumber ? fewestDigits : fewestLetters)
            else { continue }
            let hashes = opening.map(\.hash)
            let isShared = others.contains { all[$0.spelling].words.has(hashes, at: $0.position) }
            // A time of day or an age is short, however many digits it has.
            if !isShared, !isNumber || count == 1 { return Phrase(cell: cell, words: hashes, isDistinct: true) }
        }
        return cell.field.form == .opening ? nil : Phrase(cell: cell, words: words.map(\.hash), isDistinct: false)
    }
}
