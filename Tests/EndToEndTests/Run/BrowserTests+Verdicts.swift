import HNCSupport
import Testing

@testable import TestHelpers

/// What counts as a loss, and what only reading can tell.
extension BrowserTests {
    /// It gives the script something that works.
    private static let marking = "for (const row of document.querySelectorAll('tr.athing')) row.dataset.seen = 1;\n"

    private func run(body: String, on path: String = "newest") async throws -> Sandbox.Result {
        let script = Self.userscript(body, match: "https://news.ycombinator.com/\(path)")
        return try await run(["a.user.js": script], "--userscript", "a.user.js").0
    }

    @Test func deadQueriesThatChangeNothingAreNotesWhateverTheClockAndChanceDo() async throws {
        let body = """
            console.log(document.querySelector("table.itemlist") ? "old layout" : "new layout");
            GM_addStyle("a.storylink, .titleline > a { color: red } #pagespace { display: none }");
            for (const age of document.querySelectorAll(".age")) age.append(age.title, " at ", Date.now());
            for (const span of document.querySelectorAll("span")) span.dataset.luck = Math.random();
            for (const a of document.links) if (a.className === "hnuser" || /user/.test(a.href)) a.title = "user";
            """
        let result = try await run(body: body)
        #expect(result.code == 0 && places(of: result, "note").contains("run.fallback a.user.js:4"), "\(result)")
    }

    @Test func aCopyOfHNsMarkupMayChangeWithIt() async throws {
        let body = """
            for (const head of document.querySelectorAll(".comhead")) {
              head.querySelector(".hnuser");
              head.after(head.cloneNode(true));
            }
            """
        let result = try await run(body: body, on: "threads*")
        #expect(result.code == 0, "\(result)")
    }

    @Test func aPlaceholderIsShownBesideTheValueThatItReplaces() async throws {
        let body = """
            for (const head of document.querySelectorAll(".comhead"))
              head.append("on " + (head.querySelector(".storyon a")?.textContent ?? "?"));
            """
        let result = try await run(body: body, on: "threads*")
        #expect(places(of: result) == ["run.lost a.user.js:5"], "\(result)")
        #expect(result.detail("now") == "on ?")
    }

    @Test func aNumberFromAnotherElementIsWrong() async throws {
        let body = """
            for (const cell of document.querySelectorAll(".subtext"))
              cell.title = 2 * parseInt(cell.lastElementChild.textContent);
            """
        #expect(try await places(of: run(body: body)) == ["run.wrong a.user.js:5"])
    }

    @Test func aSortWhoseKeyHasDiedIsALoss() async throws {
        let body = """
            const rows = [...document.querySelectorAll("tr.athing")].reverse();
            const key = row => row.nextElementSibling.querySelector(".hnuser")?.textContent ?? "";
            for (const row of rows.sort((a, b) => key(a).localeCompare(key(b)))) row.parentNode.append(row, row.nextElementSibling);
            """
        let result = try await run(body: body)
        #expect(places(of: result) == ["run.lost a.user.js:5"] && result.output.contains("moves the row"), "\(result)")
    }

    @Test(
        arguments: [
            ("for (const a of document.links) a.style.color = a.className === 'hnuser' ? 'blue' : 'gray';", 1),
            ("document.body.style.filter = 'invert(1)';", 0),
        ] as [(String, Int32)])
    func aScriptIsJudgedThoughNoQueryOfItsDies(body: String, code: Int32) async throws {
        let result = try await run(body: body)
        #expect(result.code == code, "\(result)")
    }

    @Test func nonsenseInEveryMarkupIsNoPass() async throws {
        let result = try await run(body: "for (const age of document.querySelectorAll('.age')) age.append(+age.title);")
        #expect(result.code == 1 && result.findings("rule") == ["run.wrong"], "\(result)")
    }

    @Test(arguments: [
        "for (const name of names) name.onclick = () => 0;",
        "const go = () => names[0].click(); addEventListener('keydown', () => go());",
        "GM_setValue('count', names.length);",
        "for (const name of names) if (name.textContent === 'troll') name.remove();",
    ])
    func whatThePageDoesNotShowYetCanBeLost(use: String) async throws {
        let result = try await run(body: Self.marking + "const names = document.querySelectorAll('.hnuser');\n" + use)
        #expect(places(of: result) == ["run.lost a.user.js:5"], "\(result)")
    }

    @Test(arguments: ["event.target.closest('a.hnuser')", "event.target.className === 'hnuser'"])
    func aDeadSelectorThatNeverRanIsInconclusive(test: String) async throws {
        let result = try await run(body: Self.marking + "onclick = event => \(test) && event.preventDefault();")
        #expect(result.code == 3 && places(of: result, "warning") == ["run.idle a.user.js:5"], "\(result)")
    }

    @Test func aCommentAllowsASelectorThatNeverRan() async throws {
        let handler = "onclick = event => event.target.closest('a.hnuser'); // hncontract:allow run for old mirrors"
        #expect(try await run(body: Self.marking + handler).code == 0)
    }

    @Test func aDeadRuleOfAStylesheetIsLostAndMended() async throws {
        let files = [
            "dist/manifest.json": Self.manifest(), "dist/content.js": Self.marking,
            "dist/style.css": ".age { color: red }\na.hnuser:hover { color: red }\n",
        ]
        let (result, sandbox) = try await run(files, "--extension", "dist", "--format", "html=report.html")
        #expect(places(of: result) == ["run.lost dist/style.css:2"], "\(result)")
        #expect(try sandbox.read("report.html").matches(of: /data:image\/jpeg/).count == 1)
        let mended = await sandbox.run("run", "--fix", "--extension", "dist")
        #expect(mended.code == 0, "\(mended)")
    }

    @Test func anExceptionInACallbackOrInTheWorkerCounts() async throws {
        let content = """
            const title = document.querySelector(".age").title;
            chrome.storage.local.get("mark", () => title.split(" ")[1].length);
            chrome.runtime.sendMessage(title, () => title.split(" ")[1].length);
            """
        let worker =
            "chrome.runtime.onMessage.addListener((title, _, reply) => { reply(); title.split(' ')[1].length })"
        let files = [
            "dist/manifest.json": Self.manifest(#", "background": { "service_worker": "w.js" }"#),
            "dist/content.js": content, "dist/w.js": worker, "dist/style.css": "",
        ]
        let (result, _) = try await run(files, "--extension", "dist")
        let lines = ["content.js:2", "content.js:3", "w.js:1"]
        #expect(Set(places(of: result)) == Set(lines.map { "run.crashed dist/" + $0 }), "\(result)")
    }
}
