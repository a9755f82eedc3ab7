import Foundation
import HNCSupport

/// Unpacks a file with the system's zlib.
enum GzipFile {
    static let header = Data([0x1F, 0x8B])
    private static let pieceSize = 1 << 16

    /// Of a file that was never closed, it gives what had been written.
    /// - Throws: If the file is spoiled, or unpacks to more than `limit` bytes.
    static func content(at path: String, limit: Int) throws -> Data {
        let zlib = try SystemLibrary(["libz.so.1", "libz.dylib"], package: "zlib1g")
        let open: @convention(c) (UnsafePointer<CChar>, UnsafePointer<CChar>) -> OpaquePointer? = try zlib.function(
            "gzopen")
        let read: @convention(c) (OpaquePointer, UnsafeMutableRawPointer, CUnsignedInt) -> CInt = try zlib.function(
            "gzread")
        let close: @convention(c) (OpaquePointer) -> CInt = try zlib.function("gzclose")
        guard let file = open(path, "rb") else { throw InputError(file: path, "zlib cannot open it") }
        defer { _ = close(file) }
        var content = Data()
        var piece = [UInt8](repeating: 0, count: pieceSize)
        while content.count <= limit {
            let count = Int(read(file, &piece, CUnsignedInt(pieceSize)))
            guard count >= 0 else { throw InputError(file: path, "zlib cannot unpack it") }
            guard count > 0 else { return content }
            content.append(contentsOf: piece[..<count])
        }
        throw InputError(file: path, "it unpacks to more than the limit")
    }
}
