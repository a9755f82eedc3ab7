import Testing

@testable import HNCRun
@testable import TestHelpers

/// What an alert says of the user's own code, and which monitor may end it.
struct ImpactTests {
    static let harmless = LiveTests.healthy.changing("sitestr", to: "sitename")
    static let harmful = LiveTests.healthy.changing(#"class="score""#, to: #"class="points""#)

    let world: MonitorCommandTests

    init() throws { world = try MonitorCommandTests() }

    var titles: [String] { world.gitHub.ownIssues.compactMap { $0["title"]?.string } }
    var states: [String] { world.gitHub.ownIssues.compactMap { $0["state"]?.string } }

    func declareScraper(alertOn: String = "change") throws {
        let scraper = selectors("stories", row: "tr.athing", #""score": {"select": ".score", "pattern": "(\\d+)"}"#)
        try world.sandbox.write("hncontract.json", #"{"monitor": {"alertOn": "\#(alertOn)"}, "# + scraper.dropFirst())
    }

    func monitor(_ options: [String]) async -> Int32 {
        let arguments = ["monitor", "best", "--base-url", world.site.url] + options
        return await world.sandbox.run(arguments, environment: world.gitHub.environment).code
    }

    @Test func theTitleStaysAndTheBodyFollowsTheImpact() async throws {
        try declareScraper()
        world.page.update { $0 = Self.harmless }
        _ = await world.monitor()
        #expect(titles == ["Hacker News changed, but no declared scraper or scanned line is affected"])
        world.page.update { $0 = Self.harmful }
        _ = await world.monitor()
        #expect(titles == ["Hacker News changed, but no declared scraper or scanned line is affected"])
        #expect(world.gitHub.ownIssues.first?["body"]?.string?.contains("**Your code is affected**: app.") == true)
    }

    @Test func noChangeIsHarmlessWhileWeMisreadThePage() async throws {
        try declareScraper()
        func misread(_ page: String) -> String { page.changing(#"title="20\d\d-[^"]*""#, to: #"title="yesterday""#) }
        for page in [LiveTests.healthy, Self.harmless] {
            world.page.update { $0 = misread(page) }
            _ = await world.monitor()
        }
        let messages = world.hook.requests.map { String(decoding: $0.body, as: UTF8.self) }
        #expect(messages.map { $0.contains("it is not known whether") } == [true, true], "\(messages)")
    }

    @Test func alertOnAffectedIsQuietUntilAScraperIsReached() async throws {
        try declareScraper(alertOn: "affected")
        world.page.update { $0 = Self.harmless }
        #expect(await world.monitor().code == 0)
        #expect(titles == [] && world.hook.requests.isEmpty)
        world.page.update { $0 = Self.harmful }
        #expect(await world.monitor().code == 1)
        #expect(titles.count == 1)
    }

    @Test func withNothingDeclaredNoChangeIsKnownToBeHarmless() async throws {
        try world.sandbox.write("hncontract.json", #"{"monitor": {"alertOn": "affected"}}"#)
        world.page.update { $0 = Self.harmless }
        #expect(await world.monitor().code == 1)
        #expect(titles == ["Hacker News changed, and it is not known whether your code is affected"])
    }

    @Test(arguments: [
        ("points?", "it is not known whether your code"), ("point", "no declared scraper or scanned line"),
    ])
    func theStartersExampleVouchesForNothingUntilItIsEdited(unit: String, verdict: String) async throws {
        #expect(await world.sandbox.run("init").code == 0)
        try world.sandbox.write(
            "hncontract.json", world.sandbox.read("hncontract.json").replacing("points?", with: unit))
        world.page.update { $0 = Self.harmless }
        _ = await world.monitor()
        #expect(titles.map { $0.contains(verdict) } == [true], "\(titles)")
    }

    @Test func aScanThatIsLeftOutLeavesTheImpactUnknown() async throws {
        try declareScraper(alertOn: "affected")
        let config = try world.sandbox.read("hncontract.json")
        try world.sandbox.write("hncontract.json", #"{"scan": {"paths": ["hn.py"]}, "# + config.dropFirst())
        try world.sandbox.write("hn.py", ScanCommandTests.alive)
        world.page.update { $0 = Self.harmless }
        _ = await monitor(["--state", "s.json", "--only", "drift", "--only", "scrapers"])
        #expect(titles == ["Hacker News changed, and it is not known whether your code is affected"])
    }

    @Test(arguments: [false, true]) func scannedCodeIsNeverKnownToBeUnaffected(hasSelectors: Bool) async throws {
        try declareScraper()
        let others = hasSelectors ? ", " + (try world.sandbox.read("hncontract.json")).dropFirst() : "}"
        try world.sandbox.write("hncontract.json", #"{"scan": {"paths": ["hn.py"]}"# + others)
        try world.sandbox.write("hn.py", ScanCommandTests.alive)
        world.page.update { $0 = Self.harmless }
        _ = await world.monitor()
        #expect(titles == ["Hacker News changed, and it is not known whether your code is affected"])
    }

    @Test func aProgramThatCannotRunIsNotSetUp() async throws {
        try world.sandbox.write("hncontract.json", #"{"scrapers": [{"name": "n", "run": ["no-such-program"]}]}"#)
        world.page.update { $0 = LiveTests.healthy }
        #expect(await world.monitor().code == 1)
        #expect(titles.map { $0.hasPrefix("A scraper is not set up") } == [true])
    }

    @Test func aChangeThatTwoConfigsHaveSeenStandsUntilBothHaveSeenItEnd() async throws {
        try declareScraper()
        try world.sandbox.write("other.json", "{}")
        let other = ["--state", "other-state.json", "--config", "other.json"]
        world.page.update { $0 = Self.harmful }
        _ = await world.monitor()
        _ = await monitor(other)
        #expect(world.gitHub.ownIssues.first?["body"]?.string?.contains("From earlier runs:\n\n    app") == true)
        world.page.update { $0 = LiveTests.healthy }
        _ = await monitor(other)
        #expect(states == ["open"])
        _ = await world.monitor()
        #expect(states == ["closed"])
    }

    @Test(arguments: [["best", "--only", "invariants"], ["news"], ["best", "--config", "other.json"]])
    func aMonitorEndsNoAlertForWhatItDidNotLookAt(other: [String]) async throws {
        try world.sandbox.write("other.json", "{}")
        let healthy = try StandIn { request, connection, _ in
            connection.respond(200, body: sample(String(request.path.dropFirst())).utf8)
        }
        _ = await world.monitor()
        let result = await world.sandbox.run(
            ["monitor", "--state", "other-state.json", "--base-url", healthy.url] + other,
            environment: world.gitHub.environment)
        #expect(result.code == 0, "\(result)")
        #expect(states == ["open"])
        world.page.update { $0 = LiveTests.healthy }
        _ = await world.monitor()
        #expect(states == ["closed"])
    }
}
