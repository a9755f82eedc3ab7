import Findings
import HNCMonitor
import HNCSupport
import HNMarkup
import Testing

@testable import TestHelpers

struct MonitorTests {
    func report(_ verdict: Verdict) -> Report {
        let finding = Finding(.driftLost, .error, "<!channel> @everyone ``` " + String(repeating: "x", count: 400))
        return Report(
            [
                Check(
                    "drift", verdict == .failed ? Array(repeating: finding, count: 50) : [],
                    isInconclusive: verdict == .inconclusive)
            ], summary: "")
    }

    /// What a webhook accepts over hourly runs.
    func messages(_ verdicts: [Verdict], variable: String = "HNCONTRACT_WEBHOOK", downAt: Set<Int> = []) async throws
        -> [JSON]
    {
        let sent = Shared<[JSON]>([])
        var state: MonitorState?
        for (hour, verdict) in verdicts.enumerated() {
            let transport: Transport = { request in
                guard !downAt.contains(hour) else { return HTTPResponse(status: 500) }
                let body = try JSON(parsing: request.body ?? [])
                sent.update { $0.append(body) }
                return HTTPResponse(status: 200)
            }
            let monitor = try Monitor(
                environment: [variable: "https://hook.invalid/x"], patience: 86_400,
                retryingClient: RetryingClient(transport: transport, now: { hour * 3600 }))
            let result = try await monitor.deliver(report(verdict), state: state, store: MemoryStore())
            #expect(result.checks.isEmpty != downAt.contains(hour))
            state = result.state
        }
        return sent.value
    }

    @Test(arguments: 1...5) func aMonthWithOutagesAndOneBreakSendsTwoMessages(seed: Int) async throws {
        var random = SeededRandom(seed: seed)
        var month: [Verdict] = (0..<720).map { (300..<420).contains($0) ? .failed : .passed }
        for start in stride(from: 0, to: 700, by: 35) {
            for hour in start..<start + random.roll(1...12) { month[hour] = .inconclusive }
        }
        #expect(try await messages(month).map { $0["event"] } == ["broken", "recovered"])
    }

    @Test func blindnessAlertsOnceAfterADay() async throws {
        #expect(try await messages(Array(repeating: .inconclusive, count: 24)) == [])
        #expect(
            try await messages(Array(repeating: .inconclusive, count: 100) + [.passed]).map { $0["event"] } == [
                "blind", "recovered",
            ])
        #expect(
            try await messages([.failed] + Array(repeating: .inconclusive, count: 30) + [.failed]).map { $0["event"] }
                == ["broken", "blind"])
    }

    @Test func aFailedDeliveryIsTriedAgainInOrder() async throws {
        #expect(
            try await messages([.failed, .passed, .passed, .passed], downAt: [0, 1]).map { $0["event"] } == [
                "broken", "recovered",
            ])
    }

    @Test func chatMessagesFitAndMentionNobody() async throws {
        let slack = try #require(await messages([.failed], variable: "HNCONTRACT_SLACK_WEBHOOK").first?["text"]?.string)
        #expect(!slack.contains("<!"))
        #expect(!slack.contains("@everyone"))
        #expect(slack.components(separatedBy: "```").count == 3)
        let discord = try #require(await messages([.failed], variable: "HNCONTRACT_DISCORD_WEBHOOK").first)
        #expect(discord["content"]?.string?.count ?? .max <= 2000)
        #expect(discord["allowed_mentions"] == ["parse": []])
    }
}
