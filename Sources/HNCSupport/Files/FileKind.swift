/// A kind of file that hncontract writes among the user's own, such as a golden. A name proves nothing, so a file is
/// replaced or deleted only if its content shows it to be of its kind.
package struct FileKind: Sendable {
    /// What a message calls such a file.
    package let name: String
    private let isShown: @Sendable (_ text: String) -> Bool

    /// - Parameters:
    ///   - name: What a message calls such a file.
    ///   - isShown: Gets a text with LF for its line ends, and without a byte-order mark or a merge conflict.
    package init(_ name: String, shownBy isShown: @escaping @Sendable (_ text: String) -> Bool) {
        self.name = name
        self.isShown = isShown
    }

    /// A JSON object that always has `keys`, and may have `others`.
    package init(_ name: String, keys: Set<String>, others: Set<String>) {
        self.init(name) { JSONOutline($0).fits(keys: keys, others: others) }
    }

    /// A file of any of these kinds.
    package init(_ name: String, anyOf kinds: [FileKind]) {
        self.init(name) { text in kinds.contains { $0.isShown(text) } }
    }

    package func isShown(by text: String) -> Bool { MergeConflict.sides(of: text).contains(where: isShown) }

    /// True for a file that we wrote, even if it has been edited, cut short or badly merged since.
    package func includes(_ path: String) -> Bool { Self.text(at: path).map(isShown(by:)) ?? false }

    /// True if nothing of the user's would be lost by writing here.
    package func hasRoom(at path: String) -> Bool {
        guard !Files.isFolder(path) else { return false }
        guard Files.hasContent(path), Files.openDescriptor(named: path) == nil else { return true }
        guard let text = Self.text(at: path) else { return false }
        return Self.isBlank(text) || isShown(by: text)
    }

    /// Why the file at this path is left alone, and the way out.
    package var objection: String {
        "it is no \(name) that hncontract wrote, so it is left as it is; move or delete it, or choose another path"
    }

    package func requireRoom(at path: String) throws {
        guard hasRoom(at: path) else { throw InputError(file: path, objection) }
    }

    /// Also throws for JSON from a later release, which is never replaced either.
    package func requireRoom(at path: String, knownVersion: Int) throws {
        let version = Stack.withRoom { Self.text(at: path).flatMap { try? JSON(parsing: $0.utf8)["version"]?.integer } }
        if let version, version > knownVersion { try JSON.requireVersion(version, atMost: knownVersion, in: path) }
        try requireRoom(at: path)
    }

    package func write(_ bytes: some Sequence<UInt8>, to path: String) throws {
        try requireRoom(at: path)
        try Files.write(bytes, to: path)
    }

    /// A crash may leave only zeros, or the first bracket.
    private static func isBlank(_ text: String) -> Bool {
        let signs = text.utf8.lazy.filter { $0 > UInt8(ascii: " ") }
        return signs.isEmpty || signs.elementsEqual("{".utf8)
    }

    /// Unlike `Files.text`, it also reads a file that was cut inside a character.
    private static func text(at path: String) -> String? {
        guard Files.hasContent(path), let bytes = try? Files.peek(path) else { return nil }
        return String(decoding: bytes.dropFirst(bytes.byteOrderMarkLength), as: UTF8.self).withUnixLineEnds
    }
}
