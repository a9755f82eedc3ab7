import HNCBytes
import HNCSupport

/// The only list from which Chromium takes further authorities. The NSS that the browser needs anyway writes it.
enum NSSDatabase {
    private typealias Handle = OpaquePointer?
    private typealias Text = UnsafePointer<CChar>?

    /// Under the home. Newer browsers have another place, but prefer this one if it is there.
    static let place = ".pki/nssdb"
    private static let fileNames = ["cert9.db", "key4.db"]
    /// NSS has one database open in a process.
    private static let turn = Locked(())

    /// By name, the files of a database that trusts one authority.
    /// - Parameters:
    ///   - certificate: As DER.
    ///   - folder: For the work, and not yet made.
    /// - Returns: Their bytes.
    /// - Throws: If the system has no NSS, or that fails.
    static func files(trusting certificate: [UInt8], in folder: String) throws -> [String: [UInt8]] {
        let nss = try SystemLibrary(["libnss3.so"], package: "libnss3")
        let open: @convention(c) (Text) -> CInt = try nss.function("NSS_InitReadWrite")
        let close: @convention(c) () -> CInt = try nss.function("NSS_Shutdown")
        try Scratch.makeFolders(folder)
        try turn.withLock { _ in
            guard open("sql:" + folder) == 0 else { throw failure }
            defer { _ = close() }
            try add(certificate, by: nss)
        }
        return Dictionary(uniqueKeysWithValues: try fileNames.map { ($0, try Files.read(Paths.join(folder, $0))) })
    }

    private static let failure = InputError("the system's NSS could not store a certificate")

    private static func add(_ bytes: [UInt8], by nss: SystemLibrary) throws {
        let ownSlot: @convention(c) () -> Handle = try nss.function("PK11_GetInternalKeySlot")
        let setPassword: @convention(c) (Handle, Text, Text) -> CInt = try nss.function("PK11_InitPin")
        let freeSlot: @convention(c) (Handle) -> Void = try nss.function("PK11_FreeSlot")
        let database: @convention(c) () -> Handle = try nss.function("CERT_GetDefaultCertDB")
        let decode: @convention(c) (Handle, UnsafeRawPointer, Text, CInt, CInt) -> Handle = try nss.function(
            "CERT_NewTempCertificate")
        let store: @convention(c) (Handle, Handle, CUnsignedLong, Text, CInt) -> CInt = try nss.function(
            "PK11_ImportCert")
        let readTrust: @convention(c) (UnsafeMutableRawPointer, Text) -> CInt = try nss.function(
            "CERT_DecodeTrustString")
        let setTrust: @convention(c) (Handle, Handle, UnsafeRawPointer) -> CInt = try nss.function(
            "CERT_ChangeCertTrust")
        let free: @convention(c) (Handle) -> Void = try nss.function("CERT_DestroyCertificate")

        guard let slot = ownSlot() else { throw failure }
        defer { freeSlot(slot) }
        // A `SECItem` is three words: its type, its bytes and their count.
        let decoded = bytes.withUnsafeBytes {
            decode(database(), [0, Int(bitPattern: $0.baseAddress), $0.count], nil, 0, 1)
        }
        guard let certificate = decoded else { throw failure }
        defer { free(certificate) }
        // Room for a `CERTCertTrust`. "C" lets it vouch for servers.
        var trust = [CUnsignedInt](repeating: 0, count: 3)
        guard setPassword(slot, nil, "") == 0, store(slot, certificate, 0, "hncontract", 0) == 0,
            readTrust(&trust, "C,,") == 0, setTrust(database(), certificate, trust) == 0
        else { throw failure }
    }
}
