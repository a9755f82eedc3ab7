import Findings
import HNCSupport
import HNModel

/// Something that is true of every healthy page, whatever its markup.
protocol Invariant: Sendable {
    var id: String { get }
    var severity: Finding.Severity { get }

    /// One message for each way in which the page breaks the invariant.
    func violations(in page: Page) -> [String]
}

extension Invariant {
    var severity: Finding.Severity { .error }

    /// One message for all the items that share a fault, or none if there are none.
    func message(_ fault: String, ids: [Int]) -> [String] { ids.isEmpty ? [] : ["\(fault): item \(listed(ids))"] }
}

package enum Invariants {
    static let all: [any Invariant] = [
        RowsAreReadable(), PageHasContent(), FieldsAreFilled(), ValuesAreWellFormed(), RanksRise(),
        ItemsAreListedOnce(), DepthNeverJumps(), ParentLinksAgree(),
    ]

    package static func findings(in page: Page, file: String) -> [Finding] {
        all.flatMap { invariant in
            invariant.violations(in: page).map { message in
                Finding(invariant.id, invariant.severity, file: file, message)
            }
        }
    }
}
