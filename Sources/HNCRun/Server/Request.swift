import Foundation
import HNCBytes

/// An HTTP/1.1 request.
package struct Request: Sendable, Equatable {
    package enum Progress: Equatable {
        case incomplete
        /// With the status to answer.
        case refused(Int)
        case whole(Request)
    }

    private static let headLimit = 16 << 10
    private static let bodyLimit = 1 << 20

    package let method: String
    /// The path and the query, as sent.
    package let target: String
    /// By name in lower case.
    package let headers: [String: String]
    package let body: [UInt8]

    package var path: String { String(target.prefix { $0 != "?" }) }

    /// Without its port, in lower case.
    package var host: String { headers["host", default: ""].prefix { $0 != ":" }.lowercased() }

    package var query: [String: String] { Self.fields(of: target.drop { $0 != "?" }.dropFirst()) }

    /// What a browser posts.
    package var form: [String: String] { Self.fields(of: String(decoding: body, as: UTF8.self)[...]) }

    private static func fields(of text: Substring) -> [String: String] {
        let pairs = text.split(separator: "&").map { pair in
            let value = String(pair.drop { $0 != "=" }.dropFirst())
            return (String(pair.prefix { $0 != "=" }), value.removingPercentEncoding ?? value)
        }
        return Dictionary(pairs) { first, _ in first }
    }

    package init(method: String = "GET", target: String, headers: [String: String] = [:], body: [UInt8] = []) {
        self.method = method
        self.target = target
        self.headers = headers
        self.body = body
    }

    /// A request to a proxy names the host too, or for a tunnel only that.
    private static func target(_ written: Substring, of method: Substring) -> String? {
        if written.hasPrefix("/") || method == "CONNECT" { return String(written) }
        guard let scheme = ["http://", "https://"].first(where: written.hasPrefix) else { return nil }
        let rest = written.dropFirst(scheme.count).drop { $0 != "/" && $0 != "?" }
        return rest.hasPrefix("/") ? String(rest) : "/" + rest
    }

    /// Reads the bytes received so far.
    package static func read(_ bytes: [UInt8]) -> Progress {
        guard let end = Array(bytes.prefix(headLimit)).offset(of: Array("\r\n\r\n".utf8)) else {
            return bytes.count >= headLimit ? .refused(431) : .incomplete
        }
        let lines = bytes[..<end].split { $0 == 13 || $0 == 10 }.map { String(decoding: $0, as: UTF8.self) }
        guard let start = lines.first?.split(separator: " "), start.count == 3, start[2].hasPrefix("HTTP/1."),
            let target = target(start[1], of: start[0])
        else { return .refused(400) }
        var headers: [String: String] = [:]
        for line in lines.dropFirst() {
            guard let colon = line.firstIndex(of: ":") else { return .refused(400) }
            headers[line[..<colon].lowercased()] = line[colon...].dropFirst().trimmingCharacters(in: .whitespaces)
        }
        guard let length = Int(headers["content-length"] ?? "0"), length >= 0 else { return .refused(400) }
        guard length <= bodyLimit else { return .refused(413) }
        let body = bytes[(end + 4)...]
        guard body.count >= length else { return .incomplete }
        return .whole(
            Request(
                method: String(start[0]), target: target, headers: headers, body: Array(body.prefix(length))))
    }
}
