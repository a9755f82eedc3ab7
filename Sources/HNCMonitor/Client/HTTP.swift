import Foundation
import HNCSupport

package struct HTTPRequest: Sendable {
    private static let timeoutOfDelivery = 20.0

    package var method = "GET"
    package let url: URL
    package var headers: [String: String]
    package var body: [UInt8]?
    /// An overall deadline, in seconds.
    package var timeout: Double

    package init(_ url: URL, headers: [String: String] = [:], timeout: Double) {
        self.url = url
        self.headers = headers.merging(["User-Agent": "hncontract/\(productVersion) (checks markup for changes)"]) {
            $1
        }
        self.timeout = timeout
    }

    package init(_ method: String, _ url: URL, json: JSON?, headers: [String: String] = [:]) throws {
        self.init(url, headers: headers, timeout: Self.timeoutOfDelivery)
        self.method = method
        body = try json.map { Array(try JSON.text($0, pretty: false).utf8) }
        if json != nil { self.headers["Content-Type"] = "application/json" }
    }
}

package struct HTTPResponse: Sendable {
    package let status: Int
    /// By name in lower case.
    package let headers: [String: String]
    package let body: [UInt8]

    package init(status: Int, headers: [String: String] = [:], body: [UInt8] = []) {
        self.status = status
        self.headers = headers
        self.body = body
    }

    /// The seconds that `Retry-After` asks for, as a number or as a date.
    func retryAfter(now: Int) -> Double? {
        guard let text = headers["retry-after"] else { return nil }
        if let seconds = Double(text.trimmed), seconds.isFinite { return max(0, seconds) }
        let format = DateFormatter()
        format.locale = Locale(identifier: "en_US_POSIX")
        format.dateFormat = "EEE, dd MMM yyyy HH:mm:ss zzz"
        return format.date(from: text.trimmed).map { max(0, $0.timeIntervalSince1970 - Double(now)) }
    }

    var isSuccess: Bool { (200..<300).contains(status) }
}

/// A request that got no whole reply. It never holds the URL, which may be a secret.
enum HTTPFailure: Error, Equatable, CustomStringConvertible {
    case timedOut(Double)
    case tooLarge
    case cut
    case unreachable

    static let bodyLimit = 16 << 20

    var description: String {
        switch self {
        case .timedOut(let seconds): "no whole reply came within \(seconds.plain) s"
        case .tooLarge: "the reply is over the size limit of \(Self.bodyLimit >> 20) MB"
        case .cut: "the connection was cut during the reply"
        case .unreachable: "the connection failed"
        }
    }
}

/// Sends one request and follows no redirect. Throws `HTTPFailure` or `CancellationError`.
package typealias Transport = @Sendable (HTTPRequest) async throws -> HTTPResponse
