import HNCSupport

/// A throwaway certificate authority, and a server's certificate that it has signed. The system's OpenSSL does all the
/// cryptography, and the keys never leave its memory.
package final class TLSIdentity: Sendable {
    private typealias Pointer = Int

    /// The authority's certificate, which a client must trust, as DER.
    package let authority: [UInt8]
    private let ssl: SystemLibrary
    private let context: Pointer

    package init(hosts: [String]) throws {
        let ssl = try SystemLibrary(["libssl.so.3", "libssl.so.1.1", "libssl.so"], package: "openssl")
        let (authorityKey, serverKey) = (Self.key(ssl), Self.key(ssl))
        let authority = try Self.certificate(
            ssl, for: "hncontract throwaway authority", key: authorityKey, issuer: nil, signingKey: authorityKey,
            extensions: [
                "basicConstraints": "critical,CA:TRUE", "keyUsage": "critical,keyCertSign,cRLSign",
                "subjectKeyIdentifier": "hash",
            ])
        let server = try Self.certificate(
            ssl, for: hosts[0], key: serverKey, issuer: authority, signingKey: authorityKey,
            extensions: [
                "keyUsage": "critical,digitalSignature", "extendedKeyUsage": "serverAuth",
                "authorityKeyIdentifier": "keyid",
                "subjectAltName": hosts.map { host in "DNS:" + host }.joined(separator: ","),
            ])
        self.ssl = ssl
        self.authority = Self.encoded(authority, ssl)
        context = ssl("SSL_CTX_new", ssl("TLS_server_method"))
        defer {
            for key in [authorityKey, serverKey] { ssl("EVP_PKEY_free", key) }
            for certificate in [authority, server] { ssl("X509_free", certificate) }
        }
        guard context != 0, ssl.integer("SSL_CTX_use_certificate", context, server) == 1,
            ssl.integer("SSL_CTX_use_PrivateKey", context, serverKey) == 1
        else { throw Self.failure }
    }

    deinit { ssl("SSL_CTX_free", context) }

    /// Nil if the client breaks off the handshake, as one does that does not trust the authority.
    func session(on socket: Int32) -> TLSSession? {
        let session = TLSSession(ssl: ssl, handle: ssl("SSL_new", context))
        guard session.handle != 0 else { return nil }
        if ssl.integer("SSL_set_fd", session.handle, Int(socket)) == 1, ssl.integer("SSL_accept", session.handle) == 1 {
            return session
        }
        ssl("SSL_free", session.handle)
        return nil
    }

    private static let failure = InputError(
        "the system's OpenSSL could not make a certificate; it must be 1.1.1 or later")

    /// On the curve P-256, which takes no time to make and which every client has.
    private static func key(_ ssl: SystemLibrary) -> Pointer {
        let maker = ssl(
            "EVP_PKEY_CTX_new_id", "id-ecPublicKey".withAddress { name in Int(ssl.integer("OBJ_sn2nid", name)) }, 0)
        guard maker != 0 else { return 0 }
        defer { ssl("EVP_PKEY_CTX_free", maker) }
        ssl("EVP_PKEY_keygen_init", maker)
        "ec_paramgen_curve".withAddress { option in
            "P-256".withAddress { curve in _ = ssl("EVP_PKEY_CTX_ctrl_str", maker, option, curve) }
        }
        var key: Pointer = 0
        withUnsafeMutablePointer(to: &key) { key in _ = ssl("EVP_PKEY_keygen", maker, Int(bitPattern: key)) }
        return key
    }

    /// It is valid from a day ago for a week. Without an issuer it signs itself.
    private static func certificate(
        _ ssl: SystemLibrary, for name: String, key: Pointer, issuer: Pointer?, signingKey: Pointer,
        extensions: KeyValuePairs<String, String>
    ) throws -> Pointer {
        let (version3, asciiText) = (2, 0x1001)
        let certificate = ssl("X509_new")
        guard certificate != 0, key != 0, signingKey != 0 else { throw failure }
        ssl("X509_set_version", certificate, version3)
        ssl("ASN1_INTEGER_set", ssl("X509_get_serialNumber", certificate), Int.random(in: 1...Int.max))
        ssl("X509_gmtime_adj", ssl("X509_getm_notBefore", certificate), -86_400)
        ssl("X509_gmtime_adj", ssl("X509_getm_notAfter", certificate), 7 * 86_400)
        ssl("X509_set_pubkey", certificate, key)
        let subject = ssl("X509_get_subject_name", certificate)
        "CN".withAddress { field in
            name.withAddress { name in _ = ssl("X509_NAME_add_entry_by_txt", subject, field, asciiText, name, -1, -1, 0)
            }
        }
        ssl("X509_set_issuer_name", certificate, ssl("X509_get_subject_name", issuer ?? certificate))

        // Room for an `X509V3_CTX`, which is seven or eight words.
        var room = [Int](repeating: 0, count: 32)
        try room.withUnsafeMutableBytes { room in
            let setting = Int(bitPattern: room.baseAddress)
            ssl("X509V3_set_ctx", setting, issuer ?? certificate, certificate, 0, 0, 0)
            for (name, value) in extensions {
                let made = name.withAddress { name in
                    value.withAddress { value in ssl("X509V3_EXT_conf", 0, setting, name, value) }
                }
                guard made != 0 else { throw failure }
                ssl("X509_add_ext", certificate, made, -1)
                ssl("X509_EXTENSION_free", made)
            }
        }
        guard ssl.integer("X509_sign", certificate, signingKey, ssl("EVP_sha256")) > 0 else { throw failure }
        return certificate
    }

    private static func encoded(_ certificate: Pointer, _ ssl: SystemLibrary) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: max(0, Int(ssl.integer("i2d_X509", certificate, 0))))
        bytes.withUnsafeMutableBytes { bytes in
            var cursor = bytes.baseAddress
            withUnsafeMutablePointer(to: &cursor) { cursor in _ = ssl("i2d_X509", certificate, Int(bitPattern: cursor))
            }
        }
        return bytes
    }
}

/// One connection's encryption.
struct TLSSession {
    let ssl: SystemLibrary
    let handle: Int

    func read(into buffer: UnsafeMutableRawBufferPointer) -> Int {
        Int(ssl.integer("SSL_read", handle, Int(bitPattern: buffer.baseAddress), buffer.count))
    }

    func write(_ bytes: UnsafeRawBufferPointer) -> Int {
        Int(ssl.integer("SSL_write", handle, Int(bitPattern: bytes.baseAddress), bytes.count))
    }

    func end() {
        ssl("SSL_shutdown", handle)
        ssl("SSL_free", handle)
    }
}
