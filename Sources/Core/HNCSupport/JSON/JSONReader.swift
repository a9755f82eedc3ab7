/// Reads JSON or JSON5. Foundation's decoder takes 25 times a text's size in memory, keeps one of two equal keys in
/// silence, and on Linux does not say where a fault is.
package struct JSONReader {
    private static let nestingLimit = 512
    private static let valueLimit = 5_000_000
    /// Above this, searching an object's keys costs more than a dictionary.
    private static let rowKeyLimit = 32

    private let isStrict: Bool
    private var text = JSONText([], isStrict: true)
    private var valueCount = 0
    /// The keys of the latest object at each depth, which the next is likely to have too.
    private var latestKeys: [[String]] = []

    package init(isStrict: Bool) { self.isStrict = isStrict }

    /// Where it has come to, from 1.
    var line: Int { text.line }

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
        while latestKeys.count <= depth { latestKeys.append([]) }
        var keys: [String] = []
        var values: [JSON] = []
        keys.reserveCapacity(latestKeys[depth].count)
        values.reserveCapacity(latestKeys[depth].count)
        while !text.take("}") {
            keys.append(try text.key())
            values.append(try value(depth: depth + 1))
            try text.endItem(before: "}")
        }
        guard keys != latestKeys[depth] else { return .row(keys: latestKeys[depth], values: values) }
        var seen: Set<String> = []
        if let twice = keys.first(where: { key in !seen.insert(key).inserted }) {
            throw InputError("ambiguous: the key \"\(twice.clipped(to: 100))\" stands twice in one object")
        }
        guard keys.count <= Self.rowKeyLimit else {
            return .object(Dictionary(uniqueKeysWithValues: zip(keys, values)))
        }
        latestKeys[depth] = keys
        return .row(keys: keys, values: values)
    }
}
