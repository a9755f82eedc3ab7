import Findings
import HNCBytes
import HNCSupport
import HNModel

/// What one program prints for one page, or gives on the invented site.
package struct OutputSnapshot: GeneratedFile {
    /// What declares the scraper. The config knows nothing of a mere closure, so its snapshots never lose their owner.
    package enum Source: String {
        case command, test, closure, run

        init(of scraper: Scraper) {
            if scraper.hasTestEntry {
                self = .test
            } else {
                self = scraper.program?.commandLine == nil ? .closure : .command
            }
        }
    }

    private static let version = 1
    /// Stands for a value that differs from run to run, such as the time, and matches any. It may be part of a text.
    package static let wildcardText = "(varies)"
    private static let wildcard = JSON.string(wildcardText)

    package let rules = RuleID.snapshot
    package let fileKind = FileKind.outputSnapshot
    package let isOfUsersOutput = true
    package let path: String
    package let content: String
    private let name: String
    private let page: [UInt8]
    private let output: JSON

    package init(of printed: JSON, by name: String, source: Source, on page: [UInt8], at path: String) throws {
        self.path = path
        self.page = page
        self.name = name
        let printed = Self.withoutSecrets(printed, besides: page)
        // The user may have marked more values by hand.
        output = (try? JSON(file: path))?["output"].map { Self.keepingWildcards(of: $0, in: printed) } ?? printed
        let source = JSON.string(source.rawValue)
        let whole: JSON = ["version": JSON(Self.version), "scraper": .string(name), "source": source, "output": output]
        // Depth is all that keeps a value which was read as JSON from being written as JSON.
        guard let text = try? JSON.text(whole) else {
            throw InputError(
                file: path, "what \(name) prints is nested too deeply to be stored; the limit is 510 levels")
        }
        content = text
    }

    package func compare(with stored: String) throws -> Finding? {
        let old = try parse(stored, version: Self.version)
        let before = Self.withoutSecrets(old["output"] ?? .null, besides: page)
        guard let summary = OutputChanges(from: before, to: output).summary else { return nil }
        var mismatch = finding(
            "mismatch", "what \(name) prints differs: \(summary)",
            diff: UnifiedDiff.between(try JSON.text(old), content, path: path))
        mismatch.add("first", JSON.object(["output": before]).difference(from: ["output": output]))
        return mismatch
    }

    /// True if another start's output would pass, were this stored.
    package func admits(_ printed: JSON) -> Bool {
        Self.keepingWildcards(of: output, in: Self.withoutSecrets(printed, besides: page)) == output
    }

    /// How two stored texts differ. Nil if they are no snapshots of output.
    static func changes(from old: String, to new: String) -> String? {
        guard let before = try? JSON(parsing: old.utf8)["output"], let after = try? JSON(parsing: new.utf8)["output"]
        else { return nil }
        return OutputChanges(from: before, to: after).summary
    }

    /// The days around today, which a clock shows in some zone.
    static var presentDays: [String] { [-1, 0, 1].map { CivilTime.day(Platform.unixSeconds + $0 * 86_400) } }

    /// With the wildcard for what differs in a second run, and for today's date, which will tomorrow.
    /// - Parameters:
    ///   - first: The output.
    ///   - second: The same, a second later.
    ///   - aged: That for a copy of the page without today's date, if it has that. A date that is gone there is the page's own.
    /// - Returns: What to store.
    static func masking(_ first: JSON, against second: JSON, aged: JSON?) -> JSON {
        let days = presentDays
        let steady = merging(first, second) { $0 == $1 ? $0 : wildcard }
        return merging(steady, aged ?? steady) { own, other in
            [own, other].allSatisfy { $0.string?.contains(anyOf: days) ?? false } ? wildcard : own
        }
    }

    private static func keepingWildcards(of stored: JSON, in printed: JSON) -> JSON {
        merging(printed, stored) { new, old in matches(new, old) ? old : new }
    }

    /// True if the stored value has wildcards, and they can stand for all that is otherwise in the new one.
    private static func matches(_ new: JSON, _ stored: JSON) -> Bool {
        guard stored != wildcard else { return true }
        // A column's padding varies with the value in it.
        func unpadded(_ value: JSON) -> String? { value.string?.split(separator: " ").joined(separator: " ") }
        guard stored.string?.contains(literal: wildcardText) ?? false,
            let pieces = unpadded(stored)?.split(separator: wildcardText, omittingEmptySubsequences: false),
            var rest = unpadded(new)?[...], rest.hasPrefix(pieces[0])
        else { return false }
        rest = rest.dropFirst(pieces[0].count)
        for piece in pieces.dropFirst().dropLast() where !piece.isEmpty {
            guard let found = rest.firstRange(of: piece) else { return false }
            rest = rest[found.upperBound...]
        }
        return rest.hasSuffix(pieces[pieces.count - 1])
    }

    /// A key has no wildcard, and must be the same on every machine. So it keeps an ordinary word, as a message does.
    private static func withoutSecrets(_ json: JSON, besides page: [UInt8]) -> JSON {
        if let rows = json.array { return .array(rows.map { withoutSecrets($0, besides: page) }) }
        guard let object = json.object else {
            return Secrets.areIn(json.string ?? json.integer.map(String.init) ?? "", besides: page) ? wildcard : json
        }
        let members = object.map { key, value in (Secrets.masking(message: key), withoutSecrets(value, besides: page)) }
        return .object(Dictionary(members) { _, _ in wildcard })
    }

    private static func merging(_ own: JSON, _ other: JSON, by choose: (JSON, JSON) -> JSON) -> JSON {
        if let rows = own.array, let others = other.array {
            return .array(
                rows.indices.map { index in
                    index < others.count ? merging(rows[index], others[index], by: choose) : rows[index]
                })
        }
        guard let object = own.object, other.members != nil else { return choose(own, other) }
        return .object(
            Dictionary(
                uniqueKeysWithValues: object.map { key, value in
                    (key, other[key].map { merging(value, $0, by: choose) } ?? value)
                }))
    }
}

extension FileKind {
    static let outputSnapshot = FileKind(
        "snapshot of a scraper's output", keys: ["output", "scraper", "source"], others: ["version"])
}
