import Foundation

/// The part of a robots.txt that applies to us.
struct RobotsRules: Sendable {
    private struct Group {
        var agents: [String] = []
        var rules: [(pattern: [UInt8], allows: Bool)] = []
        var delay: Double?
        var isOpen = true
    }

    /// The standard asks that this much be read.
    private static let sizeLimit = 512 << 10

    private let rules: [(pattern: [UInt8], allows: Bool)]
    let crawlDelay: Double

    init(_ bytes: [UInt8]) {
        var groups: [Group] = []
        let padding = CharacterSet.whitespaces.union(["\u{FEFF}"])
        for line in String(decoding: bytes.prefix(Self.sizeLimit), as: UTF8.self).split(whereSeparator: \.isNewline) {
            let parts = line.prefix { $0 != "#" }.split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
                .map { $0.trimmingCharacters(in: padding) }
            guard parts.count == 2 else { continue }
            let key = parts[0].lowercased()
            let value = parts[1]
            if key == "user-agent" {
                if groups.last?.isOpen != true { groups.append(Group()) }
                groups[groups.count - 1].agents.append(value.prefix { $0 != "/" }.lowercased())
            } else if let last = groups.indices.last, key == "crawl-delay" {
                // By RFC 9309 only a rule ends a run of User-agent lines.
                let delays = [groups[last].delay, Double(value)].compactMap(\.self)
                groups[last].delay = delays.filter { $0 >= 0 }.max()
            } else if let last = groups.indices.last, key == "allow" || key == "disallow" {
                groups[last].isOpen = false
                if !value.isEmpty { groups[last].rules.append((Self.normalised(value), key == "allow")) }
            }
        }
        let own = groups.filter { $0.agents.contains("hncontract") }
        let chosen = own.isEmpty ? groups.filter { $0.agents.contains("*") } : own
        rules = chosen.flatMap(\.rules)
        crawlDelay = chosen.compactMap(\.delay).max() ?? 0
    }

    /// The longest rule that matches decides. HN's rules end in `?`, so `target` includes the query.
    func allows(_ target: String) -> Bool {
        let bytes = Self.normalised(target)
        let matching = rules.filter { Self.matches($0.pattern, bytes) }
        return matching.max { ($0.pattern.count, $0.allows ? 1 : 0) < ($1.pattern.count, $1.allows ? 1 : 0) }?.allows
            ?? true
    }

    /// As RFC 9309 asks: what needs no escape has none, what is not ASCII has one, and all are in capitals.
    private static func normalised(_ path: String) -> [UInt8] {
        var rest = Array(path.utf8)[...]
        var normal: [UInt8] = []
        while let first = rest.popFirst() {
            let digits = String(decoding: rest.prefix(2), as: UTF8.self)
            let isEscape = first == UInt8(ascii: "%") && digits.count == 2 && digits.allSatisfy(\.isHexDigit)
            let byte = isEscape ? UInt8(digits, radix: 16) ?? first : first
            if isEscape { rest = rest.dropFirst(2) }
            let character = Character(Unicode.Scalar(byte))
            let isUnreserved =
                character.isASCII && (character.isLetter || character.isNumber || "-._~".contains(character))
            let needsEscape = isEscape ? !isUnreserved : byte <= 32 || byte > 126
            normal += needsEscape ? Array(String(format: "%%%02X", byte).utf8) : [byte]
        }
        return normal
    }

    private static func matches(_ pattern: [UInt8], _ target: [UInt8]) -> Bool {
        let isAnchored = pattern.last == UInt8(ascii: "$")
        var pieces = pattern.dropLast(isAnchored ? 1 : 0).split(
            separator: UInt8(ascii: "*"), omittingEmptySubsequences: false)[...]
        guard let first = pieces.popFirst(), target.starts(with: first) else { return false }
        var rest = target.dropFirst(first.count)
        let ending = isAnchored ? pieces.popLast() : nil
        for piece in pieces where !piece.isEmpty {
            guard let start = rest.indices.first(where: { rest[$0...].starts(with: piece) }) else { return false }
            rest = rest[(start + piece.count)...]
        }
        return ending.map { rest.reversed().starts(with: $0.reversed()) } ?? (!isAnchored || rest.isEmpty)
    }
}
