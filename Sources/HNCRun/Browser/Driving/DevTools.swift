import Foundation
import HNCSupport

/// Why the browser could not do what it was asked.
struct BrowserError: Error, CustomStringConvertible {
    let description: String
}

/// Chromium's DevTools pipe: JSON messages, each ended by a zero byte. It asks one thing at a time.
final class DevTools {
    private static let messageLimit = 64 << 20

    /// When to give up waiting, in steady seconds.
    var deadline = 0.0
    var onEvent: (_ method: String, _ parameters: JSON, _ session: String?) throws -> Void = { _, _, _ in }
    private let input: FileHandle
    private let output: Int32
    private var unread: [UInt8] = []
    private var lastID = 0

    init(input: Int32, output: Int32) {
        self.input = FileHandle(fileDescriptor: input, closeOnDealloc: false)
        self.output = output
    }

    /// The browser then quits.
    func close() {
        try? input.close()
        Foundation.close(output)
    }

    @discardableResult
    func call(_ method: String, _ parameters: JSON = [:], in session: String? = nil) throws -> JSON {
        let id = try send(method, parameters, in: session)
        while true {
            let message = try receive()
            guard message["id"]?.integer == id else { continue }
            if let refusal = message["error"]?["message"]?.string { throw BrowserError(description: refusal) }
            return message["result"] ?? .null
        }
    }

    /// Does not wait for the answer.
    @discardableResult
    func send(_ method: String, _ parameters: JSON = [:], in session: String? = nil) throws -> Int {
        lastID += 1
        var message: [String: JSON] = ["id": JSON(lastID), "method": .string(method), "params": parameters]
        message["sessionId"] = session.map(JSON.string)
        let bytes = Array(try JSON.text(message, pretty: false).utf8) + [0]
        guard (try? input.write(contentsOf: bytes)) != nil else {
            throw BrowserError(description: "the browser has quit")
        }
        return lastID
    }

    func wait(until isDone: () -> Bool) throws {
        while !isDone() { _ = try receive() }
    }

    private func receive() throws -> JSON {
        var searched = 0
        while true {
            if let end = unread[searched...].firstIndex(of: 0) {
                let message = try JSON(parsing: unread[..<end], strict: true)
                unread.removeFirst(end + 1)
                if let method = message["method"]?.string {
                    try onEvent(method, message["params"] ?? .null, message["sessionId"]?.string)
                }
                return message
            }
            searched = unread.count
            try readMore()
        }
    }

    private func readMore() throws {
        var end = pollfd(fd: output, events: Int16(POLLIN), revents: 0)
        while poll(&end, 1, 100) <= 0 || Platform.steadySeconds > deadline {
            if Platform.steadySeconds > deadline { throw BrowserError(description: "the time limit has passed") }
        }
        var buffer = [UInt8](repeating: 0, count: 1 << 16)
        let count = read(output, &buffer, buffer.count)
        guard count > 0, unread.count < Self.messageLimit else {
            throw BrowserError(description: "the browser has quit")
        }
        unread += buffer[..<count]
    }
}
