import Findings

/// The raw value is a terminal's code.
enum Colour: Int {
    case red = 31
    case green = 32
    case yellow = 33
    case cyan = 36

    init(_ severity: Finding.Severity) {
        switch severity {
        case .error: self = .red
        case .warning: self = .yellow
        case .note: self = .cyan
        }
    }

    init(_ verdict: Verdict) {
        switch verdict {
        case .failed: self = .red
        case .inconclusive: self = .yellow
        case .passed: self = .green
        }
    }
}

extension TextStyle {
    func paint(_ text: String, _ colour: Colour?) -> String {
        guard isInColour, let colour else { return text }
        return "\u{1B}[\(colour.rawValue)m\(text)\u{1B}[0m"
    }
}
