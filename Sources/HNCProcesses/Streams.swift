import Foundation
import HNCSpawn

/// Our ends of a program's standard input, output and error.
struct Streams {
    /// Between two waits the program is watched, and its names are resolved.
    private static let pollMilliseconds: Int32 = 5

    private var ends: [pollfd]
    private var unsent: ArraySlice<UInt8>
    private let piped: PipedInput?
    /// How many of its bytes have been taken.
    private var pipedCount = 0
    private var buffer = [UInt8](repeating: 0, count: 1 << 16)

    init(_ pipes: [Int32], input: [UInt8], then piped: PipedInput?) {
        self.piped = piped
        for pipe in pipes { _ = fcntl(pipe, F_SETFL, O_NONBLOCK) }
        ends = zip(pipes, [POLLOUT, POLLIN, POLLIN]).map { pipe, event in
            pollfd(fd: pipe, events: Int16(event), revents: 0)
        }
        unsent = input[...]
    }

    /// Writes and reads what it can. False if no stream was ready.
    mutating func exchange(with outcome: inout Subprocess.Outcome, waits: Bool) -> Bool {
        takePipedInput(noting: &outcome)
        let isOpen = ends[1].fd >= 0 || ends[2].fd >= 0
        // With both closed, the exit is near.
        if waits, !isOpen { usleep(200) }
        guard poll(&ends, 3, waits && isOpen ? Self.pollMilliseconds : 0) != 0 else { return false }
        for index in ends.indices where ends[index].fd >= 0 && ends[index].revents != 0 {
            let descriptor = ends[index].fd
            let count =
                index == 0
                ? unsent.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
                : read(descriptor, &buffer, buffer.count)
            if count > 0 {
                if index == 0 { unsent = unsent.dropFirst(count) }
                if index == 1 { outcome.output += buffer[..<count] }
                if index == 2 { outcome.errorOutput += buffer[..<count] }
            } else if count == 0 || (errno != EAGAIN && errno != EINTR) {
                Foundation.close(descriptor)
                ends[index].fd = -1
            }
        }
        return true
    }

    /// With nothing to send, the input is closed at the next exchange, unless that is told not to write.
    private mutating func takePipedInput(noting outcome: inout Subprocess.Outcome) {
        guard let piped, unsent.isEmpty, ends[0].fd >= 0 else { return }
        let (bytes, end) = piped.read(from: pipedCount)
        unsent = bytes
        pipedCount += bytes.count
        let staysOpen = bytes.isEmpty && (end == nil || end == .cut)
        ends[0].events = staysOpen ? 0 : Int16(POLLOUT)
        if staysOpen, end == .cut, hnc_unread_bytes(ends[0].fd) == 0 { outcome.hasReadPastLimit = true }
    }

    func close() {
        for end in ends where end.fd >= 0 { Foundation.close(end.fd) }
    }
}
