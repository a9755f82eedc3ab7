import Findings
import HNCContracts
import HNCRecordings
import HNCSupport
import HNModel

/// The markup profile of the fixtures, as a generated file. A stored one is compared on the scopes that its release had.
package struct LearnedProfile: Expectation {
    package let kind = "profile"
    package let path: String
    package let content: String
    /// The hooks on which the fixtures disagree, and which drift therefore does not guard.
    package let disputed: [String]
    private let profile: MarkupProfile

    init(of fixtures: [Fixture], at path: String) throws {
        let pages = try Parallel.map(fixtures) { fixture in
            PageHooks(try SavedCopy(bytes: fixture.bytes, parsed: fixture.parsed).parsed)
        }
        var profile = MarkupProfile(learning: pages)
        disputed = profile.relax(toFit: pages)
        content = try profile.text()
        self.path = path
        self.profile = profile
    }

    package func compare(with stored: String) throws -> Finding? {
        let old: JSON
        switch try parse(stored, version: MarkupProfile.formatVersion) {
        case .success(let json): old = json
        case .failure(let unreadable): return unreadable.finding
        }
        let revision = min(old["revision"]?.integer.map(Revision.init) ?? .first, .current)
        let comparable = try profile.text(as: revision)
        guard try old != JSON(parsing: comparable.utf8) else {
            return revision == .current ? nil : growth("newer scopes")
        }
        let diff = UnifiedDiff.between(try JSON.text(old), content, path: path)
        var stale = finding("stale", "the profile is out of date", diff: diff)
        stale.severity = .warning
        return stale
    }
}
