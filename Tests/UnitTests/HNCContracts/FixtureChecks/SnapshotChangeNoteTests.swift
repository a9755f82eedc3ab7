import Findings
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct SnapshotChangeNoteTests {
    /// Each checkout has the fixtures `a` and `b`, and the given files in its folder of snapshots.
    func notes(from old: [String: String], to new: [String: String]) throws -> [Finding] {
        let sandbox = try Sandbox()
        let stores = try [("old", old), ("new", new)].map { folder, files in
            for name in ["a", "b"] { try sandbox.write("\(folder)/Fixtures/\(name).html", "") }
            for (name, text) in files { try sandbox.write("\(folder)/Snapshots/\(name)", text) }
            return FixtureStore(fixtures: sandbox["\(folder)/Fixtures"], snapshots: sandbox["\(folder)/Snapshots"])
        }
        return withExtendedLifetime(sandbox) { stores[1].snapshotChanges(since: stores[0]) }
    }

    @Test func onlyAnUpdatedSnapshotGetsANoteWithItsDiff() throws {
        let found = try notes(from: ["a.txt": "same\n", "b.txt": "one\n"], to: ["a.txt": "same\n", "b.txt": "two\n"])
        #expect(found.map(\.severity) == [.note])
        #expect(found.first?.file?.hasSuffix("new/Snapshots/b.txt") == true)
        #expect(found.first?.diff?.contains("-one\n+two") == true)
    }

    @Test func addedAndRemovedSnapshotsAreListedWithThoseOfPrograms() throws {
        #expect(
            try notes(from: ["a.txt": "x"], to: ["b.txt": "x", "scrapers/app/b.json": "[]"]).map(\.message) == [
                "this change adds 2 snapshots: b.txt, scrapers/app/b.json", "this change removes 1 snapshot: a.txt",
            ])
    }

    @Test func theProfileAndTheUsersOwnFilesAreNoSnapshots() throws {
        #expect(
            try notes(from: ["profile.json": "1", "notes.txt": "1"], to: ["profile.json": "2", "notes.txt": "2"]) == [])
    }
}
