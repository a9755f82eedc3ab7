import HNCBytes
import HNCReporting
import HNCSupport

/// A source file's bytes, with what its path says about it.
struct SourceFile: Sendable {
    /// Both count from 1. A column counts Unicode scalars.
    struct Position: Sendable {
        let line: Int
        let column: Int
    }

    private static let sizeLimit = 8 << 20
    /// Of a longer line, `text(ofLine:)` gives only the start, so that patterns stay quick on it.
    private static let lineLimit = 500
    /// A file is binary if a NUL stands among so many bytes at its start.
    private static let binaryTestLength = 1024
    /// An assignment's `=` or `:` stands among so many bytes at the start of its line.
    private static let assignmentReach = 200

    let entry: SourceListing.Entry
    let bytes: [UInt8]
    private let lineStarts: Lazy<[Int]>

    init(_ entry: SourceListing.Entry) throws {
        self.init(entry, bytes: try Files.read(entry.path, limit: Self.sizeLimit, of: "source file"))
    }

    init(_ entry: SourceListing.Entry, bytes: [UInt8]) {
        self.entry = entry
        self.bytes = bytes
        lineStarts = Lazy { Self.lineStarts(in: bytes) }
    }

    var path: String { entry.path }

    var isUTF16: Bool { bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]) }

    var isBinary: Bool { entry.language.family == .other && bytes.prefix(Self.binaryTestLength).contains(0) }

    /// A saved report of ours quotes dead selectors and old markup. Few other files have these words.
    var isOurReport: Bool {
        ["hncontract", #""verdict""#].contains(where: bytes.contains(literal:))
            && FileKind.report.isShown(by: String(decoding: bytes, as: UTF8.self))
    }

    /// Why a repair may not be written to it. Nil if it may.
    var protection: String? {
        if Files.isReadOnly(path) { return "the file is read-only" }
        let isInside = entry.isNamed || Paths.isInside(Paths.absolute(path), Paths.absolute(entry.root))
        return isInside ? nil : "a link leads to the file, which lies outside the folder that was named"
    }

    /// Where the tests start, in a file that has both. Rust keeps them at the end.
    var startOfTests: Int {
        guard !TestCode.isLikely(file: entry.innerPath) else { return 0 }
        guard path.hasSuffix(".rs") else { return bytes.count }
        return bytes.offset(of: Array("mod tests {".utf8)) ?? bytes.count
    }

    func line(at offset: Int) -> Int { lineStarts.value.partitionPoint { $0 > offset } }

    var lineCount: Int { lineStarts.value.count }

    /// Without its line break.
    func range(ofLine number: Int) -> Range<Int> {
        lineStarts.value[number - 1]..<bytes.endOfLine(from: lineStarts.value[number - 1])
    }

    func text(ofLine number: Int) -> String { bytes.text(range(ofLine: number).prefix(Self.lineLimit)) }

    /// The name to which this line gives a value before some offset: `a` in `let a: Int = …`, `b.a = …` and `a: …`.
    func assignedName(before offset: Int) -> String? { target(before: offset)?.words.last }

    /// The same, with each name of `a, _ := …` or `const [a, b] = …`.
    func assignedNames(before offset: Int) -> [String] {
        (target(before: offset) ?? "").split(separator: ",").compactMap { String($0).words.last }.filter { $0 != "_" }
    }

    private func target(before offset: Int) -> String? {
        let lead = bytes[lineStarts.value[line(at: offset) - 1]..<offset].prefix(Self.assignmentReach)
        let sign = lead.indices.first { index in
            lead[index] == UInt8(ascii: "=") && !bytes[at: index - 1].isAny(of: "=!<>")
                && !bytes[at: index + 1].isAny(of: "=>")
        }
        let colon = lead.firstIndex(of: UInt8(ascii: ":")).flatMap { colon in
            bytes.text(lead.startIndex..<colon).words.count <= 2 && bytes[at: colon - 1] != UInt8(ascii: ")")
                ? colon : nil
        }
        let isCondition = ["if", "else"].contains(bytes.text(lead.indices).words.first)
        guard let end = [sign, isCondition ? nil : colon].compactMap(\.self).min() else { return nil }
        return bytes.text(lead.startIndex..<end)
    }

    func position(of offset: Int) -> Position {
        let line = line(at: offset)
        let before = bytes[lineStarts.value[line - 1]..<offset].dropFirst(line == 1 ? bytes.byteOrderMarkLength : 0)
        return Position(line: line, column: before.count { $0 & 0xC0 != 0x80 } + 1)
    }

    private static func lineStarts(in bytes: [UInt8]) -> [Int] {
        var starts = [0]
        for offset in bytes.indices where bytes[offset].endsLine {
            if bytes[offset] == .newline || bytes[at: offset + 1] != .newline { starts.append(offset + 1) }
        }
        return starts
    }
}
