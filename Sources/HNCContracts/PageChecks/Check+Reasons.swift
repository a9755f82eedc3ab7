import Findings
import HNCSupport

extension Check {
    /// Gives each error of a scraper its reason, if just one of the page's `changes` can have caused it.
    func explained(by changes: [Finding]) -> Check {
        var check = self
        for index in findings.indices where findings[index].isError && findings[index].id != .scraperSetup {
            let classes = findings[index].selectedClasses
            let naming = changes.filter { change in classes.contains { change.reason?.words.contains($0) ?? false } }
            // A lost class does not break a selector that rests on others.
            let possible = naming.isEmpty ? changes.filter { classes.isEmpty || $0.id != .driftLost } : naming
            if possible.count == 1 { check.findings[index].reason = possible[0].reason }
        }
        return check
    }
}

extension Finding {
    fileprivate var selectedClasses: [String] {
        let selector = details.first { $0.label == "selector" }?.text ?? ""
        return selector.split(separator: ".").dropFirst().compactMap { String($0).words.first }
    }
}
