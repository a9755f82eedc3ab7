import HNCSupport

extension Task where Failure == any Error {
    /// Before macOS 15 a task cannot choose its threads, so only work under `Stack.withRoom` has a large stack.
    static func onLargeStacks(_ work: @escaping @Sendable () async throws -> Success) -> Task {
        guard #available(macOS 15, iOS 18, *) else { return Task(operation: work) }
        return Task(executorPreference: LargeStackExecutor.shared, operation: work)
    }
}

/// Runs a task on large stacks. Swift's own threads have the system's default.
@available(macOS 15, iOS 18, *)
private final class LargeStackExecutor: TaskExecutor {
    static let shared = LargeStackExecutor()

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        Stack.detach { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
    }
}
