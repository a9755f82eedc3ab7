import HNCBytes
import HNCSupport

/// Tells which selectors of a file are alternatives, of which the code takes the one that finds something.
struct Fallbacks {
    /// How two selectors stand to each other.
    private enum Relation {
        /// `a ?? b`, `a or b` and their kin, on however many lines.
        case choice
        /// Neighbours in a list to try, two results that are joined, or two tries at filling one variable.
        case tries
    }

    /// So many selectors to either side are looked at.
    private static let reach = 8
    private static let lengthLimit = 2000
    private static let choiceSigns = [
        "??", "||", "?:", " : ", " or ", " else ", "orElse", "or_else", ".or(", "ifEmpty",
    ]
    private static let commentSigns = ["// ", "# "].map { Array($0.utf8) }
    private static let operatorWords: Set = ["or", "and", "if", "else"]
    private static let handlerWords: Set = ["else", "except", "catch", "rescue"]

    let file: SourceFile
    /// In the file's order.
    let uses: [SelectorUse]
    let diagnoses: [SelectorLiteral: Diagnosis]

    /// True if an alternative to the selector at this position finds the same elements.
    func cover(_ breakage: Breakage, at index: Int) throws -> Bool {
        try alternatives(to: index).contains { living, relation in
            try living.contains { try breakage.isCovered(by: $0, isLenient: relation == .choice) }
        }
    }

    func haveLivingAlternative(at index: Int) -> Bool { !alternatives(to: index).isEmpty }

    /// Those that match today.
    private func alternatives(to index: Int) -> [(living: [SelectorSearch], relation: Relation)] {
        uses.indices[max(0, index - Self.reach)...].prefix(2 * Self.reach + 1).compactMap { other in
            guard other != index, let living = diagnoses[uses[other].literal]?.living, !living.isEmpty else {
                return nil
            }
            return relation(from: min(index, other), to: max(index, other)).map { (living, $0) }
        }
    }

    private func relation(from first: Int, to last: Int) -> Relation? {
        let start = uses[first].mapped.extent.upperBound
        let end = uses[last].mapped.extent.lowerBound
        guard start <= end, end - start < Self.lengthLimit else { return nil }
        // Most neighbours are statements apart, and this shows it sooner than reading the code between them.
        let isRetry = file.assignedName(before: start).map { $0 == file.assignedName(before: end) } == true
        guard isRetry || !Array(file.bytes[start..<end]).contains(literal: ";\n") else { return nil }
        let code = code(in: start..<end)
        if Self.outermost(of: code)?.contains(anyOf: Self.choiceSigns) == true { return .choice }
        let isList = code.contains(",") && code.allSatisfy { $0.isWhitespace || ",_".contains($0) }
        let isJoined = code.hasPrefix(") + ") && code.count { $0 == "(" } == 1
        return isList || isJoined || retries(from: start, to: end, code) ? .tries : nil
    }

    /// As in `a = find(x)`, `if a is None:`, `a = find(y)`.
    private func retries(from start: Int, to end: Int, _ code: String) -> Bool {
        guard let name = file.assignedName(before: start), name == file.assignedName(before: end) else { return false }
        let words = code.words
        let testsName =
            words.count { $0 == name } > 1 && words.contains { ["if", "unless"].contains($0) }
        return testsName || words.contains(where: Self.handlerWords.contains)
    }

    /// Without comments, and with `_` for each string.
    private func code(in range: Range<Int>) -> String {
        var bytes = Array(file.bytes[range])
        let plain = bytes
        for literal in LiteralReader(plain, in: .unknown).literals.reversed() {
            bytes.replaceSubrange(literal.extent, with: "_".utf8)
        }
        let lines = bytes.split(omittingEmptySubsequences: false, whereSeparator: \.endsLine).map(Array.init)
        let bare = lines.map { line in
            line.prefix(Self.commentSigns.compactMap { line.offset(of: $0) }.min() ?? line.count)
        }
        return String(decoding: Array(bare.joined(separator: [.newline])), as: UTF8.self)
    }

    /// The code between two literals that is outside all the brackets that part them. Nil if a statement, an argument or
    /// an assignment ends there, so that the two are not in one expression.
    private static func outermost(of code: String) -> String? {
        let bytes = Array(code.utf8)
        var depth = 0
        var lowest = 0
        var isCut = false
        var kept: [UInt8] = []
        for (offset, byte) in bytes.enumerated() {
            if byte == UInt8(ascii: ";"), depth == lowest { return nil }
            if byte.isAny(of: ")]}") { depth -= 1 }
            if depth < lowest {
                lowest = depth
                isCut = false
                kept = []
            }
            if depth == lowest {
                isCut = isCut || endsExpression(at: offset, in: bytes)
                kept.append(byte.isSpace ? UInt8(ascii: " ") : byte)
            }
            if byte.isAny(of: "([{") { depth += 1 }
        }
        return isCut ? nil : kept.text(kept.indices)
    }

    private static func endsExpression(at offset: Int, in code: [UInt8]) -> Bool {
        if code[offset] == UInt8(ascii: "=") {
            return !code[at: offset - 1].isAny(of: "=!<>") && !code[at: offset + 1].isAny(of: "=>")
        }
        guard code[offset] == .newline else { return code[offset] == UInt8(ascii: ",") }
        let before = code.start(before: offset, while: \.isSpace)
        let after = code.end(from: offset, while: \.isSpace)
        let lastWord = code.text(code.start(before: before, while: \.isOfName)..<before)
        let nextLine = code.text(after..<code.endOfLine(from: after)).trimmed
        // Python's `if x:` and another language's `if (x)` start a statement.
        let opensBlock = nextLine.hasSuffix(":") || nextLine.hasSuffix("{") || nextLine.hasPrefix("if (")
        let goesOn =
            code[at: before - 1].isAny(of: "|&?\\") || code[at: after].isAny(of: "|&?:.") || lastWord == "or"
            || (operatorWords.contains(nextLine.words.first ?? "") && !opensBlock)
        return !goesOn
    }
}
