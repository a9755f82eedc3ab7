import HNCContracts
import HNCSupport
import HNModel
import HNParser
import Testing

@testable import HNCRun
@testable import TestHelpers

/// The monitor, with the config that `init` writes, on real pages after changes that HN has never made.
@Suite(.needsCorpus) struct FutureTests {
    static let pages = ["news": "2026-11-10_news_640e", "item?id=50444380": "2026-11-10_item-ask_cd8e"]
    /// For each change, a word of its alert. Nil for one that raises none.
    static let causes: [(change: String, word: String?)] = [
        ("score-class-renamed", "span.points"), ("row-ids-prefixed", "tr#item-N"), ("title-link-wrapped", "h3"),
        ("div-layout", "div.title"), ("age-becomes-time-element", "time.age"),
        ("site-link-before-title", "stands before"),
        ("points-reworded", "pts"), ("ages-shortened", "N hours ago"), ("age-title-in-local-time", "time"),
        ("titles-escaped-twice", "escaped twice"), ("user-links-become-paths", "/u/"),
        ("story-links-through-redirect", "out?url="), ("sponsored-row", "promo"),
        ("comments-end-in-load-more", "button.loadmore"), ("spacer-image-removed", "spacer image"),
        ("subtext-links-reordered", "stands before"), ("script-challenge", nil), ("scores-rise", nil),
        ("title-like-an-error", nil), ("comment-with-code", nil), ("a-third-undiscussed", nil),
        ("green-new-users", nil), ("footer-notice", nil),
    ]

    @Test(arguments: causes) func aBreakRaisesOneAlertThatNamesItsCauseAndCanBeAdopted(change: String, word: String?)
        async throws
    {
        let sandbox = try Sandbox()
        var changed: [String: String] = [:]
        for (route, name) in Self.pages {
            let script =
                "import future, sys; print({**future.BREAKING, **future.HARMLESS}['\(change)'](open(sys.argv[1]).read()))"
            let python = "PYTHONPATH=\((Corpus.shared + "/cases").shellQuoted) python3 -B -X utf8 -c"
            changed["/" + route] = await sandbox.shell(
                "\(python) \(script.shellQuoted) \(Corpus.path(name).shellQuoted)"
            ).output
        }
        let api = APIData(try Self.pages.map { (Route($0.key), try PageParser.parse(Corpus.text($0.value))) })
        let site = try StandIn { [changed] request, connection, _ in
            let page = changed[request.target].map { Response(200, $0.utf8) }
            connection.respond(to: request, with: page ?? api.answer(to: request))
        }
        let hook = try StandIn { _, connection, _ in connection.respond(200, body: "".utf8) }
        _ = await sandbox.run("init")
        func monitor() async -> Sandbox.Result {
            await sandbox.run(
                ["monitor", "--state", "state.json", "--base-url", site.url] + Self.pages.keys.sorted(),
                environment: ["HNCONTRACT_WEBHOOK": hook.url])
        }
        let result = await monitor()

        let alerts = try hook.requests.map { try JSON(parsing: $0.body)["findings"]?.text ?? "" }
        #expect(alerts.map { $0.contains(word ?? "") } == (word == nil ? [] : [true]), "\(result)")
        #expect(result.code == (word != nil ? 1 : change == "script-challenge" ? 3 : 0))
        guard word != nil else { return }

        #expect(await sandbox.run("accept", ".hncontract/failed").code == 0)
        #expect(await sandbox.run("check").code == 0)
        #expect(await monitor().code == 0)
        #expect(try JSON(parsing: hook.requests.last?.body ?? [])["event"] == "recovered")
        try sandbox.write("news.html", changed["/news"] ?? "")
        let read = try await sandbox.run("parse", "news.html").json.decoded(as: Page.self, from: "parse")
        let truth = try PageParser.parse(Corpus.text(Self.pages["news"] ?? ""))
        for field in Field.all(of: .story) where field.name != "age" {
            #expect(
                read.items(.story).map(field.value(in:)) == truth.items(.story).map(field.value(in:)), "\(field.name)")
        }
    }
}
