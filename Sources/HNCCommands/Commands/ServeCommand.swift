import HNCContracts
import HNCRun
import HNCSupport
import HNMarkup

extension Command {
    static let serve = Command(
        name: "serve", summary: "Serve the fixtures as HN and its API, on loopback",
        options: [wholeSite, port, .markup, throttle, outage, delay]
    ) { call in
        guard !(call.has(throttle) && call.has(outage)) else {
            throw call.usage("give --throttle or --outage, not both")
        }
        let number = try call.integer(port, in: 0...65535) ?? 8080
        var invented = InventedSite(
            InventedItems(now: ContentGenerator.now, oddities: Set(Oddity.allCases)), in: try call.markup() ?? .current)
        if call.has(wholeSite), !call.has(.markup) { try invented.adoptMarkup(of: call.config().store.currentPages) }
        let recorded =
            call.has(wholeSite) ? nil : FixturePages(try fixtures(in: call.config().store, markup: call.markup()))
        let site = SwitchedSite(
            mode: call.has(throttle) ? .throttle : call.has(outage) ? .outage : .normal,
            delay: try call.number(delay, in: 0...SwitchedSite.longestDelay) ?? 0
        ) { [invented] in recorded?.answer(to: $0) ?? invented.answer(to: $0).response }
        return try await Interrupt.cancelling {
            let server = try LoopbackServer(port: number) { request, connection in
                call.log.event("request", ["method": .string(request.method), "path": .string(request.path)])
                site.handle(request, on: connection)
            }
            defer { server.stop() }
            try Console.say(server.url)
            let served = recorded.map { counted($0.routeCount, "route") } ?? "an invented site"
            Console.error("Serving \(served). Ctrl-C stops.")
            while !Task.isCancelled { try? await Task.sleep(for: .seconds(3600)) }
            return 0
        }
    }

    /// With a markup, the fixtures' content is written in it. The sample pages stand in if there are none.
    private static func fixtures(in store: FixtureStore, markup: Markup?) throws -> [Fixture] {
        guard let markup else { return try store.requiredFixtures() }
        guard try store.entries().isEmpty else {
            return try store.requiredFixtures().map { fixture in
                guard fixture.model.kind.hasRows else { return fixture }
                var page = fixture.model
                page.route = fixture.route
                return try Fixture(named: fixture.name, html: PageWriter(page, in: markup).html, fixture.metadata)
            }
        }
        return try SampleSite.samples.map { sample in
            let metadata = Fixture.Metadata(route: sample.route, date: SampleSite.date, signedIn: false)
            return try Fixture(named: sample.name, html: sample.html(in: markup), metadata)
        }
    }

    private static let wholeSite = Option(
        name: "site", help: "Serve a whole invented site, on which every link resolves")
    private static let port = Option(name: "port", value: "PORT", help: "The port (default: 8080; 0 takes a free one)")
    private static let throttle = Option(name: "throttle", help: "Answer 429, as HN does when it throttles")
    private static let outage = Option(name: "outage", help: "Answer 502")
    private static let delay = Option(name: "delay", value: "SECONDS", help: "Wait before each answer")
}
