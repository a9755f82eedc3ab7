import HNCSupport
import Testing

@testable import TestHelpers

struct TimelineTests {
    /// "page severity" for each finding.
    func events(_ pages: [String]) async throws -> [String] {
        let sandbox = try Sandbox(Dictionary(uniqueKeysWithValues: pages.enumerated().map { ("\($0).html", $1) }))
        let result = await sandbox.run("timeline", ".", "--format", "json")
        return try #require(result.json["findings"]?.array).map {
            "\(Paths.stem(of: $0["file"]?.string ?? "")) \($0["severity"]?.string ?? "")"
        }
    }

    func zoned(_ name: String) -> String { sample(name).changing(#"(title="2026[^"]*)"#, to: "$1Z") }

    @Test func reportsAChangeOnceAndAgainIfItIsUndone() async throws {
        #expect(
            try await events([sample("news"), "Sorry.", zoned("news"), zoned("news"), sample("news")]) == [
                "2 error", "4 error",
            ])
    }

    @Test func aScopeThatWasAbsentOnlyCatchesUp() async throws {
        #expect(
            try await events([sample("news"), zoned("best"), zoned("best"), zoned("news"), zoned("jobs")]) == [
                "1 error"
            ])
    }

    @Test func aNewHookIsNotedAndThenGuarded() async throws {
        let marked = sample("best").changing("subline", to: "subline fresh")
        #expect(
            try await events([sample("best"), sample("best"), marked, marked, sample("best")]) == ["2 note", "4 error"])
    }

    @Test func aHookThatFadesAndThenGoesIsStillAnError() async throws {
        let gone = sample("best").changing("subline", to: "")
        let fading = try gone.changingFirst(#"<span class="">"#, to: #"<span class="subline">"#)
        #expect(try await events([sample("best"), fading, fading, gone]) == ["1 warning", "3 error"])
    }

    @Test func oneStrayPageIsSkippedAndARunOfThemIsARedesign() async throws {
        let other = "<html><body>Welcome</body></html>"
        #expect(try await events([sample("best"), other, sample("best")]) == ["1 warning"])
        #expect(try await events([sample("best"), other, other, other, other]) == ["1 error", "1 warning"])
    }

    @Test func twoRenamesOnTwoDaysAreTwoErrors() async throws {
        let votes = sample("news").replacing(#"class="score""#, with: #"class="votes""#)
        let when = votes.replacing(#"class="age""#, with: #"class="when""#)
        let result = await (try Sandbox(["1.html": sample("news"), "2.html": votes, "3.html": when])).run(
            "timeline", ".")
        let errors = result.output.lines.filter { $0.hasPrefix("✗") }
        #expect(errors.map { $0.split(separator: " ").last } == ["span.votes", "span.when"], "\(result)")
    }
}
