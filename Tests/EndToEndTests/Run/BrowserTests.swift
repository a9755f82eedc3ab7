import HNCSupport
import Testing

@testable import TestHelpers

/// Extensions and userscripts, in the real Chromium. One at a time, since a browser takes all the cores that it finds.
@Suite(.needsNamespaces, .serialized) struct BrowserTests {
    /// The body starts on line 4.
    static func userscript(_ body: String, match: String = "https://news.ycombinator.com/newest", more: String = "")
        -> String
    {
        "// ==UserScript==\n// @match \(match)\(more.isEmpty ? "" : "\n// " + more)\n// ==/UserScript==\n\(body)\n"
    }

    static func manifest(_ more: String = "", version: Int = 3) -> String {
        """
        { "manifest_version": \(version), "name": "Marker", "version": "1", "permissions": ["storage"]\(more),
          "content_scripts": [{ "matches": ["*://*.ycombinator.com/newest"], "js": ["content.js"], "css": ["style.css"] }] }
        """
    }

    func run(_ files: [String: String], _ options: String...) async throws -> (Sandbox.Result, Sandbox) {
        let sandbox = try Sandbox(files)
        return (await sandbox.run(["run", "--format", "json"] + options), sandbox)
    }

    func places(of result: Sandbox.Result, _ severity: JSON = "error") -> [String] {
        (result.json["findings"]?.array ?? []).filter { $0["severity"] == severity }.map {
            "\($0["rule"]?.string ?? "") \($0["file"]?.string ?? ""):\($0["line"]?.integer ?? 0)"
        }
    }

    @Test func aHealthyUserscriptPassesWithItsFallbackAsANote() async throws {
        let body = """
            GM_addStyle(".seen { opacity: .5 }");
            const mark = await GM.getValue("mark", "seen");
            for (const row of document.querySelectorAll("tr.athing")) {
              const link = row.querySelector("a.storylink") || row.querySelector(".titleline > a, .titlelink");
              setTimeout(() => link.classList.add(mark), 1500);
              link.addEventListener("click", () => alert(link.href));
            }
            """
        let (result, _) = try await run(["a.user.js": Self.userscript(body)], "--userscript", "a.user.js")
        #expect(result.code == 0, "\(result)")
        #expect(places(of: result, "note") == ["run.fallback a.user.js:7", "run.unexercised a.user.js:0"])
        #expect(result.compared["edited"] == 30)
        #expect(result.output.contains("it waits for click"))
    }

    @Test func aScreenshotShowsASecretAsItsPlaceholder() async throws {
        func pictures(showing word: String) async throws -> [Substring] {
            let body = """
                for (const name of document.querySelectorAll("a.hnuser")) name.title = "seen";
                document.body.insertAdjacentHTML("afterbegin", "<h1 style='height: 99em'>\(word)<input value=\(word)></h1>");
                """
            let files = ["a.user.js": Self.userscript(body), ".env": "SETTING=invented"]
            let (_, sandbox) = try await run(files, "--userscript", "a.user.js", "--format", "html=report.html")
            return try sandbox.read("report.html").matches(of: /base64,[^"]+/).map(\.output)
        }
        let masked = try await pictures(showing: "invented")
        #expect(!masked.isEmpty)
        #expect(try await masked == pictures(showing: "scrubbed"))
    }

    @Test func aScriptThatCouldDrawAKeyGetsNoScreenshot() async throws {
        let body = #"for (const row of document.querySelectorAll("tr.athing")) row.title = "1nvent3d";"#
        let files = ["a.user.js": Self.userscript(body), ".env": "SETTING=1nvent3d"]
        let (result, sandbox) = try await run(files, "--userscript", "a.user.js", "--format", "html=report.html")
        #expect(result.code == 0 && result.output.contains("no screenshot"), "\(result)")
        #expect(try !sandbox.read("report.html").contains("image/jpeg"))
    }

    @Test func eachBreakHasItsLineAndItsDayThoughOneHidesAnother() async throws {
        let body = """
            const all = selector => document.querySelectorAll(selector);
            for (const cell of all("td.subtext")) cell.children[1].style.fontWeight = "bold";
            for (const name of all("a." + "hn" + "user")) name.title = name.textContent;
            """
        let (result, sandbox) = try await run(
            ["a.user.js": Self.userscript(body)], "--userscript", "a.user.js", "--format", "html=report.html")
        #expect(
            Set(places(of: result)) == ["run.lost a.user.js:5", "run.crashed a.user.js:5", "run.lost a.user.js:6"],
            "\(result)")
        #expect(result.output.contains("children[1] finds nothing since 2022-09-27"))
        #expect(result.output.contains("a.hnuser finds nothing since 2026-11-05"))
        #expect(try sandbox.read("report.html").matches(of: /data:image\/jpeg;base64,\/9j/).count == 2)
    }

    @Test func aWalkThatNowEndsElsewhereIsFoundByTheRowsThatItLeaves() async throws {
        let body = """
            for (const score of document.querySelectorAll(".score")) {
              const cell = score.parentElement;
              if (cell.tagName === "TD") cell.dataset.points = parseInt(score.textContent);
            }
            """
        let (result, _) = try await run(["a.user.js": Self.userscript(body)], "--userscript", "a.user.js")
        #expect(places(of: result) == ["run.lost a.user.js:5"], "\(result)")
        #expect(result.output.contains("no longer sets data-points in 30 rows since 2022-09-27"))
    }

    @Test(arguments: [3, 2]) func aHealthyExtensionHasItsStylesStorageAndBackground(version: Int) async throws {
        let content = """
            chrome.storage.local.get(["mark", "visited"], async ({ mark, visited }) => {
              if (visited || getComputedStyle(document.body).marginTop !== "3px") throw new Error("not as installed");
              await chrome.storage.local.set({ visited: true });
              const word = await chrome.runtime.sendMessage("word");
              for (const link of document.querySelectorAll(".titleline > a")) link.append(mark.trim() + word);
            });
            """
        let worker = """
            chrome.runtime.onInstalled.addListener(() => chrome.storage.local.set({ mark: "*" }));
            chrome.runtime.onMessage.addListener((message, sender, reply) => reply("new"));
            """
        let background = version == 3 ? #""service_worker": "w.js""# : #""scripts": ["w.js"]"#
        let files = [
            "dist/manifest.json": Self.manifest(", \"background\": { \(background) }", version: version),
            "dist/content.js": content, "dist/w.js": worker, "dist/style.css": "body { margin-top: 3px }",
            "hncontract.json": #"{"scrapers": [{"name": "marker", "extension": "dist"}]}"#,
        ]
        let (result, sandbox) = try await run(files)
        #expect(result.code == 0 && result.compared["edited"] == 30, "\(result)")
        #expect(try sandbox.contents().count == files.count)
    }

    @Test func aBuiltExtensionIsBlamedThroughItsSourceMap() async throws {
        // From column 8 on, the only line is line 3 of the source.
        let files = [
            "dist/manifest.json": Self.manifest(), "dist/style.css": "", "src/mark.ts": "// Marks users.\n\nmark();\n",
            "dist/content.js":
                "let k=1;document.querySelectorAll('.hn'+'user').forEach(a=>a.title=k)\n//# sourceMappingURL=c.map",
            "dist/c.map": #"{"version": 3, "sources": ["webpack://marker/./src/mark.ts"], "mappings": "AAAA,QAEA"}"#,
        ]
        let (result, _) = try await run(files, "--extension", "dist")
        #expect(places(of: result) == ["run.lost src/mark.ts:3"], "\(result)")
    }

    @Test func aDeadStepOfJQueryIsBlamedOnTheLineThatTookIt() async throws {
        let body = "$('.subtext').children('a').css('color', 'red');\n$('.titleline > a').attr('target', '_blank');"
        let files = [
            "a.user.js": Self.userscript(body, more: "@require lib.js"),
            "lib.js": try Files.text("/usr/share/javascript/jquery/jquery.min.js"),
        ]
        let (result, _) = try await run(files, "--userscript", "a.user.js")
        #expect(places(of: result) == ["run.lost a.user.js:5"], "\(result)")
        #expect(result.detail("from") == nil)
    }

    @Test func chanceMendingAndCleaningUpAreNoBreaks() async throws {
        let body = """
            for (const row of document.querySelectorAll("tr.athing")) if (Math.random() < 0.3) row.title = "lucky";
            for (const name of document.querySelectorAll("a[href^=user]")) if (!name.matches(".hnuser")) name.className = "hnuser";
            document.getElementById("pagespace")?.remove();
            console.log(document.querySelector("table.itemlist")); // hncontract:allow run only for the log
            """
        let (result, _) = try await run(["a.user.js": Self.userscript(body)], "--userscript", "a.user.js")
        #expect(result.code == 0 && places(of: result, "note").count == 4, "\(result)")
    }

    @Test func aCommentWithoutAReasonAllowsNothing() async throws {
        let body = """
            for (const row of document.querySelectorAll("tr.athing")) row.title = "seen";
            console.log(document.querySelector("table.itemlist")); // hncontract:allow run
            """
        let (result, _) = try await run(["a.user.js": Self.userscript(body)], "--userscript", "a.user.js")
        #expect(result.code == 1 && places(of: result).count == 1, "\(result)")
    }

    @Test func aTimeThatFallsBackTo1970IsLost() async throws {
        let body =
            #"for (const age of document.querySelectorAll(".age")) age.append(new Date((age.title.split(" ")[1] || 0) * 1000));"#
        let (result, _) = try await run(["a.user.js": Self.userscript(body)], "--userscript", "a.user.js")
        #expect(result.output.contains("cannot read the time since 2026-09-01") && result.code == 1, "\(result)")
    }

    @Test func aSavedPageShowsWhatTheHistoryLacks() async throws {
        let body = #"document.querySelectorAll(".score").forEach(score => score.append("!"));"#
        let files = [
            "a.user.js": Self.userscript(body, match: "https://news.ycombinator.com/news"),
            "news.html": sample("news").changing(#"class="score""#, to: #"class="points""#),
        ]
        let (result, _) = try await run(files, "--userscript", "a.user.js", "--page", "news.html")
        #expect(result.output.contains(".score finds nothing on the real page") && result.code == 1, "\(result)")
    }

    @Test(arguments: [
        (
            userscript("$('.athing').hide()", more: "@require https://cdn.example/jquery.js"),
            "@require https://cdn.example/jquery.js"
        ),
        (userscript("document.querySelector('.score'); GM_cookie.list()"), "GM_cookie is not defined"),
        (userscript("GM_addStyle('.mine { color: red }')"), "finds nothing in any page"),
        (
            userscript("document.querySelector('.score'); fetch('https://api.example/').catch(() => 0)"),
            "asks for api.example"
        ),
        (userscript("", match: "https://example.com/*"), "runs on no page"),
        (userscript("for (;;);"), "did not let /newest settle"),
    ])
    func whatCannotBeJudgedIsNamed(script: String, words: String) async throws {
        let limit = script.contains("for (;;)") ? "3" : "60"
        let (result, _) = try await run(["a.user.js": script], "--userscript", "a.user.js", "--time-limit", limit)
        #expect(result.code == 3 && result.output.contains(words), "\(result)")
    }

    @Test(arguments: [
        ("CHROME_PATH=/nowhere hncontract run --userscript a.user.js", "apt-get install chromium"),
        ("CHROME_PATH=/bin/false hncontract run --userscript a.user.js", "exited with code 1"),
        ("hncontract run --userscript plain.js", "no `// ==UserScript==` header"),
        ("hncontract run --extension .", "no folder with a manifest.json"),
        ("hncontract run --extension unbuilt", "content.js is no built script"),
    ])
    func whatCannotBeRunIsRefused(command: String, words: String) async throws {
        let sandbox = try Sandbox([
            "a.user.js": Self.userscript(""), "plain.js": "go()", "unbuilt/manifest.json": Self.manifest(),
        ])
        let result = await sandbox.shell(command + " 2>&1")
        #expect(result.code == 2 && result.output.contains(words), "\(result)")
    }
}
