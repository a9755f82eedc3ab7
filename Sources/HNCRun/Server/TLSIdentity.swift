import HNCBytes
import HNCSupport

/// A throwaway certificate authority, and the servers' certificates that it signs. The system's OpenSSL does all the
/// cryptography, and the keys never leave its memory.
final class TLSIdentity: Sendable {
    private static let failure = InputError(
        "the system's OpenSSL could not make a certificate; it must be 1.1.1 or later")
    private static let day = 86_400

    /// The authority's certificate, which a client must trust, as DER.
    let authority: [UInt8]
    private let ssl: OpenSSL
    private let hosts: Set<String>
    /// OpenSSL lets threads share these, since they are no longer changed.
    private nonisolated(unsafe) let context: OpenSSL.Handle
    private nonisolated(unsafe) let issuer: OpaquePointer
    private nonisolated(unsafe) let authorityKey: OpaquePointer
    private nonisolated(unsafe) let serverKey: OpaquePointer

    /// - Parameter hosts: They share one certificate. Any other host gets its own, when a client names it.
    init(hosts: [String]) throws {
        ssl = try OpenSSL()
        self.hosts = Set(hosts)
        authorityKey = try Self.key(ssl)
        serverKey = try Self.key(ssl)
        issuer = try Self.certificate(
            ssl, for: "hncontract throwaway authority", key: authorityKey, issuer: nil, signingKey: authorityKey,
            extensions: [
                "basicConstraints": "critical,CA:TRUE", "keyUsage": "critical,keyCertSign,cRLSign",
                "subjectKeyIdentifier": "hash",
            ])
        authority = Self.encoded(issuer, ssl)
        context = ssl.newContext(ssl.serverMethod())

        let server = try certificate(for: hosts)
        defer { ssl.freeCertificate(server) }
        guard context != nil, ssl.useCertificate(context, server) == 1, ssl.useKey(context, serverKey) == 1 else {
            throw Self.failure
        }
        let chooser: OpenSSL.CertificateChooser = { session, identity in
            guard let session, let identity else { return 0 }
            Unmanaged<TLSIdentity>.fromOpaque(identity).takeUnretainedValue().chooseCertificate(for: session)
            return 1
        }
        ssl.setCertificateChooser(context, chooser, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit {
        ssl.freeContext(context)
        ssl.freeCertificate(issuer)
        for key in [authorityKey, serverKey] { ssl.freeKey(key) }
    }

    /// Nil if the client breaks off the handshake, as one does that does not trust the authority.
    func session(on socket: Int32) -> TLSSession? {
        guard let handle = ssl.newSession(context) else { return nil }
        if ssl.setSocket(handle, socket) == 1, retryingInterrupted({ Int(ssl.accept(handle)) }) == 1 {
            return TLSSession(ssl: ssl, handle: handle)
        }
        ssl.freeSession(handle)
        return nil
    }

    private func chooseCertificate(for session: OpaquePointer) {
        // The name is written into one of OpenSSL's settings, where a comma would start another.
        guard let host = TLSSession(ssl: ssl, handle: session).host, !hosts.contains(host),
            host.utf8.allSatisfy({ $0.isOfName || $0.isAny(of: ".-") }), let own = try? certificate(for: [host])
        else { return }
        _ = ssl.useSessionCertificate(session, own)
        ssl.freeCertificate(own)
    }

    private func certificate(for hosts: [String]) throws -> OpaquePointer {
        try Self.certificate(
            ssl, for: "hncontract", key: serverKey, issuer: issuer, signingKey: authorityKey,
            extensions: [
                "keyUsage": "critical,digitalSignature", "extendedKeyUsage": "serverAuth",
                "authorityKeyIdentifier": "keyid", "subjectAltName": hosts.map { "DNS:" + $0 }.joined(separator: ","),
            ])
    }

    /// On the curve P-256, which takes no time to make and which every client has.
    private static func key(_ ssl: OpenSSL) throws -> OpaquePointer {
        guard let maker = ssl.newKeyMaker(ssl.objectNumber("id-ecPublicKey"), nil) else { throw failure }
        defer { ssl.freeKeyMaker(maker) }
        var key: OpenSSL.Handle = nil
        guard ssl.prepareKeyMaker(maker) > 0, ssl.setKeyOption(maker, "ec_paramgen_curve", "P-256") > 0,
            ssl.makeKey(maker, &key) > 0, let key
        else { throw failure }
        return key
    }

    /// It is valid from a day ago for a week. Without an issuer it signs itself.
    private static func certificate(
        _ ssl: OpenSSL, for name: String, key: OpaquePointer, issuer: OpaquePointer?, signingKey: OpaquePointer,
        extensions: KeyValuePairs<String, String>
    ) throws -> OpaquePointer {
        let version3 = 2
        let asciiText: CInt = 0x1001
        guard let certificate = ssl.newCertificate(), ssl.setVersion(certificate, version3) == 1,
            ssl.setInteger(ssl.serialNumber(certificate), Int.random(in: 1...Int.max)) == 1,
            ssl.setTimeFromNow(ssl.notBefore(certificate), -day) != nil,
            ssl.setTimeFromNow(ssl.notAfter(certificate), 7 * day) != nil, ssl.setPublicKey(certificate, key) == 1,
            ssl.addToName(ssl.subjectName(certificate), "CN", asciiText, name, -1, -1, 0) == 1,
            ssl.setIssuerName(certificate, ssl.subjectName(issuer ?? certificate)) == 1
        else { throw failure }
        try add(extensions, to: certificate, issuer: issuer ?? certificate, ssl)
        guard ssl.sign(certificate, signingKey, ssl.sha256()) > 0 else { throw failure }
        return certificate
    }

    private static func add(
        _ extensions: KeyValuePairs<String, String>, to certificate: OpaquePointer, issuer: OpaquePointer,
        _ ssl: OpenSSL
    ) throws {
        // Room for an `X509V3_CTX`, which is seven or eight words.
        var memory = [Int](repeating: 0, count: 32)
        try memory.withUnsafeMutableBytes { context in
            ssl.setExtensionContext(context.baseAddress, issuer, certificate, nil, nil, 0)
            for (name, value) in extensions {
                guard let made = ssl.newExtension(nil, context.baseAddress, name, value) else { throw failure }
                defer { ssl.freeExtension(made) }
                guard ssl.addExtension(certificate, made, -1) == 1 else { throw failure }
            }
        }
    }

    private static func encoded(_ certificate: OpaquePointer, _ ssl: OpenSSL) -> [UInt8] {
        let length = max(0, Int(ssl.encode(certificate, nil)))
        return [UInt8](unsafeUninitializedCapacity: length) { bytes, count in
            var cursor = bytes.baseAddress
            count = max(0, Int(ssl.encode(certificate, &cursor)))
        }
    }
}
