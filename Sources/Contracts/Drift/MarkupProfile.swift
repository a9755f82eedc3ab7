import Foundation
import Support

/// The hooks that HN's markup offers, by scope, as learned from pages.
package struct MarkupProfile: Sendable, Codable {
    struct Hook: Sendable, Codable {
        /// At least 90% of the rows had it, so a scraper may rely on it.
        var always = false
        var place: String?
        var example: String?
        /// Counts behind `always`. They are not stored, since they would change with every new fixture.
        var rows = 0
        var outOf = 0

        private enum CodingKeys: CodingKey { case always, place, example }
    }

    struct Part: Sendable, Codable {
        var hooks: [String: Hook] = [:]
        /// For each data attribute, its formats with an example of each.
        var formats: [String: [String: String]] = [:]
        var rowCount = 0

        private enum CodingKeys: CodingKey { case hooks, formats }
    }

    private static let currentVersion = 1

    private var version = currentVersion
    var scopes: [String: Part] = [:]

    init() {}

    /// Pools the rows of all pages.
    package init(learning observations: [Observation]) {
        for observation in observations { learn(observation, countingEarlierRows: true) }
    }

    package init(file: String) throws { self = try JSON.stored(Self.self, at: file, version: Self.currentVersion) }

    /// The profile of this project's fixtures, compiled in.
    package static func builtIn() throws -> Self {
        try JSONDecoder().decode(Self.self, from: Data(PackageResources.profile_json))
    }

    /// This profile, with `other`'s hooks for the scopes that no page here had.
    package func filled(from other: MarkupProfile) -> MarkupProfile {
        var filled = self
        filled.scopes.merge(other.scopes.filter { !Scope(name: $0.key).isCosmetic }) { own, _ in own }
        return filled
    }

    /// Stops requiring what some of the pages lack altogether, so that fixtures of two markups can stand side by
    /// side. Returns those hooks.
    package mutating func relax(toFit observations: [Observation]) -> [String] {
        var relaxed: Set<String> = []
        for (scope, part) in observations.flatMap(\.parts) {
            for (name, hook) in scopes[scope.name]?.hooks ?? [:] where hook.always && part.hooks[name] == nil {
                scopes[scope.name]?.hooks[name]?.always = false
                if !scope.isCosmetic { relaxed.insert(name) }
            }
        }
        return relaxed.sorted()
    }

    /// - Parameters:
    ///   - observation: One more page.
    ///   - countingEarlierRows: False measures a hook from the page that brought it, as a timeline must.
    ///   - frozen: Hooks whose counts stay as they are.
    mutating func learn(_ observation: Observation, countingEarlierRows: Bool, frozen: Set<String> = []) {
        for (scope, seen) in observation.parts {
            var part = scopes.removeValue(forKey: scope.name) ?? Part()
            for (name, sighting) in seen.hooks where part.hooks[name] == nil {
                part.hooks[name] = Hook(
                    place: scope.isCosmetic ? nil : observation.place(sighting),
                    example: scope.isCosmetic ? nil : observation.example(sighting.node),
                    outOf: countingEarlierRows ? part.rowCount : 0)
            }
            for index in part.hooks.indices where !frozen.contains(part.hooks.keys[index]) {
                var hook = part.hooks.values[index]
                hook.rows += seen.hooks[part.hooks.keys[index]]?.rows ?? 0
                hook.outOf += seen.rowCount
                hook.always = hook.rows * 10 >= hook.outOf * 9
                part.hooks.values[index] = hook
            }
            for (attribute, formats) in seen.formats {
                for (format, sighting) in formats where part.formats[attribute]?[format] == nil {
                    part.formats[attribute, default: [:]][format] = observation.example(sighting.node)
                }
            }
            part.rowCount += seen.rowCount
            scopes[scope.name] = part
        }
    }

    /// How an element that `selector` names by class looked when the profile was learned.
    func example(forSelector selector: String) -> String? {
        let words = selector.split { !$0.isLetter && !$0.isNumber && !"-_.".contains($0) }.flatMap {
            $0.split(separator: ".").suffix($0.contains(".") ? 1 : 0)
        }
        guard let last = words.last else { return nil }
        return scopes.sorted { $0.key > $1.key }.lazy
            .compactMap {
                $0.value.hooks.filter { $0.key.hasSuffix("." + last) }.min { $0.key < $1.key }?.value.example
            }.first
    }
}
