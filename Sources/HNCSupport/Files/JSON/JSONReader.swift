/// Reads JSON or JSON5. Foundation's decoder takes 25 times a text's size in memory, keeps one of two equal keys in
/// silence, and on Linux does not say where a fault is.
package struct JSONReader {
    private static let nestingLimit = 512
    private static let valueLimit = 5_000_000

    private let isStrict: Bool
    private var text = JSONText([], isStrict: true)
    private var valueCount = 0
    /// The keys of the latest object at each depth, which the next is likely to have too.
    private var latest: [(keys: [String], positions: [String: Int])] = []

    package init(isStrict: Bool) { self.isStrict = isStrict }

    /// Where it has come to, from 1.
    var line: Int { text.line }

    /// For a message about a fault.
    package var place: String { "line \(text.line), column \(text.column)" }

    /// The one value that these bytes hold.
    package mutating func value(in bytes: ArraySlice<UInt8>) throws -> JSON {
        text = JSONText(bytes, isStrict: isStrict)
        let value = try value(depth: 0)
        guard text.next() == nil else { throw JSONText.fault }
        return value
    }

    private mutating func value(depth: Int) throws -> JSON {
        valueCount += 1
        guard valueCount <= Self.valueLimit else { throw InputError("over the limit of 5,000,000 JSON values") }
        guard depth <= Self.nestingLimit else {
            throw InputError("over the limit of \(Self.nestingLimit) levels of JSON")
        }
        if text.take("{") { return try object(depth: depth) }
        if text.take("[") { return try array(depth: depth) }
        return try text.isAtString() ? .string(text.string()) : text.literal()
    }

    private mutating func array(depth: Int) throws -> JSON {
        var items: [JSON] = []
        while !text.take("]") {
            items.append(try value(depth: depth + 1))
            try text.endItem(before: "]")
        }
        return .array(items)
    }

    private mutating func object(depth: Int) throws -> JSON {
        while latest.count <= depth { latest.append(([], [:])) }
        var keys: [String] = []
        var values: [JSON] = []
        keys.reserveCapacity(latest[depth].keys.count)
        values.reserveCapacity(latest[depth].keys.count)
        while !text.take("}") {
            keys.append(try text.key())
            values.append(try value(depth: depth + 1))
            try text.endItem(before: "}")
        }
        if keys != latest[depth].keys { latest[depth] = (keys, try Self.positions(of: keys)) }
        return .object(JSON.Members(positions: latest[depth].positions, values: values))
    }

    private static func positions(of keys: [String]) throws -> [String: Int] {
        try Dictionary(zip(keys, 0...)) { first, _ in
            throw InputError("ambiguous: the key \"\(keys[first].clipped(to: 100))\" stands twice in one object")
        }
    }
}

/// Where things stand in the text, for an edit that keeps comments and layout.
extension JSONReader {
    /// An object or a list.
    package struct Container {
        /// The offset after its opening bracket.
        package let start: Int
        package fileprivate(set) var items: [Item] = []
    }

    package struct Item {
        package let key: String?
        package let value: JSON
        /// The offset of its key, or of its value if it has none.
        package let start: Int
        /// The bytes of the value.
        package let range: Range<Int>
        /// The offset of the comma after it.
        package let comma: Int?
    }

    /// Nil if these keys lead to no object or list.
    package mutating func container(at keys: [String], in bytes: [UInt8]) throws -> Container? {
        var found = try container(in: bytes[...])
        for key in keys {
            guard let member = found?.items.first(where: { $0.key == key }) else { return nil }
            found = try container(in: bytes[member.range])
        }
        return found
    }

    private mutating func container(in bytes: ArraySlice<UInt8>) throws -> Container? {
        text = JSONText(bytes, isStrict: isStrict)
        let isObject = text.take("{")
        guard isObject || text.take("[") else { return nil }
        let closing: Unicode.Scalar = isObject ? "}" : "]"
        var container = Container(start: text.offset)
        while !text.take(closing) {
            _ = text.next()
            let itemStart = text.offset
            let key = isObject ? try text.key() : nil
            _ = text.next()
            let start = text.offset
            let value = try value(depth: 1)
            let range = start..<text.offset
            let comma = text.next() == "," ? text.offset : nil
            try text.endItem(before: closing)
            container.items.append(Item(key: key, value: value, start: itemStart, range: range, comma: comma))
        }
        return container
    }
}
