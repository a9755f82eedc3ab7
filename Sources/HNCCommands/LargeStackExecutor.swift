import HNCSupport

/// Runs a task on large stacks. Swift's own threads have the system's default.
final class LargeStackExecutor: TaskExecutor {
    static let shared = LargeStackExecutor()

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        Stack.detach { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
    }
}
