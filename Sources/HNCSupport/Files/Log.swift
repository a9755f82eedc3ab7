/// Where progress and `--verbose` events go. Nothing secret may be passed to it.
package struct Log: Sendable {
    private let isVerbose: Bool
    private let write: @Sendable (String) -> Void

    package static let silent = Log(isVerbose: false) { _ in }

    package init(isVerbose: Bool, write: @escaping @Sendable (String) -> Void) {
        self.isVerbose = isVerbose
        self.write = write
    }

    package func progress(_ message: String) { write(message) }

    /// One line of JSON.
    package func event(_ name: String, _ fields: [String: JSON]) {
        var fields = fields
        fields["event"] = .string(name)
        if isVerbose, let line = try? JSON.text(fields, pretty: false) { write(line) }
    }
}

extension JSON {
    /// The time since a reading of `Platform.steadySeconds`, for an event.
    package static func milliseconds(since start: Double) -> JSON {
        JSON(Int((Platform.steadySeconds - start) * 1000))
    }
}
