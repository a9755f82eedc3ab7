import Foundation
import HNCBytes
import HNCProcesses
import HNCSupport

/// What happens at Ctrl-C, SIGTERM or a closed terminal.
enum Interrupt {
    static let exitCode: Int32 = 130

    /// Nil ends the process.
    private static let reaction = Locked<(@Sendable () -> Void)?>(nil)
    /// A handler may do little more than write a byte. The thread that reads it does the rest.
    private static let signals = Pipe()
    private static let writingEnd = signals.fileHandleForWriting.fileDescriptor

    /// From here on, the programs that we have started end with us, and our temporary files go too.
    static func watch() {
        let readingEnd = signals.fileHandleForReading.fileDescriptor
        for end in [readingEnd, writingEnd] { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        // Under nohup a closed terminal is to change nothing.
        let hangUp = signal(SIGHUP, SIG_IGN) == nil ? [SIGHUP] : []
        for number in [SIGINT, SIGTERM, SIGQUIT] + hangUp {
            signal(number) { _ in _ = write(Interrupt.writingEnd, "!", 1) }
        }
        Thread.detachNewThread {
            var byte: UInt8 = 0
            while read(readingEnd, &byte, 1) == 1 { react() }
        }
    }

    /// Runs `work`, and cancels it in place of dying.
    static func cancelling(_ work: @escaping @Sendable () async throws -> Int32) async throws -> Int32 {
        let task = reaction.withLock { reaction in
            let task = Task.onLargeStacks(work)
            reaction = { task.cancel() }
            return task
        }
        defer { reaction.withLock { $0 = nil } }
        return try await task.value
    }

    private static func react() {
        let cancel = reaction.withLock { $0 }
        cancel?()
        Subprocess.endAll()
        if cancel == nil { Scratch.removeAll(andExitWith: exitCode) }
    }
}
