import HNCSupport
import Testing

@testable import HNCCommands
@testable import TestHelpers

struct TerminalTests {
    /// The lines that stay on a terminal of this width.
    func screen(of command: String, in sandbox: Sandbox, width: Int = 80) async -> [String] {
        let script = "stty cols \(width); NO_COLOR=1 hncontract \(command)"
        let result = await sandbox.shell("script -qec \(script.shellQuoted) /dev/null </dev/null")
        return result.output.split(whereSeparator: \.isNewline).map {
            $0.components(separatedBy: "\u{1B}[K").last ?? ""
        }.filter { !$0.isEmpty }
    }

    @Test func helpIsGroupedByTaskAndFitsEightyColumns() async throws {
        let overview = await (try Sandbox()).run("--help").output.lines
        #expect(overview.contains("Get alerts in CI"))
        #expect(overview.count { $0.hasPrefix(" ") } == 30)
        let pages = Tool.commands.flatMap { Help.text(for: $0).lines }
        #expect((overview + pages).filter { $0.count > 80 } == [])
    }

    @Test func aPassingProjectWithEveryPartFitsTwelveLines() async throws {
        let sandbox = try Sandbox(CITests.app)
        _ = await sandbox.run("init")
        let lines = await screen(of: "ci", in: sandbox)
        #expect(lines.count < 12 && lines.allSatisfy { $0.count <= 80 }, "\(lines)")
        #expect(lines.last == "Your code: 5 passed. hncontract's own checks: 86 passed.")
    }

    @Test func aTerminalIsWrappedAndALogIsNot() async throws {
        let sandbox = try Sandbox(["news.html": sample("news").replacing(#"class="score""#, with: #"class="points""#)])
        let message = "✗ news.html  span.score is gone from 29 of 29 story rows: span.score became span.points"
        #expect(await sandbox.run("check", "news.html").output.lines.first == message)
        let lines = await screen(of: "check news.html", in: sandbox, width: 60)
        #expect(lines.prefix(2).map(\.trimmed).joined(separator: " ") == message)
        #expect(lines.allSatisfy { $0.count <= 60 }, "\(lines)")
    }

    @Test(.needsNamespaces) func aLogHasNoLineForEachStart() async throws {
        let script =
            "sleep 1; curl -s https://news.ycombinator.com/ | grep -o 'titleline\"><a[^>]*>[^<]*' | sed 's/.*>//'"
        let sandbox = try Sandbox(["slow.sh": script])
        #expect(await sandbox.run("run", "sh", "slow.sh").errors == "")
        #expect(await sandbox.run("run", "--verbose", "sh", "slow.sh").errors.contains("running slow.sh"))
    }
}
