import HNCBytes
import HNCSupport

/// Tokens in a row, such as `Task.detached`, and so never text in a comment or a string. A name may hold `*`.
struct CodePattern: Sendable {
    struct Hit: Sendable {
        let position: SourcePosition
        let text: String
    }

    private struct Step: Sendable {
        let bytes: [UInt8]
        /// Nil for a mark or a name without `*`. `?` is Swift's own here, and no wildcard.
        let glob: Glob?
        /// True for a postfix mark, since `try!` is not `try !`.
        let touchesPrevious: Bool

        func matches(_ index: Int, in tokens: SwiftTokens) -> Bool {
            guard tokens.isName(index) || (glob == nil && tokens.kind(index) == .mark) else { return false }
            guard !touchesPrevious || tokens.touchesPrevious(index) else { return false }
            return glob?.matches(bytes: tokens.bytes(index)) ?? tokens.bytes(index).elementsEqual(bytes)
        }
    }

    private let steps: [Step]

    /// Nil for a text without a token.
    init?(code: String) {
        var words: [(text: String, isPostfix: Bool)] = []
        var continuesWord = false
        for character in code {
            let isWordPart = character.isLetter || character.isNumber || "_$*".contains(character)
            if isWordPart, continuesWord {
                words[words.count - 1].text.append(character)
            } else if !character.isWhitespace {
                words.append((String(character), continuesWord && "!?".contains(character)))
            }
            continuesWord = isWordPart
        }
        guard !words.isEmpty else { return nil }
        steps = words.map { text, isPostfix in
            Step(bytes: Array(text.utf8), glob: text.contains("*") ? Glob(name: text) : nil, touchesPrevious: isPostfix)
        }
    }

    func hits(in tokens: SwiftTokens) -> [Hit] {
        var lines = LineCounter(tokens)
        // Most tokens are ruled out by their length alone.
        let fixedLength = Int32(steps[0].bytes.count { $0 != UInt8(ascii: "*") })
        let lengths = fixedLength...(steps[0].glob == nil ? fixedLength : .max)
        var hits: [Hit] = []
        for start in tokens.indices where lengths.contains(tokens.all[start].count) {
            guard steps[0].matches(start, in: tokens), let text = match(at: start, in: tokens) else { continue }
            hits.append(Hit(position: lines.position(of: start), text: text))
        }
        return hits
    }

    /// The matched code without generic arguments, so that `Task<Void, Never>.detached` reads as `Task.detached`.
    private func match(at start: Int, in tokens: SwiftTokens) -> String? {
        var matched = [start]
        for step in steps.dropFirst() {
            let previous = matched[matched.count - 1]
            let skipsGenerics = tokens.isCapitalised(previous) && !step.matches(previous + 1, in: tokens)
            let index = skipsGenerics ? tokens.afterGenerics(previous + 1) : previous + 1
            guard step.matches(index, in: tokens) else { return nil }
            matched.append(index)
        }
        return matched.map { index in
            let needsSpace = index > start && tokens.isName(index) && tokens.isName(index - 1)
            return (needsSpace ? " " : "") + tokens.text(index)
        }.joined()
    }
}
