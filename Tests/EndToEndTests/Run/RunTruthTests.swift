import HNCSupport
import Testing

@testable import TestHelpers

/// What `run` holds a program to besides the values that it once gave.
@Suite(.needsNamespaces) struct RunTruthTests {
    /// Reads any markup, and prints what `value` makes of each row.
    static func printing(_ value: String) -> String {
        RunPrograms.soup + """
            import datetime, random, time, uuid
            def title(row): return row.select('td.title a')[0].text
            def stamp(row): return subtext(row).select_one('.age')['title']
            for row in rows: print(\(value))
            """
    }

    static func project(_ program: String, entry: String = "") throws -> Sandbox {
        let config = #"{ "scrapers": [{ "name": "app", "run": ["\#(PythonScrapers.python)", "scrape.py"]\#(entry) }] }"#
        return try Sandbox(["scrape.py": program, "hncontract.json": config])
    }

    @Test(arguments: [
        (
            printing("title(row), (int(time.time()) - int(stamp(row)[20:])) // 7200 if ' ' in stamp(row) else -1"),
            "has lost a value in standard output", "2026-09-01"
        ),
        (
            printing("title(row)") + "\nprint(len(page.select('a.hn' + 'user')), 'names')", "gives another number",
            "2026-11-05"
        ),
        (printing("{'title': row.find_all('td')[2].contents[0].text}"), #"has stray text in "title""#, "2022-09-27"),
    ])
    func otherOutputIsComparedWithItself(program: String, opening: String, day: String) async throws {
        let result = try await Sandbox(["scrape.py": program]).judge()
        let message = try #require(result.findings("message").first, "\(result)")
        #expect(result.code == 1 && message.hasPrefix(opening) && message.hasSuffix("since " + day), "\(result)")
        #expect(result.detail("example")?.contains("before") == true && result.starts <= 14)
    }

    @Test(arguments: [
        printing("title(row), stamp(row), uuid.uuid4(), random.randint(1, 3), datetime.datetime.now()")
            + "\nprint(len(str(page)), page.select('a'))",
        printing(
            "{'title': title(row), 'minutes': (time.time() - datetime.datetime.fromisoformat(stamp(row)).timestamp()) / 60 if ' ' not in stamp(row) else None}"
        ),
    ])
    func chanceTheClockAndWhatWorksOnlyTodayAreNoFinding(program: String) async throws {
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 0 && result.findings("rule") == [] && result.starts <= 7, "\(result)")
        #expect(result.json["summary"]?.string?.contains("of 30 rows in its") == true)
    }

    @Test func twoStartsThatAgreeByChanceShowNoBreak() async throws {
        let program = Self.printing("title(row)") + "\nprint('next poll in', random.randint(1, 3))"
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 0 && result.findings("rule") == [], "\(result)")
    }

    @Test func aRehearsalBlamesNoRowThatItCannotTellFromAnother() async throws {
        let value = "title(row), (text(subtext(row).select_one('.score')) or '0').split()[0], 'points'"
        let sandbox = try Self.project(Self.printing(value))
        try sandbox.write("news.html", sample("news"))
        let result = await sandbox.offline("hncontract rehearse news.html --format json")
        let messages = result.findings("message")
        #expect(!messages.isEmpty && !messages.contains { $0.contains(#""1 point""#) }, "\(result)")
    }

    @Test func aFilterThatNowKeepsEveryRowHasDied() async throws {
        let program = Self.printing("title(row)").replacing(
            "in rows:",
            with: "in [row for row in rows if not stamp(row)[20:].isdigit() or int(stamp(row)[20:]) // 3600 % 2]:")
        let result = try await Sandbox(["scrape.py": program]).judge()
        let message = try #require(result.findings("message").first, "\(result)")
        #expect(message.hasPrefix("keeps all 30 stories") && message.hasSuffix("since 2026-09-01"), "\(result)")
    }

    @Test func aProgramThatPrintsTheAPIsItemsPasses() async throws {
        let program = """
            import json, requests
            def get(path): return requests.get(f"https://hacker-news.firebaseio.com/v0/{path}.json").json()
            for story in [get(f"item/{id}") for id in get("topstories")[:12]]:
                for item in [story] + [get(f"item/{id}") for id in story.get("kids", [])[:4]]: print(json.dumps(item))
            """
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 0 && result.findings("rule") == [], "\(result)")
    }

    @Test func theProgramKeepsTheUsersTimeZone() async throws {
        let time =
            "int(stamp(row)[20:] if ' ' in stamp(row) else datetime.datetime.fromisoformat(stamp(row)).timestamp())"
        let sandbox = try Sandbox(["scrape.py": Self.printing("title(row), " + time)])
        for (zone, code) in [("UTC", Int32(0)), ("EST5", 1)] {
            #expect(
                await sandbox.offline("TZ=\(zone) hncontract run -- \(PythonScrapers.python) scrape.py").code == code)
        }
    }

    @Test(arguments: [
        (printing("row['id']"), "yields only ids"),
        (printing("'saved', title(row)") + "\nopen('out.json', 'w').write('[]')", "stores no row in out.json"),
        (printing("'cannot save', title(row)"), "yields none of our values"),
        (printing("title(row), '\\nerror: connection refused'"), "prints 30 errors for 30 rows"),
        (printing("title(row)") + "\nrequests.get('https://news.ycombinator.com/items?id=1')", "answers with 404"),
        (printing("title(row)") + "\nopen('a.xz', 'wb').write(__import__('lzma').compress(b'rows'))", "writes a.xz"),
    ])
    func aPassNeedsEvidence(program: String, words: String) async throws {
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.code == 3 && result.findings("message").first?.contains(words) == true, "\(result)")
    }

    @Test func aChangeThatOnlyASignedInPageShowsIsDated() async throws {
        let program =
            RunPrograms.soup.replacing(#".com/")"#, with: #".com/", cookies={"user": "ada"})"#)
            + "for arrow in page.select('a[id^=up_][onclick]'): print(arrow.find_parent('tr').select('td.title a')[0].text)"
        let result = try await Sandbox(["scrape.py": program]).judge()
        #expect(result.detail("why")?.contains("onclick") == true, "\(result)")
    }

    @Test(arguments: [("", 0), (#", "strict": true"#, 1)] as [(String, Int32)])
    func theBlackBarIsAnErrorOnlyForAStrictProgram(entry: String, code: Int32) async throws {
        let rows = "rows = page.select_one('#hnmain').find_all('tr', recursive=False)[2].select('tr.athing')\nfor row"
        let sandbox = try Self.project(Self.printing("title(row)").replacing("for row", with: rows), entry: entry)
        let result = await sandbox.offline("hncontract run --format json")
        #expect(
            result.code == code && result.findings("message").first?.contains("black memorial bar") == true, "\(result)"
        )
    }

    @Test(
        arguments: [("", 1), (#", "allow": [{ "field": "errorPages", "reason": "cron retries" }]"#, 0)]
            as [(String, Int32)])
    func aStrictProgramMustNotHideAnErrorPage(allowance: String, code: Int32) async throws {
        let sandbox = try Self.project(Self.printing("{'title': title(row)}"), entry: #", "strict": true"# + allowance)
        let result = await sandbox.offline("hncontract run --format json")
        #expect(
            result.code == code && result.output.contains("answers an error page") && result.starts <= 7, "\(result)")
    }

    @Test func aSnapshotKeepsThePagesDatesAndMasksTheClock() async throws {
        let value =
            "{'title': title(row), 'day': stamp(row)[:10], 'at': time.ctime(), 'days': (datetime.datetime.now() - datetime.datetime.fromisoformat(stamp(row))).days}"
        let sandbox = try Self.project(Self.printing(value))
        #expect(await sandbox.offline("hncontract snapshots update").code == 0)
        let stored = try JSON(file: sandbox["Snapshots/scrapers/app/invented-site.output.json"])
        let row = try #require(stored["output"]?["standard output"]?.array?.first)
        #expect(row["day"] == "2023-11-14" && row["at"] == "(varies)" && row["days"] == "(varies)", "\(row)")
        #expect(await sandbox.offline("hncontract check --only snapshots").code == 0)

        try sandbox.write("scrape.py", Self.printing(value.replacing("[:10]", with: "[:7]")))
        let result = await sandbox.offline("hncontract check --only snapshots")
        #expect(result.code == 1 && result.output.contains("day: 30 of 30 rows"), "\(result)")
    }

    @Test func aSnapshotOfAPaddedTableWithAgesPasses() async throws {
        let days = "(datetime.datetime.now() - datetime.datetime.fromisoformat(stamp(row))).days"
        let sandbox = try Self.project(Self.printing("title(row).ljust(70), stamp(row), str(\(days)).rjust(6)"))
        #expect(await sandbox.offline("hncontract snapshots update").code == 0)
        let stored = try JSON(file: sandbox["Snapshots/scrapers/app/invented-site.output.json"])
        let lines = stored["output"]?["standard output"]?.array?.compactMap(\.string) ?? []
        #expect(lines.count { $0.contains(" 2023-11-1") && $0.hasSuffix(" (varies)") } == 30, "\(lines)")
        let result = await sandbox.offline("hncontract check --only snapshots")
        #expect(result.code == 0, "\(result)")
    }

    @Test func aRehearsalTellsASilentLossFromACrash() async throws {
        let program =
            RunPrograms.patterns + """
                for story in read(get('news')): print({'title': story['title']})
                print(len(re.findall('class=.score. ', get('news'))), 'have a score')
                """
        let sandbox = try Self.project(program)
        try sandbox.write("news.html", sample("news"))
        let result = await sandbox.offline("hncontract rehearse news.html --format json")
        let messages = result.findings("message")
        #expect(
            result.code == 1 && messages.contains { $0.contains("silently wrong") && $0.contains("score") }, "\(result)"
        )
        #expect(messages.contains { $0.contains("fails loudly") && $0.contains("titleline") }, "\(result)")
    }
}
