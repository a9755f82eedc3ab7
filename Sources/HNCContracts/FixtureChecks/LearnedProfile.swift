import Findings
import HNCSupport
import HNModel
import HNParser

/// The markup profile of the fixtures, as a generated file.
package struct LearnedProfile: GeneratedFile {
    package let rules = RuleID.profile
    package let fileKind = FileKind.profile
    package let path: String
    package let content: String
    /// The hooks on which the fixtures disagree, and which drift therefore does not guard.
    private let disputed: [String]
    private let profile: MarkupProfile

    package init(of fixtures: [Fixture], at path: String) throws {
        let pages = try Parallel.map(fixtures.filter(\.isCurrent)) { try PageHooks($0) }
        var profile = MarkupProfile(learning: pages)
        disputed = profile.relax(toFit: pages)
        content = try profile.text()
        self.profile = profile
        self.path = path
    }

    /// Says so if fixtures of two markups stand side by side.
    package var dispute: Finding? {
        guard !disputed.isEmpty else { return nil }
        let message = "the fixtures show more than one markup, so drift does not guard \(listed(disputed, first: 8))"
        var finding = Finding(.profile.member("disputed"), .warning, file: path, message)
        finding.add("next", "\(OwnCommand.line("accept PAGE")), with the newest")
        return finding
    }

    package func compare(with stored: String) throws -> Finding? {
        let old = try parse(stored, version: MarkupProfile.formatVersion)
        // Until it is stored again, a profile without outlines gets them from the fixtures.
        guard try old != JSON(parsing: content.utf8), try old != JSON(parsing: profile.textOfRevision2().utf8)
        else { return nil }
        let diff = UnifiedDiff.between(try JSON.text(old), content, path: path)
        var stale = finding("stale", "the profile is out of date", diff: diff)
        stale.severity = .warning
        return stale
    }
}

extension FileKind {
    /// An account's profile may have a version and `scopes` too, but those are a list.
    package static let profile = FileKind("markup profile") { text in
        JSONOutline(text).fits(keys: ["scopes", "version"], others: ["revision"])
            && text.contains(/"scopes"\s*:\s*\{/)
    }
}

extension PageHooks {
    init(_ fixture: Fixture) throws {
        guard let parsed = fixture.page.parsed else {
            throw InputError(file: fixture.page.file, ParseError.unknownPage)
        }
        self.init(parsed)
    }
}
