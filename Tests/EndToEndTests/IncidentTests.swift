import HNCContracts
import HNCSupport
import HNParser
import Testing

@testable import HNCRun
@testable import TestHelpers

/// From a change that our parser cannot read, through the alert's own commands, to a closed issue.
struct IncidentTests {
    static let program = #"""
        import re, urllib.request
        page = urllib.request.urlopen("https://news.ycombinator.com/news").read().decode()
        for row in page.split('class="athing')[1:]:
            score = re.search(r">(\d+) point", row)
            print(re.search(r'titleline">[^<]*<a [^>]*>([^<]*)', row)[1], score and score[1])
        """#
    static let contract = #"{"select": ".score", "pattern": "(\\d+) point"}"#
    static let config = """
        {
          // Ours.
          "scrapers": [
            {"name": "app", "stories": {"row": ".submission", "fields": {"score": \(contract)}}},
            {"name": "nightly", "run": ["\(PythonScrapers.python)", "scrape.py"]}
          ]
        }
        """

    let sandbox: Sandbox
    let change = Shared(FutureChange("none") { $0 })
    let isAPIUp = Shared(true)
    let site: StandIn
    let gitHub: GitHubStandIn

    init() async throws {
        sandbox = try await Sandbox.recording("news", "item-story", "user")
        gitHub = try GitHubStandIn()
        let pages = FixturePages(try FixtureStore(fixtures: sandbox["Fixtures"], snapshots: "").fixtures())
        site = try StandIn { [change, isAPIUp] request, connection, _ in
            let body = String(decoding: pages.answer(to: request).body, as: UTF8.self)
            let isAPI = request.path.hasPrefix("/v0/")
            connection.respond(isAPI && !isAPIUp.value ? 404 : 200, body: (isAPI ? body : change.value(body)).utf8)
        }
    }

    var issue: [String: JSON] { gitHub.ownIssues.last ?? [:] }

    /// The commands of the issue's first block of shell.
    var steps: [String] {
        let block = (issue["body"]?.string ?? "").lines.drop { $0 != "```sh" }.dropFirst().prefix { $0 != "```" }
        return block.filter { !$0.hasPrefix("#") }
    }

    @discardableResult
    func monitor(environment: [String: String] = [:]) async -> Sandbox.Result {
        let arguments = ["monitor", "news", "item?id=60020001", "--state", "state.json", "--base-url", site.url]
        return await sandbox.run(arguments, environment: gitHub.environment.merging(environment) { $1 })
    }

    func adopt(_ new: FutureChange) async throws {
        change.update { $0 = new }
        try #require(await monitor().code == 1)
        for line in steps {
            let result = await sandbox.shell(line)
            try #require(result.code == 0, "\(line)\n\(result)")
        }
        let result = await monitor()
        #expect(result.code == 0 && issue["state"] == "closed", "\(result)")
    }

    func score(on file: String) async -> Int? {
        await sandbox.run("parse", file).json["stories"]?.array?.first?["score"]?.integer
    }

    @Test(.needsNamespaces, arguments: [(#"(\d+ \w+)"#, 0), (#"\d+ (points?)"#, 1)])
    func aProgramMayPassOnARewordedLabelButNotLoseItsNumber(pattern: String, code: Int32) async throws {
        let sandbox = try Sandbox([
            "hncontract.json":
                #"{"reading": {"stories": {"fields": {"score": {"select": ".score", "pattern": "(\\d+) p"}}}}}"#,
            "news.html": sample("news").changing(#" point(s?)<"#, to: " pt$1<"),
            "scrape.py": """
            import html, re, urllib.request
            page = urllib.request.urlopen("https://news.ycombinator.com/").read().decode()
            for title, score in re.findall(r'titleline"><a [^>]*>([^<]*)(?:(?!titleline).)*?class="score"[^>]*>([^<]*)', page, re.S):
                print(html.unescape(title), "|", score if re.match(r"\(pattern)", score) else "")
            """,
        ])
        let result = await sandbox.run("run", "--page", "news.html", PythonScrapers.python, "scrape.py")
        #expect(result.code == code, "\(result)")
    }

    @Test(.needsNamespaces) func aProgramDoesNotPassOnAPageThatWeCannotRead() async throws {
        let script = try #require(DocsTests().blocks("python", in: "docs/tutorial.md").first)
        let sandbox = try Sandbox([
            "news.html": sample("news").changing(#" points?<"#, to: " pts<").replacing(#""score""#, with: #""votes""#),
            "scrape.py": script.replacing("a.storylink", with: ".titleline > a").replacing(
                "a.hnuser", with: "[href^=user]"
            )
            .replacing("if score:", with: "if user:").replacing("score.text", with: "score and score.text"),
        ])
        let result = await sandbox.run("run", "--page", "news.html", PythonScrapers.python, "scrape.py")
        #expect(result.code == 3 && result.output.contains(#"no sure reading of "score""#), "\(result)")
    }

    @Test(.needsNamespaces) func aProgramAndAContractGoThroughIt() async throws {
        try sandbox.write("hncontract.json", Self.config)
        try sandbox.write("scrape.py", Self.program)
        change.update { $0 = .points }
        #expect(await monitor().code == 1)
        let steps = steps
        try #require(
            steps.first == "hncontract accept .hncontract/failed" && steps.last == "hncontract check", "\(steps)")
        #expect(await sandbox.shell(steps[0]).code == 0)

        let unmended = await sandbox.run("check", "--format", "json")
        #expect(unmended.findings("rule") == ["scraper.field", "run.lost"], "\(unmended)")
        #expect(await monitor().code == 1)
        #expect(issue["state"] == "open" && issue["body"]?.string?.contains("no change at HN") == false)

        let rule = try #require(unmended.findings("suggestion").first)
        try sandbox.write("hncontract.json", sandbox.read("hncontract.json").changingFirst(Self.contract, to: rule))
        try sandbox.write("scrape.py", Self.program.changingFirst(" point", to: " pts"))
        for line in steps.dropFirst() {
            let result = await sandbox.shell(line)
            #expect(result.code == 0, "\(line)\n\(result)")
        }
        #expect(await score(on: ".hncontract/failed/news.html") == 191)
        let recovery = await monitor()
        #expect(recovery.code == 0 && issue["state"] == "closed", "\(recovery)")
        #expect(try sandbox.read("hncontract.json").contains("// Ours."))

        change.update { $0 = FutureChange("votes", [" points?<": " votes<"]) }
        #expect(await monitor().code == 1 && issue["state"] == "open")
    }

    @Test func eachFixtureIsStillReadAsOnItsDay() async throws {
        let goldens = try sandbox.contents().filter { $0.key.hasSuffix(".golden.json") }
        try await adopt(FutureChange("both") { FutureChange.clock(FutureChange.points($0)) })
        try await adopt(FutureChange("votes", [" points?<": " votes<"]))
        #expect(try sandbox.contents().filter { goldens[$0.key] != nil } == goldens)
        #expect(try !sandbox.read("hncontract.json").contains("zone"))

        let lists = try sandbox.contents().keys.filter { $0.hasPrefix("Fixtures/news") && $0.hasSuffix(".html") }
        var readings: Set<String> = []
        for file in lists { readings.insert(await sandbox.run("parse", file).output) }
        #expect(lists.count == 3 && readings.count == 1)
    }

    @Test(arguments: [FutureChange.points, .redirect, .clock]) func aChangeThatIsTakenBackLeavesNoReading(
        change: FutureChange
    ) async throws {
        try await adopt(change)
        try await adopt(FutureChange("none") { $0 })
        #expect(try JSON(file: sandbox["hncontract.json"])["reading"] == nil)
    }

    static let laterPages: [(FutureChange, later: String)] = [
        (.redirect, "item-ask"), (.points, "item-poll"),
        (FutureChange("short ages", [#">(\d+) (m|h|d)(?:inute|our|ay)s? ago<"#: ">$1$2<"]), "best"),
        (
            FutureChange(
                "site first",
                [
                    #"(titleline">)(<a href[^>]*>[^<]*</a>)<span class="sitebit comhead"> \((<a href="from.*?</a>)\)</span>"#:
                        "$1$3 $2"
                ]), "item-ask"
        ),
    ]

    @Test(arguments: laterPages) func otherContentInTheNewMarkupIsNoNews(change: FutureChange, later: String)
        async throws
    {
        try await adopt(change)
        try sandbox.write("later.html", change(sample(later)))
        let result = await sandbox.run("check", "later.html")
        #expect(result.code == 0, "\(result)")
    }

    @Test func aSpelledOutTimeMayChangeItsNamesFromDayToDay() async throws {
        let stamp = #"title="(\d+)-11-(\d+)T([^"]*)""#
        try await adopt(FutureChange("names", [stamp: #"title="Nov $2, $1 $3""#]))
        try sandbox.write(
            "later.html", sample("best").changing(#"title="(\d+)-\d+-\d+T([^"]*)""#, to: #"title="Oct 3, $1 $2""#))
        let result = await sandbox.run("check", "later.html")
        #expect(result.code == 0, "\(result)")
    }

    @Test func withoutTrueValuesItTakesForceAndEveryReportSaysSo() async throws {
        isAPIUp.update { $0 = false }
        change.update { $0 = .points }
        await monitor()
        let before = try sandbox.contents()
        let refused = await sandbox.run("accept", ".hncontract/failed")
        #expect(refused.code == 2 && refused.errors.contains("--force, which gives up on reading.stories.fields.score"))
        #expect(try sandbox.contents() == before)

        try await adopt(.points)
        let page = ".hncontract/page.html"
        try sandbox.write(page, FutureChange.points(sample("news")))
        for command in [
            ["check"], ["check", "--format", "junit"], ["check", page], ["parse", page], ["ci"],
            ["timeline", "Fixtures"],
        ] {
            #expect(
                "\(await sandbox.run(command))".contains(
                    "of stories is not judged, since reading.stories.fields.score"), "\(command)")
        }
    }

    @Test func theStepsSayWhatToDoIfTooLittleCanBeLearned() async throws {
        let lost = [
            #"<span class="rank">[^<]*</span>"#, #"<span class="score"[^>]*>[^<]*</span>"#,
            #"<span class="sitebit.*?\)</span>"#, #"<a href="item[^>]*>(\d+&nbsp;comments?|discuss)</a>"#,
        ]
        change.update { $0 = FutureChange("bare rows") { $0.changing(lost.joined(separator: "|"), to: "") } }
        try #require(await monitor().code == 1)
        let accept = try #require(steps.first)
        let refused = await sandbox.shell(accept)
        #expect(refused.code == 2 && refused.errors.contains("could learn too little"), "\(refused)")

        let advice = (issue["body"]?.string ?? "").lines.prefix { $0 != accept }.last ?? ""
        #expect(advice.hasPrefix("# If this refuses") && advice.contains("add --force"))
        #expect(await sandbox.shell(accept + " --force").code == 0)
        #expect(await monitor().code == 0 && issue["state"] == "closed")
    }

    static let wideChanges = [
        FutureChange("no row can be read", [#"(<tr class=")athing ([^"]*" id=")"#: "$1row-$2item-"]),
        FutureChange("marked names", [#"<a href="user\?id=([^"]*)">(<font[^>]*>)?"#: #"<a href="/@$1">$2@"#]),
        FutureChange("divs", [#"<(/?)(table|tr|td)\b"#: "<$1div"]),
        FutureChange(
            "not on /newest", [#"(<a href="hide[^>]*>hide</a>) \| (<a href="item[^>]*>[^<]*</a>)"#: "$2 | $1"]),
    ]

    @Test(arguments: wideChanges) func aFreshProjectNeedsOneAccept(change: FutureChange) async throws {
        let fresh = try Sandbox()
        #expect(await fresh.run("init").code == 0)
        let pages = FixturePages(try FixtureStore(fixtures: fresh["Fixtures"], snapshots: "").fixtures())
        let site = try StandIn { request, connection, _ in
            connection.respond(200, body: change(String(decoding: pages.answer(to: request).body, as: UTF8.self)).utf8)
        }
        #expect(await fresh.run("check", "--live", "--base-url", site.url).code == 1)
        #expect(await fresh.run("accept", ".hncontract/failed").code == 0)
        for arguments in [["check"], ["check", "--live", "--base-url", site.url]] {
            let result = await fresh.run(arguments)
            #expect(result.code == 0, "\(result)")
        }
    }

    @Test func aPageThatHasLostMostOfItsFieldsTakesForce() async throws {
        change.update { $0 = FutureChange("bare", [#"<td class="subtext">.*?</td>"#: #"<td class="subtext"></td>"#]) }
        await monitor()
        let refused = await sandbox.run("accept", ".hncontract/failed")
        #expect(refused.code == 2 && refused.errors.contains("could learn too little of it"), "\(refused)")
    }

    @Test func livePagesAreLearnedFromTheAPIToo() async throws {
        change.update { $0 = .points }
        let result = await sandbox.run("accept", "--live", "news", "--name", "today", "--base-url", site.url)
        #expect(result.output.contains("learned reading.stories.fields.score"), "\(result)")
        #expect(await score(on: "Fixtures/today.html") == 191)
    }

    @Test func inAWorkflowTheStepsBeginWithTheDownload() async throws {
        change.update { $0 = .points }
        await monitor(environment: ["GITHUB_SERVER_URL": "https://github.example", "GITHUB_RUN_ID": "4711"])
        #expect(
            steps.first
                == "gh run download 4711 --name failing-pages --dir .hncontract/failed")
    }

    @Test func aPullRequestIsToldWhichFixturesRetired() async throws {
        #expect(
            await sandbox.shell("mkdir .base && cp -r Fixtures Snapshots .base && echo {} > .base/hncontract.json").code
                == 0)
        try await adopt(.points)
        let comment = await sandbox.run("ci", "--base", ".base", "--format", "markdown")
        #expect(comment.output.contains("retires 2 fixtures"), "\(comment)")
    }

    @Test func scanMendsWhatAnAcceptedShapeHasBroken() async throws {
        try await adopt(.userPaths)
        try sandbox.write("s.py", RunPrograms.printing())
        #expect(await !sandbox.run("scan", "s.py", "Fixtures").output.contains("record it again"))
        #expect(await sandbox.run("scan", "--fix", "s.py").code == 0)
        #expect(try sandbox.read("s.py").contains(#"a[href^="/u/"]"#))
    }

    @Test(.needsNamespaces, arguments: [("link", 1), ("link.removeprefix('out?url=')", 0)])
    func aProgramMustUnwrapWhatTheReadingDoes(value: String, code: Int32) async throws {
        try await adopt(.redirect)
        let loop =
            #"for link, title in re.findall(r'titleline"><a href="([^"]*)[^>]*>([^<]*)', page): print(title, \#(value))"#
        try sandbox.write("scrape.py", (Self.program.lines.prefix(2) + [loop]).joined(separator: "\n"))
        let result = await sandbox.judge()
        #expect(result.code == code && result.findings("rule") == (code == 0 ? [] : ["run.wrong"]), "\(result)")
    }
}
