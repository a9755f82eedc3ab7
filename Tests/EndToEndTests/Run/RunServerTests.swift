import HNCSupport
import Testing

@testable import TestHelpers

/// With an hour for each start, a test that waited for the time limit would not end.
@Suite(.needsNamespaces) struct RunServerTests {
    static let unlimited = "--time-limit 3600"

    private func flask(_ routes: String, by selector: String = ReachedPrograms.healthy, on host: String = "127.0.0.1")
        -> String
    {
        ReachedPrograms.scraping(by: selector)
            + "import flask\napp = flask.Flask(__name__)\n\(routes)\napp.run('\(host)')"
    }

    @Test func aFlaskServerIsAskedForTheRoutesInItsSource() async throws {
        let routes = """
            app.add_url_rule("/", "home", lambda: flask.redirect("about"))
            app.add_url_rule("/about", "about", lambda: "Hello")
            app.add_url_rule("/api/top/<int:page>", "top", lambda page: flask.jsonify(stories(page)))
            """
        let healthy = try await Sandbox.judgeBothWays(Self.unlimited) { flask(routes, by: $0) }
        #expect(healthy.summary.contains("asked for /, /about, /api/top/1.") && healthy.starts <= 6, "\(healthy)")
    }

    @Test func oneThatScrapesAsItStartsIsJudgedOnItsPage() async throws {
        let routes = "text = digest(); app.add_url_rule('/', 'home', lambda: text)"
        try await Sandbox.judgeBothWays(Self.unlimited) { flask(routes, by: $0, on: "0.0.0.0") }
    }

    @Test(arguments: [("", "'0.0.0.0', 80"), (EnclosureTests.asUser, "'localhost', 8000")])
    func anyUserAndAnyPortWillDo(user: String, address: String) async throws {
        let program = flask("app.add_url_rule('/', 'home', digest)\napp.run(\(address))")
        let result = try await Sandbox(["scrape.py": program]).offline(
            "\(user) hncontract run \(Self.unlimited) -- \(PythonScrapers.python) scrape.py")
        #expect(result.code == 0, "\(result)")
    }

    @Test func oneRouteMayFetchWhatAnotherShows() async throws {
        let routes = """
            rows = []
            app.add_url_rule("/", "home", lambda: flask.jsonify(rows))
            app.add_url_rule("/refresh", "refresh", lambda: rows.extend(stories()) or "", methods=["POST"])
            """
        try await Sandbox.judgeBothWays(Self.unlimited) { flask(routes, by: $0) }
    }

    @Test(arguments: ["flask.jsonify(old())", "old()[0] and flask.jsonify(old())"])
    func aRouteThatWorksHidesNoBrokenOne(answer: String) async throws {
        let routes =
            ReachedPrograms.scraping(by: ReachedPrograms.broken).replacing("def stories", with: "def old") + """
                app.add_url_rule("/new", "new", lambda: flask.jsonify(stories()))
                app.add_url_rule("/old", "old", lambda: \(answer))
                """
        let result = try await Sandbox(["scrape.py": flask(routes)]).judge(Self.unlimited)
        #expect(result.findings("rule") == ["run.lost"] && result.output.contains("until 2022-09-27"), "\(result)")
    }

    @Test(arguments: [("1 / 0", 3, "run.idle"), ("'Hello'", 0, "run.unanswered")])
    func rowsInAFileHideNoPageThatLacksThem(answer: String, code: Int32, rule: String) async throws {
        let routes = "open('rows.txt', 'w').write(digest()); app.add_url_rule('/', 'home', lambda: \(answer))"
        let result = try await Sandbox(["scrape.py": flask(routes)]).judge("--time-limit 24")
        #expect(result.code == code && result.findings("rule") == [rule], "\(result)")
    }

    @Test(arguments: [("flask.jsonify(stories())", true), ("stories() or flask.abort(503)", false)])
    func aStrictServerMustNotHideAnErrorPage(answer: String, hides: Bool) async throws {
        let entry = #"{"name": "app", "run": ["\#(PythonScrapers.python)", "scrape.py"], "strict": true}"#
        let files = [
            "scrape.py": flask("app.add_url_rule('/', 'home', lambda: \(answer))"),
            "hncontract.json": #"{"scrapers": [\#(entry)]}"#,
        ]
        let result = try await Sandbox(files).offline("hncontract run --format json \(Self.unlimited)")
        #expect(result.code == (hides ? 1 : 0), "\(result)")
    }

    @Test func aPageOfRecordHoldersMayNameOthersOnAwkwardRows() async throws {
        let routes = """
            def best(rank): return max(stories(), key=rank)["title"]
            app.add_url_rule("/", "home", digest)
            app.add_url_rule("/stats", "stats", lambda: {
                "top": best(lambda story: story["score"] or 0), "longest": best(lambda story: len(story["title"]))})
            """
        let result = try await Sandbox(["scrape.py": flask(routes)]).judge(Self.unlimited)
        #expect(result.code == 0, "\(result)")
    }

    @Test func oneThatIsSlowInTheBackgroundIsGivenTime() async throws {
        let routes = """
            rows = []
            threading.Timer(0, lambda: rows.extend((stories(), time.sleep(3))[0])).start()
            app.add_url_rule("/", "home", lambda: flask.jsonify(rows))
            """
        let result = try await Sandbox(["scrape.py": flask(routes)]).judge("--time-limit 72")
        #expect(result.code == 0 && result.compared["title"] == 30, "\(result)")
    }

    @Test func aHandlerThatThrowsIsACrashWithItsLine() async throws {
        let program =
            ReachedPrograms.scraping(by: ReachedPrograms.broken) + """
                import http.server
                class Top(http.server.BaseHTTPRequestHandler):
                    def do_GET(self):
                        rows = stories(); rows[0]
                        self.send_response(200); self.end_headers(); self.wfile.write(json.dumps(rows).encode())
                http.server.HTTPServer(("", 8000), Top).serve_forever()
                """
        let result = try await Sandbox(["scrape.py": program]).judge(Self.unlimited)
        #expect(result.findings("message") == ["crashes since 2022-09-27: it gave no answer for /"], "\(result)")
        #expect(result.detail("output")?.hasPrefix("IndexError") ?? false, "\(result)")
    }

    @Test func pagesThatWeCannotFindAreNamedInTheConfig() async throws {
        let sandbox = try Sandbox(["scrape.py": flask("app.add_url_rule(chr(47) + 'top', 'top', digest)")])
        let guessed = await sandbox.judge("--time-limit 24")
        #expect(guessed.code == 3 && guessed.detail("next")?.contains("--ask") ?? false, "\(guessed)")

        let misspelt = await sandbox.judge("--ask /top --ask /tpo")
        #expect(misspelt.code == 3 && misspelt.output.contains("answered /tpo with status 404"), "\(misspelt)")

        let entry = #"{"name": "app", "run": ["\#(PythonScrapers.python)", "scrape.py"], "ask": ["/top"]}"#
        try sandbox.write("hncontract.json", #"{"scrapers": [\#(entry)]}"#)
        let named = await sandbox.offline("hncontract run --format json")
        #expect(named.code == 0 && named.compared["title"] == 30, "\(named)")
    }

    @Test func aScriptThatOnlyReportsItsHealthOnAPortRunsToItsEnd() async throws {
        let program =
            ReachedPrograms.scraping(by: ReachedPrograms.healthy) + """
                import http.server
                server = http.server.HTTPServer(("", 8000), http.server.SimpleHTTPRequestHandler)
                threading.Thread(target=server.serve_forever, daemon=True).start()
                print(json.dumps(stories()), flush=True); time.sleep(2.5); print(json.dumps(stories(2)))
                """
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 0 && result.compared["title"] == 60, "\(result)")
    }
}
