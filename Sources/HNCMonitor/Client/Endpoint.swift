import Foundation
import HNCSupport

/// An address that we may talk to: HTTPS, or plain HTTP on loopback.
package struct Endpoint: Sendable {
    package let url: URL

    /// - Parameters:
    ///   - text: The address.
    ///   - name: What a message calls it. The address itself may be a secret, so no message repeats it.
    /// - Throws: If the address is not allowed.
    package init(_ text: String, named name: String) throws {
        guard let url = URL(string: text), url.host?.isEmpty == false, url.user == nil else {
            throw InputError("\(name) must be a URL such as https://host/path, without a user name")
        }
        self.url = url
        guard url.scheme?.lowercased() == "https" || (url.scheme?.lowercased() == "http" && isLoopback) else {
            throw InputError("\(name) must use https; plain http is allowed only on loopback")
        }
    }

    package var isLoopback: Bool {
        let host = url.host?.lowercased() ?? ""
        let parts = host.split(separator: ".", omittingEmptySubsequences: false).map { UInt8($0) }
        return ["localhost", "::1", "[::1]"].contains(host)
            || (parts.count == 4 && parts[0] == 127 && !parts.contains(nil))
    }

    func hasOrigin(of other: URL) -> Bool {
        func origin(_ url: URL) -> String {
            let scheme = url.scheme?.lowercased() ?? ""
            return "\(scheme)://\(url.host?.lowercased() ?? ""):\(url.port ?? (scheme == "https" ? 443 : 80))"
        }
        return origin(url) == origin(other) && other.user == nil
    }

    /// A path, with any query, below this address.
    package func appending(_ path: String) -> URL {
        let base = url.absoluteString
        return URL(string: base + (base.hasSuffix("/") ? "" : "/") + path) ?? url
    }
}
