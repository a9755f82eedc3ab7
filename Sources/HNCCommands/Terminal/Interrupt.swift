import Foundation

enum Interrupt {
    static let exitCode: Int32 = 130

    /// Runs `work`, and cancels it at Ctrl-C or SIGTERM in place of dying.
    static func cancelling(_ work: @escaping @Sendable () async throws -> Int32) async throws -> Int32 {
        let (signals, continuation) = AsyncStream<Void>.makeStream()
        let sources = [SIGINT, SIGTERM].map { number in
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { continuation.yield() }
            source.resume()
            return source
        }
        let task = Task {
            defer { continuation.finish() }
            return try await work()
        }
        for await _ in signals { task.cancel() }
        for source in sources { source.cancel() }
        return try await task.value
    }
}
