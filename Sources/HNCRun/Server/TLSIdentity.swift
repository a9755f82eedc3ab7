import HNCSupport

/// A throwaway certificate authority, and a server's certificate that it has signed. The system's OpenSSL does all the
/// cryptography, and the keys never leave its memory.
final class TLSIdentity: Sendable {
    private static let failure = InputError(
        "the system's OpenSSL could not make a certificate; it must be 1.1.1 or later")
    private static let day = 86_400

    /// The authority's certificate, which a client must trust, as DER.
    let authority: [UInt8]
    private let ssl: OpenSSL
    /// OpenSSL lets threads share a context that is no longer changed.
    private nonisolated(unsafe) let context: OpenSSL.Handle

    init(hosts: [String]) throws {
        let ssl = try OpenSSL()
        let authorityKey = try Self.key(ssl)
        defer { ssl.freeKey(authorityKey) }
        let serverKey = try Self.key(ssl)
        defer { ssl.freeKey(serverKey) }
        let authority = try Self.certificate(
            ssl, for: "hncontract throwaway authority", key: authorityKey, issuer: nil, signingKey: authorityKey,
            extensions: [
                "basicConstraints": "critical,CA:TRUE", "keyUsage": "critical,keyCertSign,cRLSign",
                "subjectKeyIdentifier": "hash",
            ])
        defer { ssl.freeCertificate(authority) }
        let server = try Self.certificate(
            ssl, for: hosts[0], key: serverKey, issuer: authority, signingKey: authorityKey,
            extensions: [
                "keyUsage": "critical,digitalSignature", "extendedKeyUsage": "serverAuth",
                "authorityKeyIdentifier": "keyid", "subjectAltName": hosts.map { "DNS:" + $0 }.joined(separator: ","),
            ])
        defer { ssl.freeCertificate(server) }

        self.ssl = ssl
        self.authority = Self.encoded(authority, ssl)
        context = ssl.newContext(ssl.serverMethod())
        guard context != nil, ssl.useCertificate(context, server) == 1, ssl.useKey(context, serverKey) == 1 else {
            throw Self.failure
        }
    }

    deinit { ssl.freeContext(context) }

    /// Nil if the client breaks off the handshake, as one does that does not trust the authority.
    func session(on socket: Int32) -> TLSSession? {
        guard let handle = ssl.newSession(context) else { return nil }
        if ssl.setSocket(handle, socket) == 1, ssl.accept(handle) == 1 { return TLSSession(ssl: ssl, handle: handle) }
        ssl.freeSession(handle)
        return nil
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

/// One connection's encryption.
struct TLSSession {
    let ssl: OpenSSL
    let handle: OpaquePointer

    func read(into buffer: UnsafeMutableRawBufferPointer) -> Int {
        Int(ssl.read(handle, buffer.baseAddress, CInt(clamping: buffer.count)))
    }

    func write(_ bytes: UnsafeRawBufferPointer) -> Int {
        Int(ssl.write(handle, bytes.baseAddress, CInt(clamping: bytes.count)))
    }

    func end() {
        _ = ssl.shutDown(handle)
        ssl.freeSession(handle)
    }
}
