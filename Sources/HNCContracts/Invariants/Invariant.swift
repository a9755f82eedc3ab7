import Findings
import HNCSupport
import HNModel
import HNParser

/// Something that is true of every healthy page, whatever its markup.
protocol Invariant: Sendable {
    var id: RuleID { get }
    var severity: Finding.Severity { get }

    /// One for each way in which the page breaks the invariant.
    func violations(in page: Page) -> [Violation]
}

struct Violation {
    /// Tells it from the invariant's other violations, such as by a field's name.
    var subject: String?
    let message: String
    /// The names of the fields that we may have overlooked, and of those that we may have taken wrongly.
    var unreadFields: [String] = []
    var misreadFields: [String] = []
}

extension Invariant {
    var severity: Finding.Severity { .error }

    /// One for all the items that share a fault, or none if there are none.
    func violations(_ fault: String, of subject: String? = nil, ids: [Int], misreading fields: [String] = [])
        -> [Violation]
    {
        ids.isEmpty
            ? [] : [Violation(subject: subject, message: "\(fault): item \(listed(ids))", misreadFields: fields)]
    }
}

/// All the invariants, for a page that is looked at now.
struct Invariants: Sendable {
    let all: [any Invariant]

    /// - Parameters:
    ///   - now: Unix seconds.
    ///   - isMirrored: A mirroring tool renames and splits pages, so its copy's length is only worth a warning.
    init(now: Int = Platform.unixSeconds, isMirrored: Bool = false) {
        all = [
            RowsAreReadable(), PageHasContent(), ListIsFull(severity: isMirrored ? .warning : .error),
            FieldsAreFilled(), ValuesAreWellFormed(now: now), ValuesVary(), RanksRise(), ItemsAreListedOnce(),
            DepthNeverJumps(), ParentLinksAgree(),
        ]
    }

    func findings(in page: Page, file: String) -> [Finding] {
        all.flatMap { invariant in
            invariant.violations(in: page).map { violation in
                Finding(invariant.id, invariant.severity, file: file, violation.message, subject: violation.subject)
            }
        }
    }

    func check(_ page: Page, named name: String, file: String) -> Check {
        var check = Check("invariants \(name)", findings(in: page, file: file))
        check.comparisons = Item.Kind.allCases.compactMap { kind in
            let items = page.items(kind)
            guard kind != .page, !items.isEmpty else { return nil }
            let counts = Field.all(of: kind).map { field in
                Comparison.Count(field.name, rows: items.count { field.value(in: $0) != nil })
            }
            return Comparison("invariants \(kind.plural)", counts: counts)
        }
        return check
    }
}
