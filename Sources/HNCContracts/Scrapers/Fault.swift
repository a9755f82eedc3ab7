import Findings
import HNCSupport
import HNParser

/// One way in which a scraper's reading differs from the reference.
package struct Fault {
    package enum Kind {
        /// A command did not run, or printed nothing to compare.
        case command
        case requires
        /// Rows are dropped, made up or out of order.
        case rows
        case field
        /// Nothing is wrong, and something is lost. It is an error only for a strict scraper.
        case lapse

        package var rule: RuleID {
            switch self {
            case .command: .scraperCommand
            case .requires: .scraperRequires
            case .rows: .scraperRows
            case .field: .scraperField
            case .lapse: .scraperLossy
            }
        }
    }

    /// One row that is wrong. The texts are as a message shows them.
    package struct Misreading {
        let item: Item
        let expected: String
        /// Nil if the scraper has no value at all.
        var read: String?

        package init(item: Item, expected: String = "", read: String? = nil) {
            (self.item, self.expected, self.read) = (item, expected, read)
        }
    }

    package let kind: Kind
    /// The field, the required selector, or the list.
    package let subject: String
    /// What went wrong, as the rest of a sentence that begins with the scraper's name.
    package let message: String
    /// The items affected.
    package var ids: [Int] = []
    /// True if the scraper would know: a crash, or a selector that matches nothing at all.
    package var isLoud = false
    /// True if the scraper's command could not be started.
    var couldNotStart = false
    package var example: String?
    /// The key under which a program prints the field, if that is not the field's name.
    var key: String?
    /// True unless it is a matter of a few rows, which may come and go with content.
    package var affectsMostRows = true
    package var section: String?
    package var origin: (any FaultOrigin)?
    /// What an allowance calls it: a field, or `rows` or `errorPages`.
    var allowableAs: String?
    /// The reason for which the user has allowed it.
    var allowance: String?
    var rows: [Misreading] = []
    /// Makes the same fault for some of the rows.
    var restate: (@Sendable ([Misreading]) -> Fault?)?

    package var isDrop: Bool { kind == .rows && ItemGroup(rawValue: subject) != nil }

    package var isDisorder: Bool { kind == .rows && ids.isEmpty }

    /// Such as "stories", or "stories: job" if all its rows are of one rare sort.
    var sortOfRows: String? {
        guard let first = rows.first else { return nil }
        let sorts = ScraperScope.Skip.allCases.filter { sort in
            sort != .reply && !affectsMostRows && rows.allSatisfy { row in sort.applies(to: row.item) }
        }
        return first.item.kind.plural + (sorts.first.map { sort in ": \(sort.phrase)" } ?? "")
    }

    /// Nil if there are none.
    func limited(to some: [Misreading]) -> Fault? {
        guard var limited = restate?(some) else { return nil }
        (limited.isLoud, limited.key, limited.section, limited.origin) = (isLoud, key, section, origin)
        return limited
    }
}

extension Fault {
    package static func command(_ failure: ProgramFailure) -> Fault {
        Fault(
            kind: .command, subject: "command", message: failure.description, isLoud: true,
            couldNotStart: failure.kind == .couldNotStart, example: failure.excerpt)
    }

    /// A field that is wrong or missing on some of the `total` rows that have it.
    package static func field(_ name: String, wrong: [Misreading], of total: Int) -> Fault? {
        onRows(wrong, of: total, .field, subject: name, allowableAs: name) { rows in
            let isLost = rows.count == total && rows.allSatisfy { misreading in misreading.read == nil }
            return isLost
                ? "can no longer read \"\(name)\" (0 of \(counted(total, "row")))"
                : "misreads \"\(name)\" on \(rows.count) of \(counted(total, "row"))"
        }
    }

    /// A value on rows that have none.
    static func stray(_ name: String, on wrong: [Misreading], of total: Int) -> Fault? {
        onRows(wrong, of: total, .field, subject: "stray \(name)", allowableAs: name) { rows in
            "gives \"\(name)\" on \(counted(rows.count, "row")) where the page has none"
        }
    }

    static func lapse(_ lapse: Lapse, in name: String, on wrong: [Misreading], of total: Int) -> Fault? {
        onRows(wrong, of: total, .lapse, subject: "\(lapse) of \(name)", allowableAs: name) { rows in
            "\(lapse.rawValue) in \"\(name)\" on \(rows.count) of \(counted(total, "row"))"
        }
    }

    static func dropped(_ items: [Item], of total: Int, in list: String) -> Fault? {
        onRows(items.map { item in Misreading(item: item) }, of: total, .rows, subject: list, allowableAs: "rows") {
            rows in
            "drops \(rows.count) of \(counted(total, "row")) of \"\(list)\""
        }
    }

    package static func unmet(_ selector: String) -> Fault {
        Fault(kind: .requires, subject: selector, message: "requires \(selector), which matches nothing", isLoud: true)
    }

    package static func extra(_ count: Int, in list: String, example: String) -> Fault {
        let message = "adds \(counted(count, "row")) to \"\(list)\" that the page does not have, or has only once"
        return Fault(
            kind: .rows, subject: "extra \(list)", message: message, ids: Array(0..<count), example: example,
            affectsMostRows: false)
    }

    private static func onRows(
        _ rows: [Misreading], of total: Int, _ kind: Kind, subject: String, allowableAs name: String,
        message: @escaping @Sendable ([Misreading]) -> String
    ) -> Fault? {
        guard let first = rows.first else { return nil }
        let ids = rows.map { row in row.item.id ?? 0 }
        let values = "expected \(first.expected), read \(first.read ?? "nothing")"
        let example =
            kind == .rows ? "item \(listed(ids))" : first.item.id.map { id in "item \(id): \(values)" } ?? values
        return Fault(
            kind: kind, subject: subject, message: message(rows), ids: ids, example: example,
            affectsMostRows: rows.count * 2 > total, allowableAs: name, rows: rows
        ) { some in onRows(some, of: total, kind, subject: subject, allowableAs: name, message: message) }
    }
}
