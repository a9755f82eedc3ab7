import Foundation
import HNCSupport

/// The files and variables by which runtimes learn to trust our authority, and no other.
struct Trust: Sendable {
    /// Where distributions keep their list, for programs that read no variable.
    static let systemBundles = [
        "/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem",
        "/etc/ssl/cert.pem",
    ]
    private static let bundleVariables = [
        "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "NODE_EXTRA_CA_CERTS", "DENO_CERT",
        "HTTPLIB2_CA_CERTS",
        "PERL_LWP_SSL_CA_FILE", "NIX_SSL_CERT_FILE",
    ]

    /// As DER.
    let certificate: [UInt8]
    /// The same, in PEM.
    let authority: [UInt8]
    private let bundle: String
    private let javaStore: String

    init(_ certificate: [UInt8], in folder: String) throws {
        self.certificate = certificate
        bundle = folder + "/authority.pem"
        javaStore = folder + "/authority.jks"
        let text = Data(certificate).base64EncodedString(options: [.lineLength64Characters, .endLineWithLineFeed])
        authority = Array("-----BEGIN CERTIFICATE-----\n\(text)\n-----END CERTIFICATE-----\n".utf8)
        try Files.write(authority, to: bundle)
        try Files.write(Self.keyStore(holding: certificate), to: javaStore)
    }

    func variables(javaOptions: [String]) -> [String: String] {
        let store = ["\"-Djavax.net.ssl.trustStore=\(javaStore)\"", "-Djavax.net.ssl.trustStoreType=JKS"]
        let inherited = ProcessInfo.processInfo.environment["JAVA_TOOL_OPTIONS"].map { [$0] } ?? []
        var variables = Dictionary(uniqueKeysWithValues: Self.bundleVariables.map { ($0, bundle) })
        variables["JAVA_TOOL_OPTIONS"] = (inherited + store + javaOptions).joined(separator: " ")
        return variables
    }

    /// Java's JKS format, with one trusted certificate. Java checks the digest at its end only if it has a password.
    private static func keyStore(holding certificate: [UInt8]) -> [UInt8] {
        func number(_ value: Int, bytes count: Int) -> [UInt8] {
            withUnsafeBytes(of: value.bigEndian, Array.init).suffix(count)
        }
        func text(_ value: String) -> [UInt8] { number(value.utf8.count, bytes: 2) + value.utf8 }
        let magic = 0xFEED_FEED
        let version = 2
        let entryCount = 1
        let trustedCertificate = 2
        let parts =
            [magic, version, entryCount, trustedCertificate].map { number($0, bytes: 4) }
            + [
                text("hncontract"), number(0, bytes: 8), text("X.509"), number(certificate.count, bytes: 4),
                certificate,
            ]
        return Array(parts.joined()) + [UInt8](repeating: 0, count: 20)
    }
}
