import HNCBytes

/// One way to write a string.
struct Quote: Sendable {
    enum Escapes: Sendable {
        case none
        /// A backslash starts an escape, such as `\n`.
        case backslash
        /// A backslash keeps the next byte from ending the string, and both stay in the text.
        case kept
        /// Two closing quotes stand for one.
        case doubled
    }

    /// Between slashes.
    static let pattern = Quote("/", escapes: .kept, isPattern: true)
    static let heredoc = Quote("\n", escapes: .none, spansLines: true)

    /// What has no quotes, such as a script in a page.
    static let bare = Quote("\n", escapes: .none)

    /// With its prefix, such as `r#"`.
    let opening: [UInt8]
    let closing: [UInt8]
    let escapes: Escapes
    let spansLines: Bool
    /// What starts code inside the string, such as `${`. It ends with the matching bracket.
    let interpolation: [UInt8]
    /// True if `$name` is filled in too.
    let interpolatesNames: Bool
    /// True if it holds a regular expression.
    let isPattern: Bool

    init(
        _ opening: String, _ closing: String? = nil, escapes: Escapes = .backslash, spansLines: Bool = false,
        interpolation: String = "", interpolatesNames: Bool = false, isPattern: Bool = false
    ) {
        self.opening = Array(opening.utf8)
        self.closing = Array((closing ?? opening).utf8)
        self.escapes = escapes
        self.spansLines = spansLines
        self.interpolation = Array(interpolation.utf8)
        self.interpolatesNames = interpolatesNames
        self.isPattern = isPattern
    }

    /// As in Python and C#, where a brace alone starts one.
    var interpolatesInBraces: Bool { interpolation.count == 1 }

    /// The bracket that may stand inside with its partner, as in Ruby's `%q(…)`.
    var nestingBracket: UInt8? { opening.last.flatMap { $0.isAny(of: "([{") ? $0 : nil } }

    var forbiddenInInterpolations: [UInt8] { interpolatesInBraces ? [closing[0], .backslash] : [] }

    /// The text as it must stand between these quotes. Nil if it cannot.
    func escaping(_ text: [UInt8]) -> [UInt8]? {
        guard nestingBracket == nil else { return text }
        var escaped: [UInt8] = []
        for byte in text {
            switch escapes {
            case .backslash where byte == closing[0] || byte == .backslash: escaped.append(.backslash)
            case .doubled where byte == closing[0]: escaped.append(byte)
            case .none where byte == closing[0], .kept where byte == closing[0]: return nil
            case .none, .backslash, .kept, .doubled: break
            }
            escaped.append(byte)
        }
        return escaped
    }
}
