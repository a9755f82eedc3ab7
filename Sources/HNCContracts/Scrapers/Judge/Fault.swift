import Findings
import HNCSupport
import HNParser

/// One way in which a scraper's reading differs from the reference.
package struct Fault: Sendable {
    package enum Kind {
        case couldNotStart
        /// A program crashed, or printed nothing to compare.
        case failed
        case requires
        case droppedRows, extraRows, wrongOrder
        case field
        /// Nothing is wrong, and something is lost. It is an error only for a strict scraper.
        case loss

        package var rule: RuleID {
            switch self {
            case .couldNotStart, .failed: .scraperCommand
            case .requires: .scraperRequires
            case .droppedRows, .extraRows, .wrongOrder: .scraperRows
            case .field: .scraperField
            case .loss: .scraperLossy
            }
        }

        /// True if the program gave no rows to judge.
        package var isFailure: Bool { self == .couldNotStart || self == .failed }
    }

    /// The selector that a fault is due to.
    package struct Origin: Sendable {
        /// Its section's key in the config.
        let section: String
        /// Such as `stories.title`.
        let name: String
        let selector: String?
        /// Adds to a finding the selector, how its element looked, and a repair.
        let explain: @Sendable (Fault, inout Finding) -> Void

        package init(
            section: String, name: String, selector: String?,
            explain: @escaping @Sendable (Fault, inout Finding) -> Void
        ) {
            self.section = section
            self.name = name
            self.selector = selector
            self.explain = explain
        }
    }

    /// One row that is wrong.
    struct Misreading {
        let item: Item
        /// True if the scraper has no value at all.
        private(set) var isMissing = false
        /// The two values as a message shows them. That is costly for long texts, and only one row is shown.
        let shown: @Sendable () -> (expected: String, read: String)

        init(item: Item, expected: String = "", read: String? = nil) {
            self.init(item: item) { (expected, read ?? "nothing") }
            isMissing = read == nil
        }

        init(item: Item, showing shown: @escaping @Sendable () -> (expected: String, read: String)) {
            self.item = item
            self.shown = shown
        }
    }

    package let kind: Kind
    /// The field, the required selector, or the list.
    package let subject: String
    /// What went wrong, as the rest of a sentence that begins with the scraper's name.
    package let message: String
    /// How many rows are affected, if it is about rows.
    package var rowCount = 0
    /// True if the scraper would know: a crash, or a selector that matches nothing at all.
    package var isLoud = false
    package var example: String?
    /// The key under which a program prints the field, if that is not the field's name.
    package internal(set) var key: String?
    /// True unless it is a matter of a few rows, which may come and go with content.
    var affectsMostRows = true
    var section: String?
    var origin: Origin?
    /// What an allowance calls it: a field, or `rows` or `errorPages`.
    package internal(set) var allowableAs: String?
    /// The reason for which the user has allowed it.
    package internal(set) var allowance: String?
    var rows: [Misreading] = []
    /// Makes the same fault for some of the rows.
    var restate: (@Sendable ([Misreading]) -> Fault?)?

    /// True for a value on rows where we have none.
    var isStray: Bool { subject == allowableAs.map(Self.subject(ofStray:)) }

    private static func subject(ofStray field: String) -> String { "stray \(field)" }

    /// The kind of row that it is about, if that is known.
    package var owner: Item.Kind? { rows.first?.item.kind }

    /// The items affected, if they are known.
    package var ids: [Int] { rows.map { $0.item.id ?? 0 } }

    /// Such as "stories", or "stories: job" if all its rows are of one rare sort.
    package var sortOfRows: String? {
        guard let first = rows.first else { return nil }
        let sorts = ScraperScope.Skip.allCases.filter { sort in
            sort != .reply && !affectsMostRows && rows.allSatisfy { sort.applies(to: $0.item) }
        }
        return first.item.kind.plural + (sorts.first.map { ": \($0.phrase)" } ?? "")
    }

    /// For one that is no error: why not, or what would make it one.
    package var excuse: Finding.Detail {
        allowance.map { Finding.Detail("allowed", $0) }
            ?? Finding.Detail("next", "mend it, or allow it with a reason; with \"strict\" it is an error")
    }

    /// On all its rows but these. Nil if none is left.
    package func sparing(_ ids: Set<Int>) -> Fault? { limited(to: rows.filter { !ids.contains($0.item.id ?? 0) }) }

    /// Nil if there are none.
    func limited(to some: [Misreading]) -> Fault? {
        guard var limited = restate?(some) else { return nil }
        limited.isLoud = isLoud
        limited.key = key
        limited.section = section
        limited.origin = origin
        return limited
    }
}

extension Fault {
    package static func command(_ failure: ProgramFailure) -> Fault {
        Fault(
            kind: failure.kind == .couldNotStart ? .couldNotStart : .failed, subject: "command",
            message: failure.description, isLoud: true, example: failure.excerpt)
    }

    /// A field that is wrong or missing on some of the `total` rows that have it.
    static func field(_ name: String, wrong: [Misreading], of total: Int) -> Fault? {
        onRows(wrong, of: total, .field, subject: name, allowableAs: name) { rows in
            let isLost = rows.count == total && rows.allSatisfy(\.isMissing)
            return isLost
                ? "can no longer read \"\(name)\" (0 of \(counted(total, "row")))"
                : "misreads \"\(name)\" on \(rows.count) of \(counted(total, "row"))"
        }
    }

    /// A field that these rows have lost, of the `total` that had it.
    package static func lost(_ field: Field, in items: [Item], of total: Int) -> Fault? {
        let rows = items.map { Misreading(item: $0, expected: field.value(in: $0)?.shown ?? "") }
        return Self.field(field.name, wrong: rows, of: total)
    }

    /// A value on rows that have none.
    static func stray(_ name: String, on wrong: [Misreading], of total: Int) -> Fault? {
        onRows(wrong, of: total, .field, subject: subject(ofStray: name), allowableAs: name) { rows in
            "gives \"\(name)\" on \(counted(rows.count, "row")) where the page has none"
        }
    }

    /// The same rows, where all that is wrong with them is this.
    package func asLoss(_ reading: LossyReading, of total: Int) -> Fault? {
        var loss = Self.loss(reading, in: subject, on: rows, of: total)
        loss?.key = key
        return loss
    }

    /// In what a program gives besides our fields.
    package static func inOtherOutput(_ message: String, example: String) -> Fault {
        Fault(kind: .field, subject: message, message: message, example: example)
    }

    static func loss(_ loss: LossyReading, in name: String, on wrong: [Misreading], of total: Int) -> Fault? {
        onRows(wrong, of: total, .loss, subject: "\(loss) of \(name)", allowableAs: name) { rows in
            "\(loss.rawValue) in \"\(name)\" on \(rows.count) of \(counted(total, "row"))"
        }
    }

    package static func dropped(_ items: [Item], of total: Int, in group: ItemGroup) -> Fault? {
        let rows = items.map { Misreading(item: $0) }
        return onRows(rows, of: total, .droppedRows, subject: group.rawValue, allowableAs: "rows") { rows in
            drops(rows.count, of: total, in: group)
        }
    }

    /// With nothing to know rows by, there is no telling which are missing.
    static func droppedAnonymously(keeping kept: Int, of total: Int, in group: ItemGroup) -> Fault? {
        let count = total - kept
        guard count > 0 else { return nil }
        return Fault(
            kind: .droppedRows, subject: group.rawValue, message: drops(count, of: total, in: group), rowCount: count,
            affectsMostRows: count.isOverHalf(of: total), allowableAs: "rows")
    }

    static func unmet(_ selector: String) -> Fault {
        Fault(kind: .requires, subject: selector, message: "requires \(selector), which matches nothing", isLoud: true)
    }

    package static func extra(_ count: Int, in group: ItemGroup, example: String) -> Fault {
        let message = "adds \(counted(count, "row")) to \"\(group)\" that the page does not have, or has only once"
        return Fault(
            kind: .extraRows, subject: "extra \(group)", message: message, rowCount: count, example: example,
            affectsMostRows: false)
    }

    package static func wrongOrder(in group: ItemGroup, example: String) -> Fault {
        Fault(
            kind: .wrongOrder, subject: "order of \(group)", message: "lists \"\(group)\" out of page order",
            example: example)
    }

    private static func drops(_ count: Int, of total: Int, in group: ItemGroup) -> String {
        "drops \(count) of \(counted(total, "row")) of \"\(group)\""
    }

    private static func onRows(
        _ rows: [Misreading], of total: Int, _ kind: Kind, subject: String, allowableAs name: String,
        message: @escaping @Sendable ([Misreading]) -> String
    ) -> Fault? {
        guard let first = rows.first else { return nil }
        let shown = first.shown()
        var example = "expected \(shown.expected), read \(shown.read)"
        if let id = first.item.id { example = "item \(id): \(example)" }
        if kind == .droppedRows { example = "item \(listed(rows.map { $0.item.id ?? 0 }))" }
        return Fault(
            kind: kind, subject: subject, message: message(rows), rowCount: rows.count, example: example,
            affectsMostRows: rows.count.isOverHalf(of: total), allowableAs: name, rows: rows
        ) { some in onRows(some, of: total, kind, subject: subject, allowableAs: name, message: message) }
    }
}
