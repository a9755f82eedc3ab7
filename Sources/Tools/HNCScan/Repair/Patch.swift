import HNCBytes
import HNCFiles
import HNCText

/// The change to a file that mends one literal.
struct Edit: Sendable {
    struct Replacement: Sendable {
        let range: Range<Int>
        let bytes: [UInt8]
    }

    let replacements: [Replacement]
}

/// All the repairs of one file.
package struct Patch: Sendable {
    package let path: String
    private let old: [UInt8]
    package private(set) var new: [UInt8] = []

    init(_ edits: [Edit], to file: SourceFile) {
        path = file.path
        old = file.bytes
        var copied = 0
        let replacements = edits.flatMap(\.replacements).sorted { left, right in
            left.range.lowerBound < right.range.lowerBound
        }
        for replacement in replacements {
            new += old[copied..<replacement.range.lowerBound] + replacement.bytes
            copied = replacement.range.upperBound
        }
        new += old[copied...]
    }

    /// For `git apply` and `patch -p1`, in the current folder. It is in the file's own encoding.
    package var diff: [UInt8] {
        let name = Paths.relative(path, to: ".")
        let heading = "--- \(Self.quoted("a/" + name))\n+++ \(Self.quoted("b/" + name))\n"
        let hunks = UnifiedDiff.hunks(Self.lines(of: old), Self.lines(of: new))
        return Array(heading.utf8)
            + hunks.flatMap { line in line.unicodeScalars.map { scalar in UInt8(scalar.value) } + [.newline] }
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

    /// As git writes a name with a space, a quote or a control character.
    private static func quoted(_ name: String) -> String {
        func needsEscape(_ scalar: Unicode.Scalar) -> Bool { scalar.value < 32 || scalar == "\"" || scalar == "\\" }
        guard name.unicodeScalars.contains(where: needsEscape) else { return name.contains(" ") ? name + "\t" : name }
        let escaped = name.unicodeScalars.map { scalar in
            needsEscape(scalar) ? "\\" + String(512 + scalar.value, radix: 8).dropFirst() : String(scalar)
        }
        return "\"\(escaped.joined())\""
    }
}
