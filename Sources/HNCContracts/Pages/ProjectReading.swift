import Findings
import HNCSupport
import HNParser

/// A project's own way to read HN, as its config states it. It overrides our parser.
package struct ProjectReading: Sendable {
    /// The engine of selectors is in a module of its own, so it is handed in.
    package typealias Compiler = @Sendable (JSON) throws -> any PageReading

    /// Our parser alone, for a caller that has no config.
    package static let none = ProjectReading { _ in throw InputError("a \"reading\" needs a config") }

    package private(set) var json: JSON = [:]
    /// Nil if it states nothing.
    package private(set) var rules: (any PageReading)?
    private let compile: Compiler

    package init(compilingBy compile: @escaping Compiler) { self.compile = compile }

    /// Another reading, by the same engine. It throws with the place of what is wrong.
    package func replaced(by json: JSON?) throws -> ProjectReading {
        var other = self
        other.json = json == .null ? [:] : json ?? [:]
        other.rules = other.json == [:] ? nil : try compile(other.json)
        return other
    }

    package subscript(key: ReadingKey) -> JSON? { key.path.reduce(Optional(json)) { $0?[$1] } }

    /// With nil, the entry is taken out.
    package func setting(_ key: ReadingKey, to value: JSON?) throws -> ProjectReading {
        try replaced(by: Self.setting(key.path[...], to: value, in: json))
    }

    /// The entries that read something.
    package var ruleKeys: [ReadingKey] {
        ReadingKey.all.filter { self[$0]?.string != nil || self[$0]?.object != nil }
    }

    /// What every report says about the fields and rows that are not judged.
    package var notices: [Finding] {
        ReadingKey.all.compactMap { key in
            guard let message = unjudgedMessage(for: key) else { return nil }
            return Finding(.readingUnjudged, .note, message, cause: key.place)
        }
    }

    private func unjudgedMessage(for key: ReadingKey) -> String? {
        switch key {
        case .field(let field) where self[key] == .null:
            "\"\(field.name)\" of \(field.owner.plural) is not judged, since \(key.place) is null"
        case .complete(let group) where self[key] == .bool(false):
            "missing \(group.owner.plural) are not judged, since \(key.place) is false"
        case .row, .field, .complete:
            nil
        }
    }

    /// Nil if nothing is left.
    private static func setting(_ path: ArraySlice<String>, to value: JSON?, in json: JSON?) -> JSON? {
        guard let key = path.first else { return value }
        var members = json?.object ?? [:]
        members[key] = setting(path.dropFirst(), to: value, in: members[key])
        return members.isEmpty ? nil : .object(members)
    }
}
