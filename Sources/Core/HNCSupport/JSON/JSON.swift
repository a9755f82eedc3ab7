import Foundation

/// Any JSON value.
package enum JSON: Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([String: JSON])
    /// A small object as it is read. Rows share their keys, and so take a fraction of a dictionary's memory.
    case row(keys: [String], values: [JSON])

    /// Parses JSON5, which allows comments and trailing commas, or with `strict` only JSON.
    package init(parsing bytes: some Sequence<UInt8>, strict: Bool = false) throws {
        var reader = JSONReader(isStrict: strict)
        self = try reader.value(in: Array(bytes)[...])
    }

    package init(file: String, limit: Int = Files.sizeLimit, of what: String = "file") throws {
        let text = try Files.text(file, limit: limit, of: what)
        var reader = JSONReader(isStrict: false)
        do {
            self = try reader.value(in: Array(text.utf8)[...])
        } catch {
            throw InputError(file: file, "line \(reader.line): \(error)")
        }
    }

    package init(encoding value: some Encodable) throws {
        try self.init(parsing: JSONEncoder().encode(value), strict: true)
    }

    /// JSON that is the same on every run.
    package static func text(_ value: some Encodable, pretty: Bool = true) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes, pretty ? .prettyPrinted : []]
        return String(decoding: try encoder.encode(value), as: UTF8.self) + (pretty ? "\n" : "")
    }

    /// Reads a file that hncontract wrote, and refuses one from a later release.
    package static func stored<Value: Decodable>(_ type: Value.Type, at path: String, version: Int) throws -> Value {
        let json = try JSON(file: path)
        try requireVersion(json["version"]?.integer, atMost: version, in: path)
        do {
            return try JSONDecoder().decode(type, from: JSONEncoder().encode(json))
        } catch DecodingError.keyNotFound(let key, _) {
            throw InputError(file: path, "the key \"\(key.stringValue)\" is missing")
        } catch DecodingError.typeMismatch(_, let context), DecodingError.valueNotFound(_, let context),
            DecodingError.dataCorrupted(let context)
        {
            let place = context.codingPath.map(\.stringValue).joined(separator: ".")
            throw InputError(file: path, "\"\(place)\" has a value of the wrong kind")
        }
    }

    package static func requireVersion(_ found: Int?, atMost known: Int, in path: String) throws {
        guard let found, found >= 1 else {
            throw InputError(file: path, "it has no format version (a whole number, such as 1)")
        }
        guard found <= known else {
            throw InputError(
                file: path, "it has format version \(found), and this release reads \(known); upgrade hncontract")
        }
    }

    package subscript(key: String) -> JSON? {
        guard case .row(let keys, let values) = self else { return object?[key] }
        return keys.firstIndex(of: key).map { position in values[position] }
    }

    package var object: [String: JSON]? {
        switch self {
        case .object(let members): members
        case .row(let keys, let values): Dictionary(uniqueKeysWithValues: zip(keys, values))
        default: nil
        }
    }

    /// An object's keys and values, in no fixed order. It is cheaper than `object`.
    package var members: (keys: [String], values: [JSON])? {
        switch self {
        case .object(let members): (Array(members.keys), Array(members.values))
        case .row(let keys, let values): (keys, values)
        default: nil
        }
    }

    package var array: [JSON]? { if case .array(let value) = self { value } else { nil } }
    package var string: String? { if case .string(let value) = self { value } else { nil } }
    package var number: Double? { if case .number(let value) = self { value } else { nil } }
    package var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
    package var integer: Int? { number.flatMap(Int.init(exactly:)) }

    /// The value on one short line, for a message.
    package var summary: String { ((try? JSON.text(self, pretty: false)) ?? "?").clipped(to: 100) }
}

extension JSON: Equatable {
    package static func == (left: JSON, right: JSON) -> Bool {
        switch (left, right) {
        case (.null, .null): true
        case (.bool(let left), .bool(let right)): left == right
        case (.number(let left), .number(let right)): left == right
        case (.string(let left), .string(let right)): left == right
        case (.array(let left), .array(let right)): left == right
        case (.row(let keys, let left), .row(let otherKeys, let right)) where keys == otherKeys: left == right
        case (.object, .object), (.object, .row), (.row, .object), (.row, .row): left.object == right.object
        default: false
        }
    }
}

extension JSON: Encodable {
    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .bool(let value): try container.encode(value)
        case .number(let value): try container.encode(value)
        case .string(let value): try container.encode(value)
        case .array(let value): try container.encode(value)
        case .object, .row: try container.encode(object)
        }
    }
}

extension JSON: ExpressibleByStringInterpolation, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    package init(stringLiteral value: String) { self = .string(value) }
    package init(arrayLiteral elements: JSON...) { self = .array(elements) }
    package init(dictionaryLiteral elements: (String, JSON)...) { self = .object(Dictionary(elements) { $1 }) }
    package init(_ value: Int) { self = .number(Double(value)) }
}
