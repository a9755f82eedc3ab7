/// The end of a message about an unknown word: the nearest known one, or else all of them.
package func hint(for word: String, among known: [String]) -> String {
    let typed = Array(word.lowercased().prefix(64))
    let nearest = known.map { ($0, editDistance(typed, Array($0.lowercased()))) }.min { $0.1 < $1.1 }
    if let nearest, nearest.1 <= max(2, typed.count / 3) { return "; did you mean \"\(nearest.0)\"?" }
    return known.isEmpty ? "" : "; expected one of: \(known.joined(separator: ", "))"
}

/// A known word that differs only by a slip of the fingers, which is much closer than a hint needs to be.
package func intended(by word: String, among known: some Sequence<String>) -> String? {
    let typed = Array(word.lowercased().prefix(64))
    return known.sorted().first { candidate in
        let letters = Array(candidate.lowercased())
        guard abs(letters.count - typed.count) <= 2 else { return false }
        switch editDistance(typed, letters) {
        case 0: return true
        case 1: return typed.count >= 4
        case 2: return typed.count >= 10 || typed.sorted() == letters.sorted()
        default: return false
        }
    }
}

private func editDistance(_ first: [Character], _ second: [Character]) -> Int {
    var above = Array(0...second.count)
    for (line, character) in first.enumerated() {
        var row = [line + 1]
        for (column, other) in second.enumerated() {
            row.append(min(row[column] + 1, above[column + 1] + 1, above[column] + (character == other ? 0 : 1)))
        }
        above = row
    }
    return above[second.count]
}

extension CaseIterable where Self: RawRepresentable<String> {
    /// The case with this name, in any letter case.
    package init(named name: String, for place: String) throws {
        guard let match = Self.allCases.first(where: { $0.rawValue.lowercased() == name.lowercased() }) else {
            throw InputError(
                "\(place): unknown value \"\(name)\"\(hint(for: name, among: Self.allCases.map(\.rawValue)))")
        }
        self = match
    }
}
