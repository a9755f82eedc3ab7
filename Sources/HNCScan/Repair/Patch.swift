import HNCBytes
import HNCSupport

/// All the repairs of one file.
package struct Patch: Sendable {
    package let path: String
    private let old: [UInt8]
    package let new: [UInt8]

    init(_ edits: [Edit], to file: SourceFile) {
        path = file.path
        old = file.bytes
        new = edits.applied(to: old)
    }

    /// The folder in which the diffs apply: the current one, unless a file lies outside it.
    package static func base(of patches: [Patch]) -> String {
        let paths = patches.map { Paths.absolute($0.path) }
        let current = Paths.absolute(".")
        guard !paths.allSatisfy({ Paths.isInside($0, current) }) else { return "." }
        return Paths.commonFolder(of: Set(paths)).flatMap { $0.isEmpty ? nil : $0 } ?? "/"
    }

    /// For `git apply` and `patch -p1`. It is in the file's own encoding.
    package func diff(from folder: String) -> [UInt8] {
        let name = Paths.relative(path, to: folder)
        let heading = "--- \(Self.quoted("a/" + name))\n+++ \(Self.quoted("b/" + name))\n"
        let hunks = UnifiedDiff.hunks(Self.lines(of: old), Self.lines(of: new))
        return Array(heading.utf8)
            + hunks.flatMap { line in line.unicodeScalars.map { UInt8($0.value) } + [.newline] }
    }

    package func apply() throws {
        guard try Files.read(path) == old else {
            throw InputError(file: path, "it changed while it was scanned; scan again")
        }
        try Files.write(new, to: path)
    }

    /// One scalar for each byte, so that no byte is lost to decoding.
    private static func lines(of bytes: [UInt8]) -> [String] {
        var lines = String(String.UnicodeScalarView(bytes.map(Unicode.Scalar.init))).lines
        if bytes.last != .newline, let last = lines.popLast() { lines.append(last + "\n\\ No newline at end of file") }
        return lines
    }

    /// As git writes a name with a space, a quote or anything but ASCII's letters and signs.
    private static func quoted(_ name: String) -> String {
        func needsEscape(_ byte: UInt8) -> Bool { !(32..<127).contains(byte) || byte.isAny(of: "\"\\") }
        let bytes = Paths.bytes(of: name)
        guard bytes.contains(where: needsEscape) else { return name.contains(" ") ? name + "\t" : name }
        let escaped = bytes.map { byte in
            needsEscape(byte) ? "\\" + String(512 + Int(byte), radix: 8).dropFirst() : String(Unicode.Scalar(byte))
        }
        return "\"\(escaped.joined())\""
    }
}
