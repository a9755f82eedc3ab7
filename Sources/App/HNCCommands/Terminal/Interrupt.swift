import Foundation
import HNCProcesses
import HNCSystem
import Synchronization

/// What happens at Ctrl-C, SIGTERM or a closed terminal.
enum Interrupt {
    static let exitCode: Int32 = 130
    /// How long the runs that were ended get to remove their files.
    private static let graceMicroseconds: UInt32 = 500_000

    /// Nil ends the process.
    private static let reaction = Mutex<(@Sendable () -> Void)?>(nil)
    private static let sources = Mutex<[any DispatchSourceSignal]>([])

    /// From here on, the programs that we have started end with us.
    static func watch() {
        sources.withLock { sources in
            guard sources.isEmpty else { return }
            // Under nohup a closed terminal is to change nothing.
            let hangUp = signal(SIGHUP, SIG_IGN) == nil ? [SIGHUP] : []
            sources = ([SIGINT, SIGTERM] + hangUp).map { number in
                signal(number, SIG_IGN)
                let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
                source.setEventHandler { react(to: number) }
                source.resume()
                return source
            }
        }
    }

    /// Runs `work`, and cancels it in place of dying.
    static func cancelling(_ work: @escaping @Sendable () async throws -> Int32) async throws -> Int32 {
        watch()
        let task = reaction.withLock { reaction in
            let task = Task(executorPreference: LargeStackExecutor.shared, operation: work)
            reaction = { task.cancel() }
            return task
        }
        defer { reaction.withLock { reaction in reaction = nil } }
        return try await task.value
    }

    private static func react(to signal: Int32) {
        let cancel = reaction.withLock { reaction in reaction }
        cancel?()
        let hadPrograms = Subprocess.endAll()
        guard cancel == nil else { return }
        if hadPrograms { usleep(graceMicroseconds) }
        _exit(128 + signal)
    }
}
