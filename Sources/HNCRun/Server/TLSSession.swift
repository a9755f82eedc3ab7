/// One connection's encryption.
struct TLSSession {
    let ssl: OpenSSL
    let handle: OpaquePointer

    /// The host that the client asked for, if it named one.
    var host: String? { ssl.serverName(handle, 0).map { String(cString: $0).lowercased() } }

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
