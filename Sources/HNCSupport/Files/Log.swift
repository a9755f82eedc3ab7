/// Where progress and `--verbose` events go. Nothing secret may be passed to it.
package struct Log: Sendable {
    private let isVerbose: Bool
    private let write: @Sendable (String) -> Void
    private let show: @Sendable (String) -> Void

    package static let silent = Log(isVerbose: false, write: { _ in }, show: { _ in })

    /// `write` adds a line, and `show` replaces the last text that it was given.
    package init(
        isVerbose: Bool, write: @escaping @Sendable (String) -> Void, show: @escaping @Sendable (String) -> Void
    ) {
        self.show = show
        self.isVerbose = isVerbose
        self.write = write
    }

    /// For what a log should keep, such as a request to HN.
    package func progress(_ message: String) { write(message) }

    /// For what matters only while it lasts, such as one start of a program.
    @Sendable package func status(_ message: String) { isVerbose ? write(message) : show(message) }

    /// One line of JSON.
    package func event(_ name: String, _ fields: [String: JSON]) {
        guard isVerbose else { return }
        var fields = fields
        fields["event"] = .string(name)
        if let line = try? JSON.text(fields, pretty: false) { write(line) }
    }
}

extension JSON {
    /// The time since a reading of `Platform.steadySeconds`, for an event.
    package static func milliseconds(since start: Double) -> JSON {
        JSON(Int((Platform.steadySeconds - start) * 1000))
    }
}
