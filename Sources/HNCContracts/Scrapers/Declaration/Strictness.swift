import HNCSupport
import HNParser

/// Which of a scraper's faults are errors: the `strict` and `allow` of its config.
package struct Strictness: Sendable {
    package static let keys = ["strict", "allow"]

    /// If true, a `LossyReading` is an error.
    package private(set) var isStrict = false
    private var allowances: [Allowance] = []

    package init() {}

    package init(_ settings: Settings) throws {
        isStrict = try settings.bool("strict") ?? false
        allowances = try settings.sections("allow", keys: Allowance.keys)?.map(Allowance.init) ?? []
    }

    /// Moves to the `remarks` what is no error for this scraper.
    package func settling(_ result: ScraperResult) -> ScraperResult {
        var settled = result
        settled.faults = result.faults.compactMap { fault in
            var rest: Fault? = fault
            for allowance in allowances {
                guard var parts = rest.map(allowance.split) else { break }
                parts.allowed?.allowance = allowance.reason
                if let allowed = parts.allowed { settled.remarks.append(allowed) }
                rest = parts.rest
            }
            guard let loss = rest, loss.kind == .loss, !isStrict else { return rest }
            settled.remarks.append(loss)
            return nil
        }
        return settled
    }

    /// - Parameter name: A field's, or `rows` for the whole row.
    package func allowsLoss(of name: String, in item: Item) -> Bool {
        allowances.contains { $0.covers(name, in: item) }
    }
}
