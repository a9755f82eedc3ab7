import Findings
import HNCSupport
import HNMarkup
import Testing

@testable import HNCMonitor
@testable import HNCRun
@testable import TestHelpers

/// A state file in memory. Once the run has "crashed", nothing more reaches it.
struct MemoryStore: StateStore {
    let state = Shared<MonitorState?>(nil)
    /// Saves and requests that the run still has before it crashes.
    let steps = Shared(Int.max)

    var survivesStep: Bool {
        steps.update { steps in
            steps -= 1
            return steps >= 0
        }
    }

    func save(_ new: MonitorState) -> String? {
        if survivesStep { state.update { $0 = new } }
        return nil
    }
}

/// Random histories of breaks, outages, failed deliveries, crashes, and lost or stale state.
struct MonitorPropertyTests {
    struct Crash: Error {}

    /// GitHub, two webhooks, and what each has been told.
    final class World: Sendable {
        static let channels = ["github", "slack", "hook"]

        let store = MemoryStore()
        let gitHub = Shared(GitHubStandIn.State())
        let down = Shared<Set<String>>([])
        /// By channel, each text that would notify someone.
        let heard = Shared<[String: [String]]>([:])

        var openIssues: Int { gitHub.value.issues.count { $0["state"] == "open" } }

        func run(failing causes: Set<String>, isOutage: Bool) async throws {
            let environment = [
                "GITHUB_TOKEN": GitHubStandIn.token, "GITHUB_REPOSITORY": "team/app",
                "GITHUB_API_URL": "https://github",
                "HNCONTRACT_SLACK_WEBHOOK": "https://slack", "HNCONTRACT_WEBHOOK": "https://hook",
            ]
            let monitor = try Monitor(
                environment: environment, patience: .max, retryingClient: RetryingClient(transport: answer, now: { 0 }))
            let findings = causes.sorted().map { Finding(.driftLost, .error, "\($0) is gone", cause: $0) }
            let report = Report([Check("drift", isOutage ? [] : findings, isInconclusive: isOutage)], summary: "")
            do {
                _ = try await monitor.deliver(report, state: store.state.value, store: store)
            } catch is Crash {}
        }

        @Sendable private func answer(_ request: HTTPRequest) throws -> HTTPResponse {
            let host = request.url.host ?? ""
            guard store.survivesStep else { throw Crash() }
            guard !down.value.contains(host) else { return HTTPResponse(status: 500) }
            let body = request.body ?? []
            if request.method == "POST" {
                heard.update { $0[host, default: []].append(String(decoding: body, as: UTF8.self)) }
            }
            guard host == "github" else { return HTTPResponse(status: 200) }
            let listing = request.url.query?.contains("closed") == true ? "closed" : "open"
            let reply = gitHub.update {
                $0.answer(request.method, request.url.path, listing: listing, page: nil, body: body)
            }
            return HTTPResponse(status: reply.status, body: Array(try JSON.text(reply.body).utf8))
        }
    }

    static let names = ["alpha", "beta", "gamma"]

    @Test(arguments: 1...100) func everyLastingCauseIsToldOnceAndTheIssueIsClosed(seed: Int) async throws {
        var random = SeededRandom(seed: seed)
        let world = World()
        // Half of the histories have no crash and no harm to the state, and so no excuse for a repeat.
        let isRough = seed.isMultiple(of: 2)
        var causes: Set<String> = []
        var earlierStates: [MonitorState?] = []
        for _ in 0..<12 {
            let before = causes
            for name in Self.names where random.one(in: 3) { causes.formSymmetricDifference([name]) }
            world.heard.update { $0 = [:] }
            for _ in 0..<random.roll(0...4) {
                world.down.update { $0 = Set(World.channels.filter { _ in random.one(in: 4) }) }
                if isRough {
                    world.store.steps.update { $0 = random.one(in: 2) ? random.roll(0...12) : .max }
                    if random.one(in: 5) { world.store.state.update { $0 = random.pick(earlierStates + [nil]) } }
                }
                try await world.run(failing: causes, isOutage: random.one(in: 5))
                earlierStates.append(world.store.state.value)
                #expect(world.openIssues <= 1)
            }
            world.down.update { $0 = [] }
            world.store.steps.update { $0 = .max }
            try await world.run(failing: causes, isOutage: false)

            #expect(world.openIssues == (causes.isEmpty ? 0 : 1))
            for channel in World.channels {
                for name in Self.names {
                    let count = world.heard.value[channel, default: []].count { $0.contains("\(name) is gone") }
                    let isNew = causes.contains(name) && !before.contains(name)
                    if isNew { #expect(count >= 1, "\(channel) never heard of \(name)") }
                    if !isRough { #expect(count == (isNew ? 1 : 0), "\(channel) heard of \(name) \(count) times") }
                }
            }
        }
    }
}
