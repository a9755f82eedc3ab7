/// Takes out of a manifest the sides of an `#if` that no toolchain would compile.
///
/// With `swift-tools-version: 6.0`, `#if swift(>=5.9)` always holds, so what its `#else` declares counts for nothing.
/// A condition such as `os(Linux)` stays, with both its sides.
struct SettledBranches {
    private typealias Version = [Int]

    /// An `#if` whose `#endif` has not come yet.
    private struct Block {
        /// False inside a side that is taken out.
        let isReachable: Bool
        /// True once a side has been kept that may not hold. The block's own lines then stay.
        var isKept = false
        /// True once a side has held for certain.
        var isDecided = false
        var keepsSide = false
    }

    private let tokens: SwiftTokens
    /// Empty for a file that states none.
    private let toolsVersion: Version

    init(of tokens: SwiftTokens) {
        self.tokens = tokens
        let stated = tokens.textBeforeCode.lowercased().lines.first { $0.contains("swift-tools-version") } ?? ""
        toolsVersion = Self.version(stated.drop { !$0.isNumber }.prefix { $0.isNumber || $0 == "." })
    }

    var remainingTokens: SwiftTokens {
        var kept: [Token] = []
        var blocks: [Block] = []
        var index = 0
        while index < tokens.all.count {
            let isReachable = blocks.last?.keepsSide ?? true
            let opens = tokens.is(index + 1, "if")
            let continues = !blocks.isEmpty && tokens.isAny(index + 1, of: ["elseif", "else", "endif"])
            guard tokens.is(index, "#"), opens || continues else {
                if isReachable { kept.append(tokens.all[index]) }
                index += 1
                continue
            }
            let end = endOfLine(from: index)
            var block = opens ? Block(isReachable: isReachable) : blocks.removeLast()
            if tokens.is(index + 1, "endif") {
                if block.isKept { kept += tokens.all[index..<end] }
            } else {
                let truth = tokens.is(index + 1, "else") ? .yes : truth(of: index + 2..<end)
                kept += enter(side: index..<end, that: truth, of: &block)
                blocks.append(block)
            }
            index = end
        }
        return tokens.keeping(kept)
    }

    /// Returns what stays of the line that opens the side.
    private func enter(side line: Range<Int>, that truth: Truth, of block: inout Block) -> [Token] {
        block.keepsSide = block.isReachable && !block.isDecided && truth != .no
        guard block.keepsSide else { return [] }
        block.isDecided = truth == .yes
        guard block.isKept || truth != .yes else { return [] }
        var kept = Array(tokens.all[line])
        for index in kept.indices.dropFirst() { kept[index].startsLine = false }
        // The first side that stays opens the block, so its `#elseif` is cut to `#if`.
        if !block.isKept { kept[1] = tokens.suffix("if".utf8.count, of: line.lowerBound + 1) }
        block.isKept = true
        return kept
    }

    /// A condition goes on after an operator, and inside brackets.
    private func endOfLine(from start: Int) -> Int {
        let hasCondition = tokens.isAny(start + 1, of: ["if", "elseif"])
        var end = start + 2
        while hasCondition, end < tokens.all.count,
            !tokens.all[end].startsLine || tokens.isAny(end, of: ["&", "|"]) || tokens.isAny(end - 1, of: ["&", "|"])
        {
            end = tokens.is(end, "(") ? min(tokens.closing(end) + 1, tokens.all.count) : end + 1
        }
        return end
    }

    private func truth(of condition: Range<Int>) -> Truth {
        guard !condition.isEmpty, condition.count <= SwiftTokens.longestClause else { return .varying }
        let first = condition.lowerBound
        if let (left, right) = operands(of: "|", in: condition) { return .any([truth(of: left), truth(of: right)]) }
        if let (left, right) = operands(of: "&", in: condition) { return .all([truth(of: left), truth(of: right)]) }
        if tokens.is(first, "!") { return truth(of: condition.dropFirst()).negated }
        if tokens.is(first, "(") { return truth(of: condition.dropFirst().dropLast()) }
        if tokens.isAny(first, of: ["true", "false"]) { return Truth(tokens.is(first, "true")) }
        guard tokens.isAny(first, of: ["swift", "compiler"]) else { return .varying }
        let comparison = condition.dropFirst(2).dropLast().map(tokens.text).joined()
        let reaches = reaches(Self.version(comparison.drop { !$0.isNumber }), isMode: tokens.is(first, "swift"))
        return comparison.hasPrefix("<") ? reaches.negated : reaches
    }

    /// The two sides of the first `||` or `&&` outside brackets.
    private func operands(of mark: StaticString, in condition: Range<Int>) -> (Range<Int>, Range<Int>)? {
        var depth = 0
        let place = condition.dropLast().first { index in
            depth += tokens.nesting(index)
            return depth == 0 && tokens.is(index, mark)
        }
        return place.map { (condition.lowerBound..<$0, $0 + 2..<condition.upperBound) }
    }

    /// The tools version is the oldest compiler that reads the manifest. Its major number is the language mode.
    private func reaches(_ version: Version, isMode: Bool) -> Truth {
        guard let mode = toolsVersion.first, let major = version.first else { return .varying }
        if !toolsVersion.lexicographicallyPrecedes(version) { return .yes }
        return isMode && major > mode ? .no : .varying
    }

    /// Without zeros at its end, so that 6 and 6.0 are equal.
    private static func version(_ text: Substring) -> Version {
        text.split(separator: ".").compactMap { Int($0) }.reversed().drop { $0 == 0 }.reversed()
    }
}
