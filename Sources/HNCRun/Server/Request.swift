import Foundation

/// An HTTP/1.1 request.
package struct Request: Sendable, Equatable {
    static let managerHeader = "hncontract-manager"

    package let method: String
    /// The path and the query, as sent.
    package let target: String
    /// By name in lower case.
    package let headers: [String: String]
    package let body: [UInt8]

    /// True if a userscript has made it through its manager, which is not held to CORS.
    var isOfScriptManager: Bool {
        headers[Self.managerHeader] != nil
            || headers["access-control-request-headers", default: ""].contains(Self.managerHeader)
    }

    package var path: String { String(target.prefix { $0 != "?" }) }

    /// Without its port, in lower case.
    package var host: String { headers["host", default: ""].prefix { $0 != ":" }.lowercased() }

    package var query: [String: String] { Dictionary(queryFields) { first, _ in first } }

    /// In their order.
    var queryFields: [(String, String)] { Self.fields(of: target.drop { $0 != "?" }.dropFirst()) }

    /// What a browser posts.
    package var form: [String: String] {
        Dictionary(Self.fields(of: String(decoding: body, as: UTF8.self)[...])) { first, _ in first }
    }

    /// The names and the values of a query or a form.
    static func fields(of text: Substring) -> [(String, String)] {
        text.split(separator: "&").map { pair in
            let value = pair.drop { $0 != "=" }.dropFirst().replacingOccurrences(of: "+", with: " ")
            return (String(pair.prefix { $0 != "=" }), value.removingPercentEncoding ?? value)
        }
    }

    package init(method: String = "GET", target: String, headers: [String: String] = [:], body: [UInt8] = []) {
        self.method = method
        self.target = target
        self.headers = headers
        self.body = body
    }

    /// A request to a proxy names the host too, or for a tunnel only that.
    private static func target(_ written: String, of method: String) -> String? {
        if written.hasPrefix("/") || method == "CONNECT" { return written }
        guard let scheme = ["http://", "https://"].first(where: written.hasPrefix) else { return nil }
        let rest = written.dropFirst(scheme.count).drop { $0 != "/" && $0 != "?" }
        return rest.hasPrefix("/") ? String(rest) : "/" + rest
    }

    /// Nil until it is whole.
    package init?(from reader: HTTPReader) throws(HTTPReader.Refusal) {
        guard reader.hasHead else { return nil }
        let line = reader.firstLine
        guard line.count == 3, line[2].hasPrefix("HTTP/1."), let target = Self.target(line[1], of: line[0]) else {
            throw HTTPReader.Refusal(status: 400)
        }
        guard reader.isWhole else { return nil }
        self.init(method: line[0], target: target, headers: reader.headers, body: reader.body)
    }
}
