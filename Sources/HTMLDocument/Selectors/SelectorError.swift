/// A selector that is malformed, unsupported or past a limit.
public struct SelectorError: Error, Equatable, CustomStringConvertible {
    /// Where the fault starts, counted from 1.
    public let column: Int
    public let reason: String
    let source: String

    public var description: String {
        "\(reason) at column \(column)\n    \(source)\n    \(String(repeating: " ", count: column - 1))^"
    }
}
