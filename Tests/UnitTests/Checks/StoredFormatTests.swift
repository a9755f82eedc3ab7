import Budgets
import Checks
import Findings
import HNCSupport
import HNMarkup
import Testing

@testable import HNCBoundaries
@testable import HNCContracts
@testable import HNCMonitor
@testable import TestHelpers

/// One file of each released format, as users have stored it. These texts never change; a new version adds its own.
struct StoredFormatTests {
    /// The first release wrote all of `Tests/Release1`, from our own sample pages.
    @Test func aProjectOfTheFirstReleasePasses() throws {
        let report = try Checker(configFile: projectRoot + "/Tests/Release1/hncontract.json").checkFixtures()
        #expect(report.verdict == .passed)
        // Its example scraper does not say what it makes of a text.
        #expect(Set(report.findings.map(\.rule)) == ["profile.stale", "scraper.lossy"], "\(report)")
    }

    /// The second release wrote all of `Tests/Release2` but its config.
    @Test func aProjectOfTheSecondReleaseOpensWhole() throws {
        let folder = projectRoot + "/Tests/Release2"
        let checker = try Checker(configFile: folder + "/hncontract.json")
        let report = try checker.checkFixtures()
        #expect(report.verdict == .passed)
        #expect(report.findings.isEmpty, "\(report)")
        let pinned = try checker.check(paths: [folder + "/Fixtures/item-comment.html"], only: [.goldens])
        #expect(pinned.checks.map(\.name) == ["pinned item-comment"])

        let state = try StateFile(path: folder + "/state.json").load(setsAside: false).state
        let stored = try JSON(file: folder + "/state.json")
        #expect(state?.alert == .broken && state?.run == 1)
        #expect(state?.causes.mapValues(\.line) == stored["causes"]?.object?.mapValues { $0["line"]?.string })

        let tree = try Sandbox(["Sources/Model/Model.swift": "import UIKit"])
        let boundaries = try Boundaries(root: tree.path, configFile: folder + "/hncontract.json")
        #expect(try boundaries.check().verdict == .failed)
        #expect(try boundaries.check(baselineFile: folder + "/hncontract-baseline.json").verdict == .passed)

        var run = Report([], summary: "")
        run.measurements = [Gauge("start-up time", value: 1, unit: "ms", limit: nil)]
        try run.annotate(from: folder + "/run.json")
        #expect(run.measurements[0].previous?.rounded() == 46)
    }

    /// Version 0.3.0 wrote all of `Tests/Release3`, and of its config the `boundaries`.
    @Test(.needsNamespaces) func aProjectOfTheThirdReleaseOpensWhole() throws {
        let folder = projectRoot + "/Tests/Release3"
        let report = try Checker(configFile: folder + "/hncontract.json").checkFixtures()
        #expect(report.verdict == .passed && report.findings.isEmpty, "\(report)")
        #expect(report.checks.map(\.name).contains("snapshot ids submitted"))

        let stored = try JSON(file: folder + "/state.json")
        let state = try #require(try StateFile(path: folder + "/state.json").load(setsAside: false).state)
        #expect(try JSON(encoding: state.causes) == stored["causes"])
        #expect(state.told == ["webhook": Set(state.causes.keys)])

        let tree = try Sandbox(["Sources/Model/Model.swift": "import Feed", "Sources/Feed/Feed.swift": "import Model"])
        let boundaries = try Boundaries(root: tree.path, configFile: folder + "/hncontract.json")
        #expect(try boundaries.check().verdict == .failed)
        #expect(try boundaries.check(baselineFile: folder + "/hncontract-baseline.json").verdict == .passed)

        var run = Report([], summary: "")
        run.measurements = [Gauge("parse", value: 1, unit: "ms", limit: nil)]
        try run.annotate(from: folder + "/run.json")
        #expect(run.measurements[0].previous == 46)
    }

    @Test func aScopeThatAStoredProfileLacksIsGuardedByTheBuiltInOne() throws {
        let checker = try Checker(configFile: projectRoot + "/Tests/Release1/hncontract.json")
        let page = sample("news").changing("morelink", to: "next")
        #expect(try checker.check(html: page.bytes, only: [.drift]).findings.map(\.rule) == ["drift.lost"])
    }

    @Test func aProfileWithoutOutlinesLearnsThemFromItsFixtures() throws {
        let checker = try Checker(configFile: projectRoot + "/Tests/Release3/hncontract.json")
        let page = try Files.text(projectRoot + "/Tests/Release3/Fixtures/submitted.html")
        #expect(try checker.check(html: page.bytes, only: [.drift]).findings == [])
        let wrapped = page.changing(ShapeDriftTests.title, to: "$1<b>$2$3</a></b>")
        #expect(try checker.check(html: wrapped.bytes, only: [.drift]).findings.map(\.rule) == ["drift.shape"])
    }

    @Test func anOldProfileIsNotHeldToLinksThatItsFixturesNeverHad() throws {
        let thread = try #require(SampleSite.samples.first { $0.name == "item-story" })
        let html = thread.html(in: try #require(Markup(day: "2020-01-01")))
        let profile = try MarkupProfile(learning: [observe(html)]).textOfRevision2()
        let sandbox = try Sandbox([
            "hncontract.json": "{}", "Fixtures/thread.html": html, "Snapshots/profile.json": profile,
        ])
        let report = try Checker(configFile: sandbox["hncontract.json"]).checkFixtures(only: [.drift])
        #expect(report.verdict == .passed && report.findings.isEmpty, "\(report)")
    }

    @Test func version1Opens() throws {
        let sandbox = try Sandbox([
            "hncontract.json": #"{"version": 1}"#,
            "Fixtures/user.html": """
            <html op="user"><body><table id="hnmain"><tr><td><table><tr><td>user:</td><td><a href="user?id=a">a</a></td></tr>
            <tr><td>karma:</td><td>3</td></tr></table></td></tr></table></body></html>
            """,
            "Fixtures/user.meta.json":
                #"{"version": 1, "route": "user?id=a", "date": "2026-11-10", "signedIn": false}"#,
            "Fixtures/user.golden.json": """
            {"version": 1, "kind": "user", "route": "user", "signedInAs": null, "problems": [],
             "user": {"name": "a", "karma": 3, "created": null, "about": null, "richAbout": null, "isNew": false}}
            """,
            "Snapshots/user.txt": "# hncontract snapshot 1\nuser · user\n\na · karma 3\n",
            "Snapshots/profile.json": """
            {"version": 1, "scopes": {"user profile": {"formats": {"author link": {"user?id=": "<a>"}},
             "hooks": {"a.hnuser": {"always": true, "place": "author", "example": "<a>"}}}, "page frame": {"formats": {}, "hooks": {}}}}
            """,
            "state.json": """
            {"version": 1, "alert": "broken", "issue": 5, "inconclusiveSince": 9, "hasReportedBlindness": false,
             "outbox": {"slack": [{"event": "broken", "time": 7, "lines": ["a"]}]}}
            """,
            "baseline.json":
                #"{"version": 1, "violations": [{"rule": "r", "file": "a.swift", "subject": "B", "count": 2}]}"#,
            "run.json":
                #"{"version": 1, "setting": "", "measurements": [{"name": "a", "value": 2, "unit": "×", "isMinimum": false}]}"#,
        ])
        let checker = try Checker(configFile: sandbox["hncontract.json"])
        #expect(
            try checker.checkFixtures(only: [.goldens, .snapshots]).findings == [])
        #expect(
            try checker.checkFixtures(only: [.drift]).errors.map(\.message) == [
                "a.hnuser is gone from the user profile"
            ])
        let state = try StateFile(path: sandbox["state.json"]).load(setsAside: false).state
        #expect(state?.alert == .broken && state?.issue == 5 && state?.unseenSince.values.first == 9)
        #expect(state?.outbox["slack"]?.map(\.lines) == [["a"]])
        #expect(try Baseline(file: sandbox["baseline.json"]).count == 2)
        var report = Report([], summary: "")
        report.measurements = [Gauge("a", value: 1, unit: "×", limit: nil)]
        try report.annotate(from: sandbox["run.json"])
        #expect(report.measurements[0].previous == 2)
    }
}
