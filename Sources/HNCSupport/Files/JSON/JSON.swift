import Foundation

/// Any JSON value.
package enum JSON: Sendable, Equatable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    case object(Members)

    /// An object's keys and values. The rows of a list share their `positions`, and so take a fraction of the memory
    /// that a dictionary for each would.
    package struct Members: Sendable, Equatable {
        package let positions: [String: Int]
        package var values: [JSON]

        package init(positions: [String: Int], values: [JSON]) {
            self.positions = positions
            self.values = values
        }

        subscript(key: String) -> JSON? { positions[key].map { values[$0] } }

        package static func == (left: Members, right: Members) -> Bool {
            left.values.count == right.values.count
                && left.positions.allSatisfy { key, position in left.values[position] == right[key] }
        }
    }

    package static func object(_ members: [String: JSON]) -> JSON {
        let positions = Dictionary(uniqueKeysWithValues: zip(members.keys, 0...))
        return .object(Members(positions: positions, values: Array(members.values)))
    }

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

    /// A list of texts on one line, as a person would type it.
    package static func line(listing texts: [String]) throws -> String {
        "[\(try texts.map { try text($0, pretty: false) }.joined(separator: ", "))]"
    }

    /// Reads a file that hncontract wrote, and refuses one from a later release. `migrate` brings an earlier one up to date.
    package static func stored<Value: Decodable>(
        _ type: Value.Type, at path: String, version: Int, migrate: (JSON) -> JSON = { $0 }
    ) throws -> Value {
        try Stack.withRoom {
            let json = try JSON(file: path)
            try requireVersion(json["version"]?.integer, atMost: version, in: path)
            return try migrate(json).decoded(as: type, from: path)
        }
    }

    /// - Parameter path: What an error calls its source.
    package func decoded<Value: Decodable>(as type: Value.Type, from path: String) throws -> Value {
        do {
            return try JSONDecoder().decode(type, from: JSONEncoder().encode(self))
        } catch DecodingError.keyNotFound(let key, _) {
            throw InputError(file: path, "the key \"\(key.stringValue)\" is missing")
        } catch DecodingError.typeMismatch(_, let context), DecodingError.valueNotFound(_, let context),
            DecodingError.dataCorrupted(let context)
        {
            let place = context.codingPath.map { $0.intValue.map(String.init) ?? $0.stringValue }.joined(
                separator: ".")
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

    package subscript(key: String) -> JSON? { members?[key] }

    package var object: [String: JSON]? {
        members.map { members in members.positions.mapValues { members.values[$0] } }
    }

    /// It is cheaper than `object`.
    package var members: Members? { if case .object(let value) = self { value } else { nil } }
    package var array: [JSON]? { if case .array(let value) = self { value } else { nil } }
    package var string: String? { if case .string(let value) = self { value } else { nil } }
    package var number: Double? { if case .number(let value) = self { value } else { nil } }
    package var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
    package var integer: Int? { number.flatMap(Int.init(exactly:)) }

    /// The value on one short line, for a message.
    package var summary: String {
        Secrets.masking(quote: (try? JSON.text(self, pretty: false)) ?? "?").clipped(to: 100)
    }
}

extension JSON: Codable {
    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .null
        } else if let value = try? container.decode(Bool.self) {
            self = .bool(value)
        } else if let value = try? container.decode(Double.self) {
            self = .number(value)
        } else if let value = try? container.decode(String.self) {
            self = .string(value)
        } else if let value = try? container.decode([JSON].self) {
            self = .array(value)
        } else {
            self = .object(try container.decode([String: JSON].self))
        }
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .bool(let value): try container.encode(value)
        case .number(let value): try container.encode(value)
        case .string(let value): try container.encode(value)
        case .array(let value): try container.encode(value)
        case .object: try container.encode(object)
        }
    }
}

extension JSON: ExpressibleByStringInterpolation, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    package init(stringLiteral value: String) { self = .string(value) }
    package init(arrayLiteral elements: JSON...) { self = .array(elements) }
    package init(dictionaryLiteral elements: (String, JSON)...) { self = .object(Dictionary(elements) { $1 }) }
    package init(_ value: Int) { self = .number(Double(value)) }
}
