import Foundation
import HNCBytes
import HNCSupport

/// Our own standard input, which every start of a program gets from its first byte, as it arrives.
///
/// Nothing waits for it but a program that reads it, since many a caller leaves a pipe open and never writes to it.
package final class PipedInput: Sendable {
    package enum End: Sendable {
        case closed
        /// Nothing came for too long, so it counts as closed.
        case silent
        /// There is more than the limit.
        case cut
    }

    private struct State {
        var bytes: [UInt8] = []
        var end: End?
        var lastNews = Platform.steadySeconds
    }

    package static let limit = 64 << 10
    /// In seconds.
    package let patience: Double
    private let descriptor: Int32
    private let state = Locked(State())

    package init(_ descriptor: Int32, patience: Double) {
        self.descriptor = descriptor
        self.patience = patience
    }

    /// Nil while more may come.
    package var end: End? { state.withLock(\.end) }

    /// What has come so far. It does not wait.
    func read(from offset: Int) -> (bytes: ArraySlice<UInt8>, end: End?) {
        state.withLock { state in
            if state.end == nil { takeNews(into: &state) }
            return (state.bytes.prefix(Self.limit).dropFirst(offset), state.end)
        }
    }

    private func takeNews(into state: inout State) {
        var waiting = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        guard poll(&waiting, 1, 0) > 0 else {
            if Platform.steadySeconds - state.lastNews > patience { state.end = .silent }
            return
        }
        var buffer = [UInt8](repeating: 0, count: Self.limit + 1 - state.bytes.count)
        let count = Foundation.read(descriptor, &buffer, buffer.count)
        state.bytes += buffer.prefix(max(count, 0))
        state.lastNews = Platform.steadySeconds
        if count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN) { state.end = .closed }
        if state.bytes.count > Self.limit { state.end = .cut }
    }
}
