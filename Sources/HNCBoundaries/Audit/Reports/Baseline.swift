import HNCSupport

/// Violations that are known and put up with. Entries hold no line numbers, so edits nearby do not disturb them.
package struct Baseline: Codable {
    struct Key: Hashable {
        let rule: String
        let file: String
        let subject: String
    }

    private struct Entry: Codable {
        let rule: String
        let file: String
        let subject: String
        let count: Int
    }

    package static let defaultName = "hncontract-baseline.json"
    package static var empty: Baseline { Baseline([]) }
    private static let currentVersion = 1
    private static let countLimit = 1_000_000
    private static let fileKind = FileKind("baseline", keys: ["version", "violations"], others: ["revision"])

    private var version = currentVersion
    /// It is for migrations, and nothing is judged by it.
    private var revision: Int? = 3
    private let violations: [Entry]

    init(_ keys: [Key]) {
        self.init(counts: Dictionary(keys.map { ($0, 1) }, uniquingKeysWith: +))
    }

    private init(counts: [Key: Int]) {
        violations = counts.map { key, count in
            Entry(rule: key.rule, file: key.file, subject: key.subject, count: count)
        }
        .sorted { left, right in (left.file, left.rule, left.subject) < (right.file, right.rule, right.subject) }
    }

    package init(file: String) throws {
        self = try JSON.stored(Self.self, at: file, version: Self.currentVersion)
        guard violations.allSatisfy({ (1...Self.countLimit).contains($0.count) }) else {
            throw InputError(file: file, "each \"count\" must be from 1 to \(Self.countLimit)")
        }
    }

    /// The baseline that is about to be replaced. Nil if there is none, or it is damaged.
    /// - Throws: For a file of the user's, or of a later release.
    package static func replaceable(at path: String) throws -> Baseline? {
        try fileKind.requireRoom(at: path, knownVersion: currentVersion)
        guard Files.hasContent(path), (try? JSON(file: path)) != nil else { return nil }
        // Whole JSON with other entries than ours is another tool's.
        return try Baseline(file: path)
    }

    package var count: Int { violations.map(\.count).reduce(0, +) }

    var counts: [Key: Int] {
        let pairs = violations.map { entry in
            (Key(rule: entry.rule, file: entry.file, subject: entry.subject), entry.count)
        }
        return Dictionary(pairs, uniquingKeysWith: +)
    }

    /// Without what no longer occurs, and with nothing new.
    package func pruned(to today: Baseline) -> Baseline {
        let occurring = today.counts
        let kept = counts.map { key, count in (key, min(count, occurring[key] ?? 0)) }.filter { _, count in count > 0 }
        return Baseline(counts: Dictionary(uniqueKeysWithValues: kept))
    }

    /// With the entries of another, each at the higher of its two counts.
    package func adding(_ other: Baseline) -> Baseline { adding(other) { _ in true } }

    /// The same for some of its entries.
    func adding(_ other: Baseline, where isChosen: (Key) -> Bool) -> Baseline {
        Baseline(
            counts: counts.merging(other.counts.filter { isChosen($0.key) }, uniquingKeysWith: max))
    }

    package func write(to path: String) throws { try Self.fileKind.write(JSON.text(self).utf8, to: path) }
}

extension Baseline.Key {
    init(_ violation: Violation, of rule: BoundaryRule) {
        self.init(rule: rule.name, file: violation.folder ?? violation.path, subject: violation.subject)
    }
}
