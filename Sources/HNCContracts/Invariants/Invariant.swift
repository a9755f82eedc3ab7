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
    /// Of the fields that are not judged, and yet stay in the model.
    private let unjudgedNames: Set<String>

    /// - Parameters:
    ///   - now: Unix seconds.
    ///   - isMirrored: A mirroring tool renames and splits pages, so its copy's length is only worth a warning.
    ///   - unjudged: What the project's reading leaves out.
    init(now: Int = Platform.unixSeconds, isMirrored: Bool = false, unjudged: Unjudged = Unjudged()) {
        unjudgedNames = Set(unjudged.fields.filter { $0.has(.structural) }.map(\.name))
        all = [
            RowsAreReadable(), PageHasContent(),
            ListIsFull(severity: isMirrored ? .warning : .error, partialLists: unjudged.partialLists),
            FieldsAreFilled(unjudged: unjudged), ValuesAreWellFormed(now: now), ValuesVary(), RanksRise(),
            ItemsAreListedOnce(), DepthNeverJumps(), ParentLinksAgree(),
        ]
    }

    func violations(in page: Page) -> [Violation] { all.flatMap { violations(of: $0, in: page) } }

    func findings(in page: Page, file: String) -> [Finding] {
        all.flatMap { invariant in
            violations(of: invariant, in: page).map { violation in
                Finding(invariant.id, invariant.severity, file: file, violation.message, subject: violation.subject)
            }
        }
    }

    private func violations(of invariant: any Invariant, in page: Page) -> [Violation] {
        invariant.violations(in: page).filter { unjudgedNames.isDisjoint(with: $0.misreadFields) }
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
