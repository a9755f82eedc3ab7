import Findings
import HNCText

/// One way in which a scraper's reading differs from the reference.
package struct Fault {
    package enum Kind {
        /// A command did not run, or printed nothing to compare.
        case command
        case requires
        /// Rows are dropped, made up or out of order.
        case rows
        case field

        package var rule: RuleID {
            switch self {
            case .command: .scraperCommand
            case .requires: .scraperRequires
            case .rows: .scraperRows
            case .field: .scraperField
            }
        }
    }

    /// The selector to blame.
    package struct Origin {
        package let run: SelectorRun
        package let target: SelectorSection.Target
    }

    /// One row on which a field is wrong. The texts are as a message shows them.
    package struct Misreading {
        let id: Int?
        let expected: String
        /// Nil if the scraper has no value at all.
        let read: String?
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
    package var example: String?
    /// The key under which a program prints the field, if that is not the field's name.
    var key: String?
    /// True unless it is a matter of a few rows, which may come and go with content.
    package var affectsMostRows = true
    var section: SelectorSection.Kind?
    package var origin: Origin?

    package var isDrop: Bool { kind == .rows && OutputGroup(rawValue: subject) != nil }

    package var isDisorder: Bool { kind == .rows && ids.isEmpty }

    package static func command(_ failure: ProgramFailure) -> Fault {
        Fault(kind: .command, subject: "command", message: failure.description, isLoud: true, example: failure.excerpt)
    }

    /// A field that is wrong or missing on some of the `total` rows that have it.
    static func field(_ name: String, wrong: [Misreading], of total: Int) -> Fault? {
        guard let first = wrong.first else { return nil }
        let isLost = wrong.count == total && wrong.allSatisfy { misreading in misreading.read == nil }
        let message =
            if isLost {
                "can no longer read \"\(name)\" (0 of \(counted(total, "row")))"
            } else {
                "misreads \"\(name)\" on \(wrong.count) of \(counted(total, "row"))"
            }
        var example = "expected \(first.expected), read \(first.read ?? "nothing")"
        if let id = first.id { example = "item \(id): " + example }
        let ids = wrong.map { misreading in misreading.id ?? 0 }
        return Fault(
            kind: .field, subject: name, message: message, ids: ids, example: example,
            affectsMostRows: ids.count * 2 > total)
    }

    static func dropped(_ ids: [Int], of total: Int, in list: String) -> Fault? {
        guard !ids.isEmpty else { return nil }
        let message = "drops \(ids.count) of \(counted(total, "row")) of \"\(list)\""
        return Fault(
            kind: .rows, subject: list, message: message, ids: ids, example: "item \(listed(ids))",
            affectsMostRows: ids.count * 2 > total)
    }

    static func extra(_ count: Int, in list: String, example: String) -> Fault {
        let message = "adds \(counted(count, "row")) to \"\(list)\" that the page does not have"
        return Fault(
            kind: .rows, subject: "extra \(list)", message: message, ids: Array(0..<count), example: example,
            affectsMostRows: false)
    }
}
