import Foundation
import HNCSupport
import HNModel
import HNParser

/// The stored form knows scopes, hooks and places by name. This is the only file that reads those names.
extension MarkupProfile {
    private struct Stored: Codable {
        struct Record: Codable {
            let always: Bool
            let place: String?
            let example: String?
        }

        struct Section: Codable {
            var hooks: [String: Record] = [:]
            var formats: [String: [String: String]] = [:]
            var outlines: [String]?
        }

        var version = formatVersion
        /// Rises when profiles gain something. It is for migrations, and nothing is judged by it.
        var revision: Int? = 3
        var scopes: [String: Section] = [:]
    }

    package static let formatVersion = 1

    package init(file: String) throws {
        self.init(try JSON.stored(Stored.self, at: file, version: Self.formatVersion))
    }

    /// The profile of HN's newest known markup. `.ci/generate` writes it.
    package static func builtIn() throws -> Self {
        Self(try JSONDecoder().decode(Stored.self, from: Data(builtInProfileText.utf8)))
    }

    /// The file's content.
    package func text() throws -> String { try JSON.text(stored) }

    /// The same, without what revision 3 has added.
    func textOfRevision2() throws -> String {
        var old = stored
        old.revision = 2
        for scope in [HookScope.markup(.nestedComment), .markup(.toggle), .markup(.commentText), .absoluteLinks] {
            old.scopes[scope.name] = nil
        }
        for name in old.scopes.keys { old.scopes[name]?.outlines = nil }
        return try JSON.text(old)
    }

    private var stored: Stored {
        var stored = Stored()
        for (scope, section) in sections {
            var storedSection = Stored.Section()
            for (hook, record) in section.hooks {
                storedSection.hooks[hook.name] = Stored.Record(
                    always: record.isReliable, place: record.place?.name, example: record.example)
            }
            for (attribute, formats) in section.formats { storedSection.formats[attribute.name] = formats }
            if !section.outlines.isEmpty { storedSection.outlines = section.outlines.sorted() }
            stored.scopes[scope.name] = storedSection
        }
        return stored
    }

    /// What only a later revision knows is left out, since no page will show it to this one.
    private init(_ stored: Stored) {
        self.init()
        for (name, storedSection) in stored.scopes {
            guard let scope = HookScope(name: name) else { continue }
            var section = Section()
            for (name, record) in storedSection.hooks {
                guard let hook = Hook(name: name, in: scope) else { continue }
                section.hooks[hook] = Record(
                    isReliable: record.always, place: record.place.flatMap(HookPosition.init(name:)),
                    example: record.example)
            }
            for (name, formats) in storedSection.formats {
                if let attribute = DataAttribute.named(name) { section.formats[attribute] = formats }
            }
            section.outlines = Set(storedSection.outlines ?? [])
            sections[scope] = section
        }
    }
}

extension HookScope {
    fileprivate init?(name: String) {
        let audience = name.firstRange(of: " on ").map { separator in
            let path = String(name[separator.upperBound...])
            let mark = ", signed in"
            return Audience(path: path.replacing(mark, with: ""), isSignedIn: path.hasSuffix(mark))
        }
        let candidates = Region.allCases.lazy.flatMap { region -> [HookScope] in
            [.markup(region), .layout(region), .links(region, audience)]
        }
        guard let scope = candidates.first(where: { $0.name == name }) else { return nil }
        self = scope
    }
}

extension Hook {
    fileprivate init?(name: String, in scope: HookScope) {
        switch scope {
        case .layout: self = .attribute(name)
        case .links: self = .link(target: name)
        case .markup:
            let phrases = DataAttribute.all.map(Hook.dataAttribute) + [.adjacentSubtext]
            guard let hook = phrases.first(where: { $0.name == name }) ?? Hook(selector: name) else {
                return nil
            }
            self = hook
        }
    }

    private init?(selector: String) {
        let scalars = selector.unicodeScalars
        guard let sign = scalars.firstIndex(where: ".#[".unicodeScalars.contains) else { return nil }
        let tag = String(scalars[..<sign])
        let mark = String(scalars[sign...].dropFirst())
        switch scalars[sign] {
        case ".": self = .className(mark, tag: tag)
        case "#": self = .id(mark, tag: tag)
        default: self = .attribute(selector)
        }
    }
}

extension HookPosition {
    /// A part's name, or positions such as `0/2/0`.
    fileprivate var name: String {
        switch self {
        case .part(let part): part.name
        case .path(let positions): positions.map(String.init).joined(separator: "/")
        }
    }

    fileprivate init?(name: String) {
        if let part = Part(name: name) {
            self = .part(part)
            return
        }
        let steps = name.split(separator: "/")
        let positions = steps.compactMap { Int($0) }
        guard positions.count == steps.count else { return nil }
        self = .path(positions)
    }
}
