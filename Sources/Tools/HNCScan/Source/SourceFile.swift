import HNCBytes
import HNCFiles
import HNCSystem
import HNCText

/// A source file's bytes, with what its path says about it.
struct SourceFile: Sendable {
    /// Both count from 1. A column counts Unicode scalars.
    struct Position: Sendable {
        let line: Int
        let column: Int
    }

    private static let sizeLimit = 8 << 20

    let entry: SourceListing.Entry
    let bytes: [UInt8]
    private let lineStarts: Lazy<[Int]>

    init(_ entry: SourceListing.Entry) throws {
        let bytes = try Files.read(entry.path, limit: Self.sizeLimit, of: "source file")
        guard !bytes.starts(with: [0xFF, 0xFE]), !bytes.starts(with: [0xFE, 0xFF]) else {
            throw InputError(file: entry.path, "it is UTF-16; save it with the UTF-8 encoding")
        }
        self.init(entry, bytes: bytes)
    }

    init(_ entry: SourceListing.Entry, bytes: [UInt8]) {
        self.entry = entry
        self.bytes = bytes
        lineStarts = Lazy { Self.lineStarts(in: bytes) }
    }

    var path: String { entry.path }

    /// Where the tests start, in a file that has both. Rust keeps them at the end.
    var startOfTests: Int {
        guard !TestCode.isLikely(file: entry.innerPath) else { return 0 }
        guard path.hasSuffix(".rs") else { return bytes.count }
        return bytes.offset(of: Array("mod tests {".utf8)) ?? bytes.count
    }

    func line(at offset: Int) -> Int { lineStarts.value.partitionPoint { start in start > offset } }

    func position(of offset: Int) -> Position {
        let line = line(at: offset)
        let before = bytes[lineStarts.value[line - 1]..<offset]
        return Position(line: line, column: before.count { byte in byte & 0xC0 != 0x80 } + 1)
    }

    private static func lineStarts(in bytes: [UInt8]) -> [Int] {
        var starts = [bytes.byteOrderMarkLength]
        for offset in bytes.indices where bytes[offset].endsLine {
            if bytes[offset] == .newline || bytes[at: offset + 1] != .newline { starts.append(offset + 1) }
        }
        return starts
    }
}
