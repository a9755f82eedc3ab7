import Foundation
import HNCSupport
import Testing

@testable import HNCRun

struct ConnectionTests {
    /// On Darwin the id is a pointer, which only the system follows.
    private struct OwnThread: @unchecked Sendable { let id = pthread_self() }

    @Test func aSignalDoesNotEndTheWaitForAClient() throws {
        var ends: [Int32] = [-1, -1]
        try #require(socketpair(AF_UNIX, Platform.streamSocket, 0, &ends) == 0)
        defer { for end in ends { close(end) } }
        // Nothing else in the process uses this signal.
        signal(SIGURG) { _ in }
        var signals = sigset_t()
        var mask = sigset_t()
        sigaddset(&signals, SIGURG)
        pthread_sigmask(SIG_UNBLOCK, &signals, &mask)
        defer { pthread_sigmask(SIG_SETMASK, &mask, nil) }

        let server = OwnThread()
        Thread.detachNewThread { [client = ends[1]] in
            for _ in 0..<5 {
                usleep(10_000)
                pthread_kill(server.id, SIGURG)
            }
            Connection(socket: client).send([42])
        }
        let connection = Connection(socket: ends[0])
        connection.setPatience(600)
        #expect(connection.receivePiece() == [42])
    }
}
