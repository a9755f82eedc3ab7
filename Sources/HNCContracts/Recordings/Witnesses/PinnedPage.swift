import Findings
import HNCSupport
import HNModel
import HNParser

/// A fixture that later looks at the same route are compared with. It asks whether HN still says the same about the
/// same items.
package struct PinnedPage: Sendable {
    package let route: Route
    let name: String
    /// The golden.
    let page: Page
    let snapshotPath: String

    package func check(_ later: Page, named laterName: String, file: String, unjudged: Unjudged = Unjudged()) -> Check {
        let comparison = PinComparison(of: page, as: later, unjudged: unjudged)
        let differences = comparison.differences
        var findings = differences.map { finding(for: $0, file: file) }
        if comparison.hasLostMostRows {
            let message =
                "\(comparison.lostCount) of the \(comparison.pinnedCount) rows of the pinned fixture \(name) are gone"
            findings.insert(Finding(.pinned.member("rows"), .error, file: file, message, cause: name), at: 0)
        }
        // One diff shows them all.
        if let first = findings.firstIndex(where: \.isError) ?? findings.indices.first {
            let writer = SnapshotWriter()
            findings[first].diff = UnifiedDiff.between(
                writer.text(of: page), writer.text(of: comparison.pinnedPageAsItIsNow), path: snapshotPath)
        }
        let comparisons = comparison.comparisons(by: "pinned \(name)")
        let hasCompared = comparisons.flatMap(\.counts).contains { $0.rows > 0 }
        if !hasCompared, findings.isEmpty {
            let message = "could not compare: no row of the pinned fixture \(name) is live on both pages"
            findings.append(Finding(.pinned.member("uncompared"), .warning, file: file, message))
        }
        var check = Check("pinned \(laterName)", findings, isInconclusive: !hasCompared)
        check.comparisons = comparisons
        return check
    }

    private func finding(for difference: ValueDifference, file: String) -> Finding {
        var message = "\"\(difference.field)\" differs from the pinned fixture \(name) on \(difference.extent)"
        if !difference.isSystematic { message += ", which is taken for an edit" }
        var finding = Finding(
            .pinned.member(difference.field), difference.isSystematic ? .error : .note, file: file, message, cause: name
        )
        let (before, now) = difference.example.excerpts
        finding.add("example", (difference.example.id.map { "item \($0) " } ?? "") + "was \(before), now \(now)")
        return finding
    }
}

extension FixtureStore {
    /// Of several pins of one route, the newest counts.
    package func pins() throws -> [PinnedPage] {
        var newest: [Route: (entry: Entry, date: String)] = [:]
        for entry in try entries() {
            guard let metadata = try metadata(of: entry), metadata.isPinned else { continue }
            let route = Route(metadata.route).canonical
            if metadata.date >= newest[route]?.date ?? "" { newest[route] = (entry, metadata.date) }
        }
        let pins = try newest.map { route, pin in
            PinnedPage(
                route: route, name: pin.entry.name, page: try acceptedPage(of: pin.entry),
                snapshotPath: snapshotPath(pin.entry.name))
        }
        return pins.sorted { $0.name < $1.name }
    }

    /// The golden, or until there is one, what it will hold.
    private func acceptedPage(of entry: Entry) throws -> Page {
        let path = goldenPath(entry.name)
        guard Files.exists(path) else { return try fixture(entry).model }
        return try JSON.stored(Page.self, at: path, version: Page.formatVersion)
    }
}
