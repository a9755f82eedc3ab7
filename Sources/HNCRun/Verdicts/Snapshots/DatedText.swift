import HNCBytes
import HNCSupport
import HNModel

/// A text cut at its spaces, which knows the pieces that are part of a date or a time.
struct DatedText {
    private static let months = Words.set(
        """
        jan january feb february mar march apr april may jun june jul july aug august sep sept september oct october nov
        november dec december
        """)
    private static let calendarWords = months.union(
        Words.set("mon monday tue tuesday wed wednesday thu thursday fri friday sat saturday sun sunday am pm"))

    let pieces: [String]
    private let year = CivilTime.day(Platform.unixSeconds).prefix(4)

    init(_ text: String) { pieces = text.split(separator: " ").map(String.init) }

    var undatedPieces: [String] { pieces.indices.filter { !isDate(at: $0) }.map { pieces[$0] } }

    func isDate(at index: Int) -> Bool {
        let piece = pieces[index]
        let numbers = piece.split { !$0.isNumber }
        let isUnixTime = numbers.contains { OwnSpelling.time(in: .string(String($0))) != nil }
        let isBesideMonth = [index - 1, index + 1].contains { has(Self.months, at: $0) }
        return Self.hasDateSigns(piece) || isUnixTime || has(Self.calendarWords, at: index)
            || numbers.contains { $0.hasPrefix(year) || (isBesideMonth && $0.count <= 2) }
    }

    private func has(_ words: Set<UInt64>, at index: Int) -> Bool {
        pieces.indices.contains(index) && !words.isDisjoint(with: Words(pieces[index]).hashes)
    }

    /// As in "09:02" and "2023-11-14".
    private static func hasDateSigns(_ piece: String) -> Bool {
        let bytes = Array(piece.utf8)
        let signs = bytes.indices.filter {
            bytes[$0].isAny(of: ":-/") && bytes[at: $0 - 1].isDigit && bytes[at: $0 + 1].isDigit
        }
        return signs.count > 1 || signs.contains { bytes[$0] == UInt8(ascii: ":") }
    }
}
