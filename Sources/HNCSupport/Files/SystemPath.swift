/// File names are bytes and need not be UTF-8. Such bytes travel in a `String` as private-use characters.
enum SystemPath {
    private static let escapes: ClosedRange<UInt32> = 0x10FE80...0x10FEFF

    static func name(_ raw: UnsafePointer<CChar>) -> String {
        if let name = String(validatingCString: raw) { return name }
        let bytes = (0...).lazy.map { UInt32(UInt8(truncatingIfNeeded: raw[$0])) }.prefix { $0 != 0 }
        return String(String.UnicodeScalarView(bytes.compactMap { Unicode.Scalar($0 < 0x80 ? $0 : 0x10FE00 + $0) }))
    }

    static func with<Result>(_ path: String, _ body: (UnsafePointer<CChar>) -> Result) -> Result {
        guard path.utf8.contains(0xF4) else { return path.withCString(body) }
        let bytes = path.unicodeScalars.flatMap {
            escapes.contains($0.value) ? [UInt8($0.value & 0xFF)] : Array($0.utf8)
        }
        return body(bytes.map { CChar(truncatingIfNeeded: $0) } + [0])
    }
}
