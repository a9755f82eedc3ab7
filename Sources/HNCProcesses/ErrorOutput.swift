import HNCSupport

/// What a failed program wrote to standard error.
package struct ErrorOutput {
    /// A frame of a stack, a pointer into a line of source, or what a runtime adds to every crash.
    private static let noise = try? Pattern(
        #"^\s+(at |File "|from |\d+: |\.\.\. \d+ more)|^#\d+ |^\s*[\^~]+\s*$|^(Node\.js v|note: run with|exit status |Traceback |Picked up JAVA_)"#
    )
    private static let causeSign = try? Pattern(#"(Error|Exception)\b|^panic:|panicked at|\b([Ff]atal|error:)"#)
    private static let linesWithoutCause = 3

    private let lines: [String]

    package init(_ text: String) {
        lines = text.split(whereSeparator: \.isNewline).map { String($0).clipped(to: 1000) }.filter { line in
            !line.trimmed.isEmpty && (try? Self.noise?.isFound(in: line)) != true
        }
    }

    /// The last line that names an error, since runtimes quote the line that threw it first. Without one, the last lines.
    package var cause: String {
        let causes = lines.indices.filter { (try? Self.causeSign?.isFound(in: lines[$0])) == true }
        // What is indented after it lists the error's properties, or quotes source.
        let unindented = causes.last { lines[$0].first?.isWhitespace == false }
        guard let index = unindented ?? causes.last else {
            return lines.suffix(Self.linesWithoutCause).joined(separator: " ⏎ ")
        }
        // Rust gives the place first, and the message on the next line.
        return lines[index...].prefix(lines[index].hasSuffix(":") ? 2 : 1).map(\.trimmed).joined(separator: " ")
    }
}
