/// A pattern for names and paths: `*` and `?` within a name, and `**` for any folders.
package struct Glob: Sendable, CustomStringConvertible {
    package typealias Part = ArraySlice<UInt8>

    private static let anyFolders = Part("**".utf8)

    package let description: String
    private let parts: [Part]

    /// A pattern for one name.
    package init(name: String) {
        description = name
        parts = [Part(name.utf8)]
    }

    /// A pattern for files, relative to a root. `*View.swift` matches in any folder, and a folder stands for all in it,
    /// even one called `GRDB.swift`.
    package init(path: String) {
        description = path
        let written = Self.parts(of: path).filter { !$0.elementsEqual(".".utf8) }
        let isFile = path.hasSuffix(".swift")
        parts = (isFile && written.count == 1 ? [Self.anyFolders] : []) + written + [Self.anyFolders]
    }

    package static func parts(of path: String) -> [Part] { Array(path.utf8).split(separator: UInt8(ascii: "/")) }

    package func matches(name: String) -> Bool {
        var name = name
        return name.withUTF8 { matches(bytes: $0) }
    }

    package func matches(bytes name: UnsafeBufferPointer<UInt8>) -> Bool { Self.matches(parts[0], name) }

    package func matches(_ path: [Part]) -> Bool {
        Self.match(
            parts.count, path.count, isStar: { parts[$0] == Self.anyFolders },
            length: { part, name in path[name].withUnsafeBufferPointer { Self.matches(parts[part], $0) } ? 1 : nil })
    }

    /// The folder that the last single `*` of a path pattern stands for, such as `Features/Feed` for `Features/*`.
    package func unit(of path: [Part]) -> String? {
        // The last `**`, and a file's name before it, stand for no folder of the file.
        let folders = parts.dropLast(description.hasSuffix(".swift") ? 2 : 1)
        guard let last = folders.lastIndex(where: { $0 != Self.anyFolders && $0.contains(UInt8(ascii: "*")) })
        else { return nil }
        let leading = Glob(description: description, parts: Array(parts[...last]))
        let count = path.indices.first { leading.matches(Array(path[..<$0])) }
        return count.map { String(decoding: Array(path[..<$0].joined(separator: "/".utf8)), as: UTF8.self) }
    }

    /// A path pattern as a name: `Domain` for `**/Domain/**`.
    package var withoutAnyFolders: String {
        parts.filter { $0 != Self.anyFolders }.map { String(decoding: $0, as: UTF8.self) }.joined(separator: "/")
    }

    private init(description: String, parts: [Part]) {
        self.description = description
        self.parts = parts
    }

    private static func matches(_ pattern: Part, _ name: UnsafeBufferPointer<UInt8>) -> Bool {
        pattern.withUnsafeBufferPointer { pattern in
            match(
                pattern.count, name.count, isStar: { pattern[$0] == UInt8(ascii: "*") },
                length: { step, position in
                    guard pattern[step] == UInt8(ascii: "?") else { return pattern[step] == name[position] ? 1 : nil }
                    return 1 + name[(position + 1)...].prefix { $0 & 0xC0 == 0x80 }.count
                })
        }
    }

    /// Only the latest star is ever retried, so the cost is at most the product of the two lengths.
    /// `length` tells how much a step of the pattern takes at a position, or nil if it does not match there.
    @inline(__always)
    private static func match(_ patternCount: Int, _ count: Int, isStar: (Int) -> Bool, length: (Int, Int) -> Int?)
        -> Bool
    {
        var step = 0
        var position = 0
        var star: (step: Int, position: Int)?
        while position < count {
            if step < patternCount, isStar(step) {
                star = (step, position)
                step += 1
            } else if step < patternCount, let taken = length(step, position) {
                step += 1
                position += taken
            } else if let latest = star {
                star = (latest.step, latest.position + 1)
                step = latest.step + 1
                position = latest.position + 1
            } else {
                return false
            }
        }
        return (step..<patternCount).allSatisfy(isStar)
    }
}
