/// The functions of the system's OpenSSL that a server with a throwaway certificate needs.
struct OpenSSL: Sendable {
    /// One of OpenSSL's own objects.
    typealias Handle = OpaquePointer?
    typealias Text = UnsafePointer<CChar>
    /// Is given a session and the argument that came with it. Returns 1 to go on.
    typealias CertificateChooser = @convention(c) (Handle, UnsafeMutableRawPointer?) -> CInt

    /// `OPENSSL_INIT_NO_ATEXIT`. The clean-up frees what a connection's thread may still be using as the process ends.
    private static let noCleanupAtExit: UInt64 = 0x0008_0000

    let serverMethod: @convention(c) () -> Handle
    let newContext: @convention(c) (Handle) -> Handle
    let useCertificate: @convention(c) (Handle, Handle) -> CInt
    let useKey: @convention(c) (Handle, Handle) -> CInt
    let freeContext: @convention(c) (Handle) -> Void
    let setCertificateChooser: @convention(c) (Handle, CertificateChooser, UnsafeMutableRawPointer?) -> Void
    let serverName: @convention(c) (Handle, CInt) -> Text?
    let useSessionCertificate: @convention(c) (Handle, Handle) -> CInt
    let newSession: @convention(c) (Handle) -> Handle
    let setSocket: @convention(c) (Handle, CInt) -> CInt
    let accept: @convention(c) (Handle) -> CInt
    let read: @convention(c) (Handle, UnsafeMutableRawPointer?, CInt) -> CInt
    let write: @convention(c) (Handle, UnsafeRawPointer?, CInt) -> CInt
    let shutDown: @convention(c) (Handle) -> CInt
    let freeSession: @convention(c) (Handle) -> Void
    let objectNumber: @convention(c) (Text) -> CInt
    let newKeyMaker: @convention(c) (CInt, Handle) -> Handle
    let prepareKeyMaker: @convention(c) (Handle) -> CInt
    let setKeyOption: @convention(c) (Handle, Text, Text) -> CInt
    let makeKey: @convention(c) (Handle, UnsafeMutablePointer<Handle>) -> CInt
    let freeKeyMaker: @convention(c) (Handle) -> Void
    let freeKey: @convention(c) (Handle) -> Void
    let newCertificate: @convention(c) () -> Handle
    let setVersion: @convention(c) (Handle, CLong) -> CInt
    let serialNumber: @convention(c) (Handle) -> Handle
    let setInteger: @convention(c) (Handle, CLong) -> CInt
    let notBefore: @convention(c) (Handle) -> Handle
    let notAfter: @convention(c) (Handle) -> Handle
    let setTimeFromNow: @convention(c) (Handle, CLong) -> Handle
    let setPublicKey: @convention(c) (Handle, Handle) -> CInt
    let subjectName: @convention(c) (Handle) -> Handle
    let addToName: @convention(c) (Handle, Text, CInt, Text, CInt, CInt, CInt) -> CInt
    let setIssuerName: @convention(c) (Handle, Handle) -> CInt
    let setExtensionContext: @convention(c) (UnsafeMutableRawPointer?, Handle, Handle, Handle, Handle, CInt) -> Void
    let newExtension: @convention(c) (Handle, UnsafeMutableRawPointer?, Text, Text) -> Handle
    let addExtension: @convention(c) (Handle, Handle, CInt) -> CInt
    let freeExtension: @convention(c) (Handle) -> Void
    let sha256: @convention(c) () -> Handle
    let sign: @convention(c) (Handle, Handle, Handle) -> CInt
    let encode: @convention(c) (Handle, UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>?) -> CInt
    let freeCertificate: @convention(c) (Handle) -> Void

    init() throws(SystemLibrary.Missing) {
        let library = try SystemLibrary(["libssl.so.3", "libssl.so.1.1", "libssl.so"], package: "openssl")
        let start: @convention(c) (UInt64, Handle) -> CInt = try library.function("OPENSSL_init_ssl")
        _ = start(Self.noCleanupAtExit, nil)
        serverMethod = try library.function("TLS_server_method")
        newContext = try library.function("SSL_CTX_new")
        useCertificate = try library.function("SSL_CTX_use_certificate")
        useKey = try library.function("SSL_CTX_use_PrivateKey")
        freeContext = try library.function("SSL_CTX_free")
        setCertificateChooser = try library.function("SSL_CTX_set_cert_cb")
        serverName = try library.function("SSL_get_servername")
        useSessionCertificate = try library.function("SSL_use_certificate")
        newSession = try library.function("SSL_new")
        setSocket = try library.function("SSL_set_fd")
        accept = try library.function("SSL_accept")
        read = try library.function("SSL_read")
        write = try library.function("SSL_write")
        shutDown = try library.function("SSL_shutdown")
        freeSession = try library.function("SSL_free")
        objectNumber = try library.function("OBJ_sn2nid")
        newKeyMaker = try library.function("EVP_PKEY_CTX_new_id")
        prepareKeyMaker = try library.function("EVP_PKEY_keygen_init")
        setKeyOption = try library.function("EVP_PKEY_CTX_ctrl_str")
        makeKey = try library.function("EVP_PKEY_keygen")
        freeKeyMaker = try library.function("EVP_PKEY_CTX_free")
        freeKey = try library.function("EVP_PKEY_free")
        newCertificate = try library.function("X509_new")
        setVersion = try library.function("X509_set_version")
        serialNumber = try library.function("X509_get_serialNumber")
        setInteger = try library.function("ASN1_INTEGER_set")
        notBefore = try library.function("X509_getm_notBefore")
        notAfter = try library.function("X509_getm_notAfter")
        setTimeFromNow = try library.function("X509_gmtime_adj")
        setPublicKey = try library.function("X509_set_pubkey")
        subjectName = try library.function("X509_get_subject_name")
        addToName = try library.function("X509_NAME_add_entry_by_txt")
        setIssuerName = try library.function("X509_set_issuer_name")
        setExtensionContext = try library.function("X509V3_set_ctx")
        newExtension = try library.function("X509V3_EXT_conf")
        addExtension = try library.function("X509_add_ext")
        freeExtension = try library.function("X509_EXTENSION_free")
        sha256 = try library.function("EVP_sha256")
        sign = try library.function("X509_sign")
        encode = try library.function("i2d_X509")
        freeCertificate = try library.function("X509_free")
    }
}
