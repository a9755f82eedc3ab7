import HNCSupport

/// Time, as something that tests can replace.
package struct TimeSource: Sendable {
    package let now: @Sendable () -> Double
    package let sleep: @Sendable (_ seconds: Double) async throws -> Void

    package static let real = TimeSource(
        now: { Platform.steadySeconds }, sleep: { try await Task.sleep(for: .seconds($0)) })

    package init(now: @escaping @Sendable () -> Double, sleep: @escaping @Sendable (Double) async throws -> Void) {
        self.now = now
        self.sleep = sleep
    }
}
