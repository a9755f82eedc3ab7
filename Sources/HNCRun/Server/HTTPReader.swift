import Foundation
import HNCBytes

/// Reads one message of HTTP/1.1, a request or a response, from the pieces in which it arrives.
package struct HTTPReader {
    /// Why it is refused.
    package struct Refusal: Error, Equatable {
        /// What a server answers.
        let status: Int
    }

    package static let bodyLimit = 8 << 20
    private static let headLimit = 16 << 10
    private static let lineBreak = Array("\r\n".utf8)

    private enum Stage: Equatable {
        case head
        /// With the number of bytes that are still to come.
        case body(Int)
        case chunk(Int)
        case chunkSize, trailer
        /// A response without a length ends with its connection.
        case rest
        case whole
    }

    private(set) var firstLine: [String] = []
    /// By name in lower case.
    private(set) var headers: [String: String] = [:]
    private(set) var body: [UInt8] = []
    private var stage = Stage.head
    private var unread: [UInt8] = []
    private var offset = 0

    package init() {}

    var hasHead: Bool { stage != .head }
    var isWhole: Bool { stage == .whole }

    package mutating func take(_ bytes: some Sequence<UInt8>) throws(Refusal) {
        unread += bytes
        while try advance() {}
        unread.removeFirst(offset)
        offset = 0
    }

    /// False if it must wait for more.
    private mutating func advance() throws(Refusal) -> Bool {
        switch stage {
        case .head:
            guard let head = try text(upTo: Self.lineBreak + Self.lineBreak) else { return false }
            try read(head: head)
        case .body(let count):
            let left = try takeBody(count)
            stage = left == 0 ? .whole : .body(left)
            return false
        case .chunk(let count):
            let left = try takeBody(count)
            stage = left == 0 ? .chunkSize : .chunk(left)
            return left == 0
        case .chunkSize:
            guard let line = try text(upTo: Self.lineBreak) else { return false }
            // The empty line is the end of the chunk before.
            guard !line.isEmpty else { return true }
            guard let size = Int(line.prefix(while: \.isHexDigit), radix: 16) else { throw Refusal(status: 400) }
            stage = size == 0 ? .trailer : .chunk(size)
        case .trailer:
            guard let line = try text(upTo: Self.lineBreak) else { return false }
            if line.isEmpty { stage = .whole }
        case .rest:
            _ = try takeBody(unread.count - offset)
            return false
        case .whole:
            return false
        }
        return true
    }

    private mutating func read(head: String) throws(Refusal) {
        let lines = head.split(whereSeparator: { $0.isASCII && $0.isNewline })
        firstLine = lines.first?.split(separator: " ").map(String.init) ?? []
        for line in lines.dropFirst() {
            guard let colon = line.firstIndex(of: ":") else { throw Refusal(status: 400) }
            headers[line[..<colon].lowercased()] = line[colon...].dropFirst().trimmingCharacters(in: .whitespaces)
        }
        if headers["transfer-encoding", default: ""].lowercased().hasSuffix("chunked") {
            stage = .chunkSize
        } else if let written = headers["content-length"] {
            guard let length = Int(written), length >= 0 else { throw Refusal(status: 400) }
            stage = .body(length)
        } else {
            stage = firstLine.first?.hasPrefix("HTTP/") ?? false ? .rest : .whole
        }
    }

    /// Returns how many bytes are still to come.
    private mutating func takeBody(_ count: Int) throws(Refusal) -> Int {
        guard count <= Self.bodyLimit - body.count else { throw Refusal(status: 413) }
        let piece = unread[offset...].prefix(count)
        body += piece
        offset += piece.count
        return count - piece.count
    }

    private mutating func text(upTo ending: [UInt8]) throws(Refusal) -> String? {
        let end = unread.offset(of: ending, from: offset)
        guard (end ?? unread.count) - offset < Self.headLimit else { throw Refusal(status: 431) }
        guard let end else { return nil }
        defer { offset = end + ending.count }
        return unread.text(offset..<end)
    }
}
