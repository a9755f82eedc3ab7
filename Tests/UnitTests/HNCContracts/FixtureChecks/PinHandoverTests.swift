import Testing

@testable import HNCContracts
@testable import TestHelpers

struct PinHandoverTests {
    let sandbox: Sandbox
    let store: FixtureStore

    init() throws {
        sandbox = try Sandbox(["Fixtures/old.html": sample("submitted"), "Fixtures/new.html": sample("submitted")])
        store = FixtureStore(fixtures: sandbox["Fixtures"], snapshots: sandbox["Snapshots"])
        try store.write(Fixture.Metadata(route: "submitted?id=ada", date: "2026-11-10", signedIn: false), for: "new")
    }

    func pinOld(to route: String) throws {
        var metadata = Fixture.Metadata(route: route, date: "2026-11-01", signedIn: false)
        metadata.isPinned = true
        try store.write(metadata, for: "old")
    }

    func metadata(_ name: String) throws -> Fixture.Metadata {
        let entry = try #require(try store.entries().first { entry in entry.name == name })
        return try #require(try store.metadata(of: entry))
    }

    func renameAClassOnTheNewPage() throws {
        try sandbox.write("Fixtures/new.html", sample("submitted").changing("subline", to: "byline"))
    }

    @Test func aPinOfAnotherQueryStaysAndTheSameMarkupRetiresNothing() throws {
        try pinOld(to: "submitted?id=bob")
        let before = try sandbox.contents()
        let acceptance = try Acceptance(of: ["new"], in: store, readBy: .none, on: "2026-11-11")
        #expect(acceptance.repinned == [] && acceptance.superseded == [])
        #expect(try sandbox.contents() == before)
    }

    @Test func aFixtureThatLosesItsPinAndItsMarkupStaysRetired() throws {
        try pinOld(to: "submitted?id=ada")
        try renameAClassOnTheNewPage()
        #expect(try Acceptance(of: ["new"], in: store, readBy: .none, on: "2026-11-11").repinned == ["new"])
        #expect(try metadata("old").isSuperseded && !metadata("old").isPinned)
        #expect(try metadata("new").isPinned && !metadata("new").isSuperseded)
    }

    @Test func aPageThatWasOnlyCopiedInGetsMetadataWhenItRetires() throws {
        try renameAClassOnTheNewPage()
        #expect(try Acceptance(of: ["new"], in: store, readBy: .none, on: "2026-11-11").superseded == ["old"])
        #expect(try metadata("old").isSuperseded)
        #expect(try metadata("old").date == "2026-11-11")
    }
}
