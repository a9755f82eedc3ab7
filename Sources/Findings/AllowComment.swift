/// What a comment says after `hncontract:allow`: a rule, and why its line may break that rule.
package struct AllowComment: Sendable {
    package static let marker = "hncontract:allow"

    package let rule: String
    /// Without one, the comment allows nothing.
    package let reason: String?

    /// - Parameters:
    ///   - text: What follows the marker.
    ///   - names: Rules whose names may hold spaces. Any other name ends with its first word.
    package init(_ text: String, rules names: [String] = []) {
        func endsName(_ character: Character) -> Bool { character.isWhitespace || ":,".contains(character) }
        let text = text.drop(while: \.isWhitespace)
        let fitting = names.filter { name in
            text.hasPrefix(name) && text.dropFirst(name.count).prefix(1).allSatisfy(endsName)
        }
        rule =
            fitting.max { $0.count < $1.count } ?? String(text.prefix { !endsName($0) })
        let rest = text.dropFirst(rule.count).drop { !$0.isLetter && !$0.isNumber }
        reason = rest.isEmpty ? nil : String(rest)
    }

    /// Nil if the line has no such comment.
    package init?(in line: String) {
        guard let marker = line.firstRange(of: Self.marker) else { return nil }
        self.init(String(line[marker.upperBound...]))
    }

    /// What to say of it if it has allowed nothing.
    package var idleMessage: String {
        reason == nil
            ? "this comment allows nothing until a reason follows \(rule)"
            : "this line does not break \(rule), so the comment can go"
    }
}
