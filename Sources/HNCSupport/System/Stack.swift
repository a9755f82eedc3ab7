import Foundation

/// Gives recursive work the stack that our limits of nesting assume. Apple's systems give a thread only 512 KB, and
/// `ulimit -s` may do the same anywhere.
package enum Stack {
    /// Input at every limit fits into this, also in a debug build.
    private static let neededSize = 7 << 20
    private static let ownSize = 8 << 20

    /// Does `work` here if this thread's stack is large, and otherwise on another thread while this one waits.
    package static func withRoom<Output, Failure>(_ work: () throws(Failure) -> Output) throws(Failure) -> Output {
        guard Platform.stackSize < neededSize else { return try work() }
        var result: Result<Output, Failure>?
        withoutActuallyEscaping(work) { work in
            waitForThread { result = Result(catching: work) }
        }
        guard let result else { preconditionFailure("the thread ended before its work") }
        return try result.get()
    }

    /// Starts a thread with a large stack.
    package static func detach(_ work: @escaping @Sendable () -> Void) {
        let thread = Thread(block: work)
        thread.stackSize = ownSize
        thread.start()
    }

    private static func waitForThread(_ work: @escaping () -> Void) {
        let done = DispatchSemaphore(value: 0)
        withUnsafePointer(to: work) { pointer in
            // Only one of the two threads runs at a time. The new one outlives the wait, so it must not own `work`.
            nonisolated(unsafe) let pointer = pointer
            detach {
                pointer.pointee()
                done.signal()
            }
            done.wait()
        }
    }
}
