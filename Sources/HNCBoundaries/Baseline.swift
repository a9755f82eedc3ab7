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
    private static let currentVersion = 1

    private var version = currentVersion
    private let violations: [Entry]

    init(_ keys: [Key]) {
        violations = Dictionary(grouping: keys, by: \.self)
            .map { Entry(rule: $0.rule, file: $0.file, subject: $0.subject, count: $1.count) }
            .sorted { ($0.file, $0.rule, $0.subject) < ($1.file, $1.rule, $1.subject) }
    }

    package init(file: String) throws {
        self = try JSON.stored(Self.self, at: file, version: Self.currentVersion)
        guard violations.allSatisfy({ (1...1_000_000).contains($0.count) }) else {
            throw InputError(file: file, "each \"count\" must be from 1 to 1000000")
        }
    }

    package var count: Int { violations.reduce(0) { $0 + $1.count } }

    var counts: [Key: Int] {
        Dictionary(
            violations.map { (Key(rule: $0.rule, file: $0.file, subject: $0.subject), $0.count) }, uniquingKeysWith: +)
    }

    package func write(to path: String) throws { try Files.write(JSON.text(self).utf8, to: path) }
}
