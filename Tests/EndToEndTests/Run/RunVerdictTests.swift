import HNCSupport
import Testing

@testable import TestHelpers

/// Each row of the table in docs/run.md.
@Suite(.needsNamespaces) struct RunVerdictTests {
    @Test func aHealthyProgramPassesWithWhatWasCompared() async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.printing()]).judge()
        #expect(result.code == 0, "\(result)")
        #expect(result.compared == ["title": 30, "author": 30])
        #expect(result.starts <= 6)
    }

    @Test func filteringSortingCuttingAndTheTimeAreNoFinding() async throws {
        let program =
            RunPrograms.patterns + """
                import datetime, random, urllib.parse
                stories = [story for story in read(get("news")) + read(get("news?p=2")) if int(story["score"] or 0) > 300]
                for story in sorted(stories, key=lambda story: -int(story["score"]))[:12]:
                    print(datetime.datetime.now(), random.randint(100, 999), story["score"], urllib.parse.quote(story["title"][:20]))
                """
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 0, "\(result)")
        #expect(result.compared == ["title": 12, "score": 12])
    }

    @Test(arguments: [
        "print({'title': [s['title'] for s in stories], 'score': [s['score'] for s in stories]})",
        "print(stories); print([s['score'] for s in stories], file=open('scores', 'w'))",
    ])
    func onePointInAColumnOfItsOwnIsNoLoss(printing: String) async throws {
        let program = RunPrograms.patterns + "stories = read(get('newest'))\n" + printing
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 0 && result.findings("rule") == [] && result.compared["score"] == 30, "\(result)")
    }

    @Test func aLostFieldHasItsDayAndItsLine() async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.printing(author: "a.hnuser")]).judge()
        #expect(result.code == 1)
        #expect(result.findings("rule") == ["run.lost"])
        #expect(result.findings("message") == ["no longer yields authors (0 of 30; it gave 30 until 2026-11-05)"])
        #expect(result.detail("where") == "scrape.py:8  a.hnuser")
    }

    @Test(arguments: [
        ("print(text(row.select_one('.titleline > a')), row.select('a[rel~=noreferrer]'))", "links and sites"),
        ("print(row.select('a[rel~=noreferrer]'))", "titles, links and sites"),
    ])
    func aMarkupThatLastedOnlyMonthsIsTriedIfScanPointsToIt(line: String, lost: String) async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.soup + "for row in rows: " + line]).judge()
        #expect(
            result.findings("message") == ["no longer yields \(lost) (0 of 30; it gave 30 until 2023-11-25)"],
            "\(result)")
        #expect(result.starts <= 14)
    }

    @Test func aDeadSelectorThatCostsNoValueIsAWarningOnlyInTheProgramsOwnFile() async throws {
        let counting = "\nmuted = [name for name in page.select('a.hnuser') if name.text == 'troll']"
        let own = try await Sandbox(["scrape.py": RunPrograms.printing() + counting]).judge()
        #expect(own.code == 0 && own.findings("rule") == ["run.dead"] && own.starts <= 6, "\(own)")
        #expect(own.detail("where") == "scrape.py:9  a.hnuser")
        let other = try await Sandbox(["scrape.py": RunPrograms.printing(), "old.py": RunPrograms.soup + counting])
            .judge()
        #expect(other.code == 0 && other.findings("rule") == [] && other.starts <= 6, "\(other)")
    }

    @Test(arguments: [
        (
            #"""
            for row in re.split("<tr class=.athing", get("news"))[1:]:
                unix = find(r"title=.\S+ (\d{10})", row)
                print(read("<tr class='athing" + row)[0]["title"], unix and time.strftime("%I:%M %p", time.gmtime(int(unix))))
            """#, "times (0 of 30; it gave 30 until 2026-09-01)"
        ),
        (
            #"""
            for story in read(get("news"))[:3]:
                print(story["by"], find("<td><a href=.front[^>]*>([^<]+)", get("user?id=" + story["by"])))
            """#, "profiles' dates (0 of 3; it gave 3 until 2026-05-03)"
        ),
    ])
    func aTimeIsKnownInTheFormsThatPeopleRead(script: String, lost: String) async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.patterns + "import time\n" + script]).judge()
        #expect(result.findings("message") == ["no longer yields " + lost], "\(result)")
    }

    @Test func aCrashHidesNoLaterBreak() async throws {
        let program =
            RunPrograms.soup + """
                for row in rows:
                    title = row.select_one("a.story" + "link").text
                    print(title, text(subtext(row).select_one("a.hnuser")))
                """
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.findings("rule") == ["run.crashed", "run.lost"], "\(result)")
        #expect(zip(result.findings("message"), ["2021-10-18", "2026-11-05"]).allSatisfy { $0.contains($1) })
        #expect(result.detail("where") == "scrape.py:8  in the traceback")
        #expect(result.detail("output")?.hasPrefix("AttributeError") == true)
        #expect(result.starts <= 14)
    }

    @Test(arguments: [#"print(title.text, score.text)"#, #"print(f"{title.text}\n  {score.text}")"#])
    func valuesThatSlipAtAJobAreWrong(printing: String) async throws {
        let program =
            RunPrograms.soup
            + #"for title, score in zip(page.select(".titleline > a"), page.select(".score")): \#(printing)"#
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.findings("rule") == ["run.wrong"], "\(result)")
        #expect(result.detail("why")?.hasPrefix("a job") == true)
        #expect(result.starts <= 14)
    }

    @Test func anotherValueInAFieldsPlaceIsWrong() async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.printing(author: ".age")]).judge()
        #expect(result.findings("message") == [#"misreads "author" on 30 of 30 rows"#], "\(result)")
    }

    @Test(arguments: [
        ("", #"subtext(row).select_one(".score").text"#, "a job"),
        ("", #"re.findall(r"\d+", subtext(row).text)[0]"#, "a job"),
        ("newest", #"int(subtext(row).select_one(".score").text.replace(" points", ""))"#, #""1 point""#),
        ("newest", #"int(subtext(row).select("a")[-1].text.split()[0])"#, #""discuss""#),
    ])
    func awkwardContentIsNamed(route: String, value: String, content: String) async throws {
        let program =
            RunPrograms.soup.replacing(".com/", with: ".com/" + route)
            + "import re\nfor row in rows: print(row.select_one('.titleline > a').text, \(value))"
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 1)
        #expect(result.findings("rule") == ["run.content"], "\(result)")
        #expect(result.findings("message").first?.hasPrefix("works on plain rows, but not on " + content) == true)
    }

    @Test func aThreadThatIsCutAtADeletedCommentIsNamed() async throws {
        let program =
            RunPrograms.soup.replacing(".com/", with: ".com/item?id=8863") + """
                try:
                    for row in page.select(".comtr"): print(row.select_one(".comhead a").text, row.select_one(".commtext").text)
                except AttributeError: pass
                """
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.findings("rule") == ["run.content", "run.content"], "\(result)")
        #expect(result.findings("message").first?.contains("a deleted comment") == true)
    }

    @Test(arguments: [
        ("import no_such_module", "output", "ModuleNotFoundError: No module named 'no_such_module'", 1),
        (
            "import requests\nrequests.get('https://hn.algolia.com/')", "hosts",
            "hn.algolia.com, which it cannot reach here", 1
        ),
        (RunPrograms.soup + "print(len(rows), 'rows')", "output", "30 rows", 14),
        (RunPrograms.printing() + "\nraise OSError('no database')", "output", "OSError: no database", 14),
    ])
    func aProgramThatCannotBeJudgedIsInconclusive(program: String, label: String, detail: String, starts: Int)
        async throws
    {
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 3)
        #expect(result.findings("rule") == ["run.idle"], "\(result)")
        #expect(result.detail(label) == detail)
        #expect(result.starts <= starts)
    }

    /// The luck is rigged, so that the rows of the old markup have more fields than today's. Each markup seeds its draw.
    @Test func whatMayBeTheLuckOfADrawIsBlamedOnNoChange() async throws {
        let program =
            RunPrograms.patterns + """
                import random
                page = get('news')
                stories = random.Random(len(page)).sample(read(page), 4)
                print(stories if 'class="hn' + 'user"' in page else [story['title'] for story in stories])
                """
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 3 && result.detail("next") == "seed its choice, or let it give all rows", "\(result)")
    }

    @Test func aDrawThatFallsOnAJobIsNoLoss() async throws {
        let program =
            RunPrograms.patterns + """
                import random
                page = get('news')
                stories = read(page)
                print([story for story in stories if not story['score']] or random.Random(len(page)).sample(stories, 4))
                """
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 0 && result.json["findings"]?.array?.map { $0["rule"] } == ["run.chance"], "\(result)")
    }

    @Test func aDeadSelectorIsBlamedEvenIfTheRowIsDrawn() async throws {
        let program = RunPrograms.printing(author: "a.hnuser").replacing(
            "in rows:", with: "in __import__('random').Random(len(str(page))).sample(rows, 1):")
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(
            result.findings("message") == ["no longer yields authors (0 of 1; it gave 1 until 2026-11-05)"], "\(result)"
        )
    }

    @Test func anEarlierDayCanStandForToday() async throws {
        let sandbox = try Sandbox(["scrape.py": RunPrograms.printing(author: "a.hnuser")])
        #expect(await sandbox.judge("--markup 2026-08-01").code == 0)
    }

    @Test(arguments: [
        "while True:\n    print(read(get('news')))\n    time.sleep(0.2)",
        "for number in itertools.count(1):\n    print(read(get(f'news?p={number}')))\n    time.sleep(0.05)",
    ])
    func aProgramThatNeverEndsIsJudgedOnWhatItGave(loop: String) async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.patterns + "import itertools, time\n" + loop]).judge(
            "--time-limit 24")
        #expect(result.code == 0, "\(result)")
        #expect(result.json["findings"]?.array?.map { $0["rule"] } == ["run.stopped", "run.burst"])
    }

    @Test func aPauseBetweenPagesHidesNothingThatFollows() async throws {
        let script =
            "import time\nprint(read(get('news')))\ntime.sleep(3)\nprint(find('hnuser\">(\\\\w+)', get('ask')).upper())"
        let result = try await Sandbox(["scrape.py": RunPrograms.patterns + script]).judge("--time-limit 24")
        #expect(result.findings("rule") == ["run.crashed"], "\(result)")
    }

    @Test(arguments: [
        (
            "score = 0\nfor s in read(get('news')):\n    score = s['score'] or score\n    print(s['title'], score)", 1,
            "run.wrong"
        ),
        (
            "for s, n in zip(read(get('ask')), re.findall(r'(\\d+)&nbsp', get('ask'))): print({'title': s['title'], 'points': n, 'comments': s['score']})",
            1, "run.wrong"
        ),
        ("for s in read(get('newest').replace('1 point<', '<')): print(s['title'], s['score'])", 1, "run.content"),
        ("for s in read(get('news')): print({'title': s['title'], 'comments': 0})", 1, "run.wrong"),
        ("for s in read(get('news?p=0')) + read(get('news?p=1')): print(s)", 1, "run.wrong"),
        ("print(read(get('news'))[0]['by'])", 3, "run.idle"),
    ])
    func aValueThatWasNeverRightIsNoSilentPass(script: String, code: Int32, rule: String) async throws {
        let result = try await Sandbox(["scrape.py": RunPrograms.patterns + script]).judge()
        #expect(result.code == code && result.findings("rule").contains(rule), "\(result)")
    }

    @Test func aPipedAnswerReachesEveryStart() async throws {
        let sandbox = try Sandbox(["scrape.py": RunPrograms.patterns + "print(read(get(input())))"])
        #expect(await sandbox.offline("echo ask | hncontract run -- \(PythonScrapers.python) scrape.py").code == 0)
        #expect(await sandbox.judge().detail("next") == "it asks a question, so pipe the answers into hncontract")
    }
}
