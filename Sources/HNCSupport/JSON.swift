import Foundation
import Synchronization

/// Any JSON value.
package enum JSON: Sendable, Equatable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    /// Parses JSON5, which allows comments and trailing commas, or with `strict` only JSON.
    package init(parsing bytes: some Sequence<UInt8>, strict: Bool = false) throws {
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = !strict
        let count = Atomic(0)
        decoder.keyDecodingStrategy = .custom { path in
            NumberedKey(stringValue: "\(count.add(1, ordering: .relaxed).newValue) \(path.last?.stringValue ?? "")")
        }
        do {
            self = try decoder.decode(JSON.self, from: Data(bytes))
        } catch is DecodingError {
            // Foundation on Linux does not say where.
            throw InputError("not valid JSON (look for a missing comma, quote or bracket, or for stray text)")
        }
    }

    package init(file: String, limit: Int = Files.sizeLimit, of what: String = "file") throws {
        let text = try Files.text(file, limit: limit, of: what)
        do {
            try self.init(parsing: text.utf8)
        } catch {
            let line = JSONSyntax.lineOfFault(in: text).map { line in "line \(line): " }
            throw InputError(file: file, "\(line ?? "")\(error)")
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

    package subscript(key: String) -> JSON? { object?[key] }

    package var object: [String: JSON]? { if case .object(let value) = self { value } else { nil } }
    package var array: [JSON]? { if case .array(let value) = self { value } else { nil } }
    package var string: String? { if case .string(let value) = self { value } else { nil } }
    package var number: Double? { if case .number(let value) = self { value } else { nil } }
    package var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
    package var integer: Int? { number.flatMap(Int.init(exactly:)) }

    /// The value on one short line, for a message.
    package var summary: String { ((try? JSON.text(self, pretty: false)) ?? "?").clipped(to: 100) }
}

/// A key with a running number in front. Foundation would otherwise keep one of two equal keys, and say nothing.
private struct NumberedKey: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }
    var name: String { String(stringValue.unicodeScalars.drop { $0 != " " }.dropFirst()) }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
}

/// Decoding works only through `init(parsing:)`, which numbers the keys.
extension JSON: Codable {
    package init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let string = try? value.decode(String.self) {
            self = .string(string)
        } else if let bool = try? value.decode(Bool.self) {
            self = .bool(bool)
        } else if let number = try? value.decode(Double.self) {
            self = .number(number)
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .array(try value.decode([JSON].self))
        } else {
            let container = try decoder.container(keyedBy: NumberedKey.self)
            var object: [String: JSON] = [:]
            for key in container.allKeys {
                guard object.updateValue(try container.decode(JSON.self, forKey: key), forKey: key.name) == nil else {
                    throw InputError("ambiguous: the key \"\(key.name.clipped(to: 100))\" stands twice in one object")
                }
            }
            self = .object(object)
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
        case .object(let value): try container.encode(value)
        }
    }
}

extension JSON: ExpressibleByStringInterpolation, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    package init(stringLiteral value: String) { self = .string(value) }
    package init(arrayLiteral elements: JSON...) { self = .array(elements) }
    package init(dictionaryLiteral elements: (String, JSON)...) { self = .object(Dictionary(elements) { $1 }) }
    package init(_ value: Int) { self = .number(Double(value)) }
}
