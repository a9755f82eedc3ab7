import HNCContracts
import HNCSupport

/// Finds what in a program's output may differ on another day, by comparing its starts.
struct VaryingValues {
    private static let wildcard = OutputSnapshot.wildcardText

    let served: ServedRows

    /// - Parameters:
    ///   - own: The output, or a part of it.
    ///   - again: The same part, from each further start on the same site.
    ///   - aged: That from a site whose times are all earlier.
    ///   - key: The name of the part.
    /// - Returns: With the wildcard for those values.
    func masking(_ own: JSON, again: [JSON?], aged: JSON?, key: String = "") -> JSON {
        if let object = own.object {
            let members = object.map { key, value in
                (key, masking(value, again: again.map { $0?[key] }, aged: aged?[key], key: key))
            }
            return .object(Dictionary(uniqueKeysWithValues: members))
        }
        if let rows = own.array {
            let others = again.map { $0?.array ?? [] }
            guard others.allSatisfy({ $0.count == rows.count }) else { return .string(Self.wildcard) }
            let old = aged?.array?.count == rows.count ? aged?.array : others.first
            return .array(
                rows.indices.map { row in masking(rows[row], again: others.map { $0[row] }, aged: old?[row]) })
        }
        let text = DatedText(own.shownText)
        let repeated = again.map { DatedText($0?.shownText ?? "").pieces }
        let earlier = DatedText(aged?.shownText ?? "").pieces
        guard repeated.allSatisfy({ $0.count == text.pieces.count }) else { return .string(Self.wildcard) }
        let tellsOfRun = Measurements.areIn(Words(key + " " + own.shownText).all)
        let pieces = text.pieces.enumerated().map { index, piece in
            let stays = earlier.count == text.pieces.count ? earlier[index] == piece : earlier.contains(piece)
            // A date that stays when the site's times change is the clock's. Any other value that changes then is an age.
            let isSteady = text.isDate(at: index) ? !stays : stays && !(tellsOfRun && isOwnNumber(piece))
            return isSteady && repeated.allSatisfy { $0[index] == piece } ? piece : Self.wildcard
        }
        return pieces == text.pieces ? own : Self.joined(pieces)
    }

    private func isOwnNumber(_ piece: String) -> Bool {
        piece.contains(where: \.isNumber) && served.values.distinctCells(in: Words(piece)).isEmpty
    }

    private static func joined(_ pieces: [String]) -> JSON {
        let kept = pieces.indices.filter { $0 == 0 || pieces[$0] != wildcard || pieces[$0 - 1] != wildcard }
        return .string(kept.map { pieces[$0] }.joined(separator: " "))
    }
}
