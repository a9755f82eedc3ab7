import HNModel
import Testing

@testable import HNCRecordings
@testable import HNParser
@testable import TestHelpers

/// Stored files meet a release that knows one more field than theirs did. `site` stands in for that field.
struct GrowthTests {
    static let later = Field.Maker<Story>(owner: .story, model: \.story)(
        "site", .text(\.site), in: .site, .sometimes, .settles, since: Revision(99))

    let page: Page

    init() throws { page = try PageParser.parse(sample("submitted")) }

    func golden() throws -> Golden {
        var golden = try Golden(of: page, at: "a.golden.json")
        golden.laterFields = [Self.later]
        return golden
    }

    func writer(_ revision: Revision) -> SnapshotWriter {
        var writer = SnapshotWriter()
        writer.revision = revision
        writer.laterFields = [Self.later]
        return writer
    }

    @Test func aGoldenWithoutALaterKeyGetsANote() throws {
        let stored = try golden().content.changing(#" *"site" : .*\n"#, to: "")
        let finding = try #require(try golden().compare(with: stored))
        #expect(finding.severity == .note)
        #expect(finding.message == "the golden is from an earlier release, so \"site\" went uncompared")
    }

    @Test func suchAGoldenIsStillComparedOnItsOwnKeys() throws {
        let stored = try golden().content.changing(#" *"site" : .*\n"#, to: "").changing(
            #""rank" : 1,"#, to: #""rank" : 7,"#)
        #expect(try golden().compare(with: stored)?.message == "the golden differs: stories[0].rank was 7, now 1")
    }

    @Test func aGoldenThatHasTheLaterKeyIsComparedOnIt() throws {
        let stored = try golden().content.changing(#"("site" : ")"#, to: "$1x")
        #expect(try golden().compare(with: stored)?.severity == .error)
    }

    @Test func aGoldenThatLacksAKeyOfItsOwnReleaseFails() throws {
        let stored = try golden().content.changing(#" *"score" : .*\n"#, to: "")
        #expect(try golden().compare(with: stored)?.severity == .error)
    }

    @Test func aSnapshotWithoutALaterLineGetsANote() throws {
        let snapshot = Snapshot(of: page, at: "a.txt", by: writer(Revision(99)))
        let earlier = writer(.first).text(of: page)
        #expect(snapshot.content.hasPrefix("# hncontract snapshot 1.99\n"))
        #expect(try snapshot.compare(with: earlier)?.severity == .note)
        #expect(try snapshot.compare(with: earlier.changing("score ", to: "score 1"))?.severity == .error)
    }

    @Test func aSnapshotOfThisRevisionMustHaveTheLine() throws {
        let snapshot = Snapshot(of: page, at: "a.txt", by: writer(Revision(99)))
        #expect(try snapshot.compare(with: snapshot.content.changing(" *site: .*\n", to: ""))?.severity == .error)
    }
}
