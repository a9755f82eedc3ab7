import Findings

/// A way of telling people. A new one conforms to this and is listed in `Monitor.init`.
protocol AlertChannel: Sendable {
    /// Its key in the state's outbox, and what findings call it.
    var name: String { get }

    /// Adds to the state what the channel itself remembers, in case the state file was lost.
    mutating func recall(into state: inout MonitorState, isStateLost: Bool, _ report: Report) async throws

    /// Sends what its outbox holds. Throws `DeliveryError` if the service does not take it.
    func deliver(_ state: inout MonitorState, _ report: Report) async throws
}
