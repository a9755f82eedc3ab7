import Foundation

extension Secrets {
    /// A string of fewer characters is no password, unless a name before it says so.
    private static let shortestPassword = 8
    /// How far before a string its name may start, as in `"password": `.
    private static let nameReach = 14
    private static let omission = "…"

    /// A line of source code, as a report may show it. A key that stands in the code is in no variable, so each string is
    /// left out unless it is short, or the report `quotes` it anyway.
    package static func masking(code line: String, quotes: String, subject: String?) -> String {
        let strings = /(?<mark>["'`])(?<text>(?:\\.|(?!\k<mark>).)*+)(?<end>\k<mark>?)/
        let shown = line.replacing(strings) { match in
            let text = String(match.text)
            let isShort =
                text.count < shortestPassword && !soundsSecret(String(line[..<match.mark.startIndex].suffix(nameReach)))
            guard !isShort, !quotes.contains(literal: text) else { return String(match.0) }
            let kept = subject.flatMap { text.contains(literal: $0) ? $0 + omission : nil } ?? ""
            return match.mark + omission + kept + match.end
        }
        // A shell's variable or option needs no quotes.
        let withoutSettings = shown.replacing(/([\w-]+=)([^\s"'`(),;]+)(?=[\s;]|$)/) { match in
            soundsSecret(String(match.1)) ? match.1 + placeholder : match.0
        }
        return masking(quote: withoutSettings)
    }
}
