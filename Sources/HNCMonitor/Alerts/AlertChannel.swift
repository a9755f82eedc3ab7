/// A way of telling people. A new one conforms to this and is listed in `Monitor.init`.
protocol AlertChannel: Sendable {
    /// Its key in the state's outbox, and what findings call it.
    var name: String { get }

    /// Throws `DeliveryError` if the service does not take it.
    /// - Parameter link: The issue that has the details.
    func send(_ message: MonitorState.Message, link: String?) async throws
}
