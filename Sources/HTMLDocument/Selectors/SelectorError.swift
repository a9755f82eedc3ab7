/// A selector that is malformed, unsupported or past a limit.
package struct SelectorError: Error, Equatable, CustomStringConvertible {
    /// Where the fault starts, counted from 1.
    package let column: Int
    package let reason: String
    let source: String
    /// A sentence on what to do.
    package var advice: String?

    package init(column: Int, reason: String, source: String) {
        self.column = column
        self.reason = reason
        self.source = source
    }

    package var description: String {
        let pointer = String(repeating: " ", count: column - 1) + "^"
        let lines = ["\(reason) at column \(column)", source, pointer, advice]
        return lines.compactMap(\.self).joined(separator: "\n    ")
    }
}
