import HNCBytes

/// Counts the steps that several threads finish, for a progress bar.
package final class StepCounter: Sendable {
    private let total: Int
    private let show: @Sendable (_ done: Int, _ total: Int) -> Void
    private let done = Locked(0)

    /// - Parameters:
    ///   - total: At most so many steps will be done.
    ///   - show: Gets how many are done, and the total.
    package init(of total: Int, showing show: @escaping @Sendable (Int, Int) -> Void) {
        self.total = total
        self.show = show
    }

    package func advance() {
        done.withLock { done in
            done = min(done + 1, total)
            show(done, total)
        }
    }

    package func finish() { show(total, total) }
}
