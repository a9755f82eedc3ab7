import HNCSupport

/// Edits a config as text, which keeps the user's comments and layout.
struct ConfigText {
    /// With the line ends and the byte-order mark that it had.
    private(set) var text: String
    private let path: String

    /// A file that is not there starts as an empty config.
    init(path: String) throws {
        guard !Files.exists(path) || !Files.isReadOnly(path) else { throw InputError(file: path, "it is read-only") }
        self.path = path
        text = Files.exists(path) ? String(decoding: try Files.read(path), as: UTF8.self) : "{\n  \"version\": 1\n}\n"
    }

    /// Adds keys with their values to a section, or with none to the config itself.
    mutating func insert(_ entries: String, asKeysOf section: String?) throws {
        guard try JSON(parsing: "{\(entries)}".utf8) != [:] else { return }
        if let section { try replaceNull(at: [section], with: "{}") }
        try insert(entries, intoContainerAt: section.map { [$0] } ?? [])
    }

    /// Puts items at the start of a list, which is made if it is not there.
    /// - Parameters:
    ///   - items: As text, without brackets.
    ///   - key: The list's.
    ///   - section: Nil for a list of the config itself.
    ///   - isOld: Picks the items to take out.
    /// - Throws: If there is no place for them.
    mutating func add(
        _ items: String, to key: String, of section: String?, removing isOld: (JSON) -> Bool = { _ in false }
    ) throws {
        let keys = (section.map { [$0] } ?? []) + [key]
        try replaceNull(at: keys, with: "[]")
        guard let list = try container(at: keys) else {
            let indent = section == nil ? "\n  " : "\n    "
            return try insert("\(indent)\"\(key)\": [\(items)\(indent)]", asKeysOf: section)
        }
        remove(from: list) { isOld($0.value) }
        try insert(items, intoContainerAt: keys)
    }

    /// Takes items out of a list of the config itself.
    mutating func remove(from key: String, where isOld: (JSON) -> Bool) throws {
        if let list = try container(at: [key]) { remove(from: list) { isOld($0.value) } }
    }

    /// Replaces, adds or, with nil, takes out the last of these keys. The objects that lead to it must be there.
    mutating func set(_ keys: [String], to value: String?) throws {
        let object = try container(at: keys.dropLast())
        guard let object, let member = object.items.first(where: { $0.key == keys.last }) else {
            guard let value, let key = keys.last else { return }
            let indent = "\n" + String(repeating: "  ", count: keys.count)
            return try insert("\(indent)\"\(key)\": \(value)", intoContainerAt: keys.dropLast())
        }
        guard let value else { return remove(from: object) { $0.key == keys.last } }
        var bytes = Array(text.utf8)
        bytes.replaceSubrange(member.range, with: withOwnLineEnds(value).utf8)
        text = String(decoding: bytes, as: UTF8.self)
    }

    /// The items of a list that have a comment inside them.
    func commentedItems(at keys: [String]) throws -> [JSON] {
        let bytes = Array(text.utf8)
        return try (container(at: keys)?.items ?? []).filter { item in
            // Outside a string, only a comment has a slash.
            String(decoding: bytes[item.range], as: UTF8.self).replacing(/"(?:[^"\\\n]|\\.)*"/, with: "").contains("/")
        }.map(\.value)
    }

    private func withOwnLineEnds(_ addition: String) -> String {
        text.utf8.contains(UInt8(ascii: "\r")) ? addition.replacing("\n", with: "\r\n") : addition
    }

    private func container(at keys: [String]) throws -> JSONReader.Container? {
        var reader = JSONReader(isStrict: false)
        return try reader.container(at: keys, in: Array(text.utf8))
    }

    /// A config reads null as no value.
    private mutating func replaceNull(at keys: [String], with empty: String) throws {
        let member = try container(at: keys.dropLast())?.items.first { $0.key == keys.last }
        if member?.value == .null { try set(keys, to: empty) }
    }

    /// From the end, so that the places of the others stay as they are.
    private mutating func remove(from list: JSONReader.Container, where isOld: (JSONReader.Item) -> Bool) {
        var bytes = Array(text.utf8)
        // Strict JSON allows no comma after the item that becomes the last.
        var losesComma = list.items.last?.comma == nil
        for item in list.items.reversed() {
            let isRemoved = isOld(item)
            if let comma = item.comma, isRemoved || losesComma { bytes.remove(at: comma) }
            guard isRemoved else {
                losesComma = false
                continue
            }
            // The line break before it may end a comment, and so goes only if another follows.
            let endsLine = bytes[item.range.upperBound].endsLine
            let spaceCount = endsLine ? bytes[..<item.start].reversed().prefix(while: \.isSpace).count : 0
            bytes.removeSubrange(item.start - spaceCount..<item.range.upperBound)
        }
        text = String(decoding: bytes, as: UTF8.self)
    }

    private mutating func insert(_ items: String, intoContainerAt keys: [String]) throws {
        let noPlace = InputError(file: path, "found no place in it for what was to be added")
        guard let container = try container(at: keys) else { throw noPlace }
        var addition = withOwnLineEnds(items)
        if !container.items.isEmpty, !items.trimmed.hasSuffix(",") { addition += "," }
        var bytes = Array(text.utf8)
        bytes.insert(contentsOf: addition.utf8, at: container.start)
        // A key may be there already, with a value of another kind.
        guard (try? JSON(parsing: bytes)) != nil else { throw noPlace }
        text = String(decoding: bytes, as: UTF8.self)
    }
}
