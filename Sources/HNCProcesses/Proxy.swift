import Foundation

/// A proxy cannot reach our loopback, and should not see what is sent there.
package enum Proxy {
    /// Those that name a proxy, or its exceptions.
    package static let variables = ["http_proxy", "https_proxy", "all_proxy", "no_proxy"].flatMap { name in
        [name, name.uppercased()]
    }

    /// The variables by which libcurl and most languages learn that.
    package static var loopbackExemption: [String: String] {
        let environment = ProcessInfo.processInfo.environment
        let own = ["no_proxy", "NO_PROXY"].compactMap { environment[$0] }.first { !$0.isEmpty }
        guard own != "*" else { return [:] }
        let hosts = [own, "localhost,127.0.0.1,::1,127.0.0.0/8"].compactMap(\.self).joined(separator: ",")
        return ["no_proxy": hosts, "NO_PROXY": hosts]
    }

    /// To be called before any thread reads the environment.
    package static func exemptLoopback() {
        for (name, hosts) in loopbackExemption { setenv(name, hosts, 1) }
    }
}
