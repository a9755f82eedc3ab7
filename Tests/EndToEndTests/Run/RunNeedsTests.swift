import HNCSupport
import Testing

@testable import TestHelpers

/// Programs that need a terminal, a browser, their own authorities, a database or more than the enclosure allows.
@Suite(.needsNamespaces) struct RunNeedsTests {
    static let python = PythonScrapers.python
    static let scraping = ReachedPrograms.scraping(by: ReachedPrograms.healthy)

    @Test func aCursesReaderIsJudgedOnWhatItDraws() async throws {
        let reader = """
            import curses
            def draw(screen):
                screen.box()
                for line, story in enumerate(stories(), 1):
                    screen.addstr(line, 1, story["title"], curses.A_BOLD)
                    screen.addstr(line, 120, f"{story['score']} points")
                while screen.getkey() != "q": pass
            curses.wrapper(draw)
            """
        let healthy = try await Sandbox.judgeBothWays("--time-limit 3600") { ReachedPrograms.scraping(by: $0) + reader }
        #expect(healthy.compared["score"] == 30 && healthy.summary.contains("given a terminal"), "\(healthy)")
    }

    @Test func seleniumIsJudgedOnWhatItPrintsAndNotOnItsBrowsersProfile() async throws {
        let healthy = try await Sandbox.judgeBothWays { selector in
            """
            import json, time
            from selenium import webdriver
            options = webdriver.ChromeOptions()
            for switch in ["--headless", "--no-sandbox"]: options.add_argument(switch)
            browser = webdriver.Chrome(service=webdriver.chrome.service.Service("/usr/bin/chromedriver"), options=options)
            browser.get("https://news.ycombinator.com/")
            time.sleep(1)
            browser.save_screenshot("front.png")
            print(json.dumps([{"title": link.text} for link in browser.find_elements("css selector", "\(selector)")]))
            """
        }
        #expect(healthy.compared == ["title": 30] && healthy.findings("rule").isEmpty, "\(healthy)")
        #expect(!healthy.summary.contains("sent to") && !healthy.summary.contains("server"), "\(healthy)")
    }

    @Test func aPackagesOwnBundleTrustsUs() async throws {
        let bundle = ".venv/lib/python3/site-packages/certifi/cacert.pem"
        let program = "import requests; requests.get('https://news.ycombinator.com/', verify='\(bundle)')\n"
        let system = try Files.text("/etc/ssl/certs/ca-certificates.crt")
        let sandbox = try Sandbox(["scrape.py": program + Self.scraping + "print(digest())", bundle: system])
        let result = await sandbox.judge()
        #expect(result.code == 0, "\(result)")
        #expect(try sandbox.read(bundle) == system)
    }

    @Test func aClientThatAsksDNSFindsHN() async throws {
        let asking = #"require("dns").promises.resolve4("news.ycombinator.com").then(all => console.error(all[0]))"#
        let result = try await Sandbox().offline("hncontract run --format json -- node -e '\(asking)'")
        #expect(result.detail("output") == "127.0.0.80", "\(result)")
    }

    @Test func theManualsRecipeGivesAProgramItsDatabase() async throws {
        let manual = try Files.text(projectRoot + "/docs/run.md")
        let recipe = try #require(manual.components(separatedBy: "```").first { $0.contains("initdb") }).dropFirst(3)
        func judge(_ selector: String, by command: String) async throws -> Sandbox.Result {
            let storing = """
                import psycopg2
                with psycopg2.connect("host=localhost") as database, database.cursor() as cursor:
                    cursor.execute("create table stories (title text, score int)")
                    cursor.executemany("insert into stories values (%(title)s, %(score)s)", stories())
                """
            let files = [
                "scrape.py": ReachedPrograms.scraping(by: selector) + storing, "with-database.sh": String(recipe),
            ]
            return try await Sandbox(files).offline("PATH=/usr/bin:$PATH hncontract run --format json -- \(command)")
        }
        let alone = try await judge(ReachedPrograms.healthy, by: "python3 scrape.py")
        #expect(alone.code == 3 && alone.detail("limit")?.contains("database server stays yours") ?? false, "\(alone)")
        #expect(alone.detail("output")?.contains("localhost") ?? false, "\(alone)")
        let healthy = try await judge(ReachedPrograms.healthy, by: "sh with-database.sh")
        #expect(healthy.code == 0 && healthy.compared == ["title": 30, "score": 30], "\(healthy)")
        let broken = try await judge(ReachedPrograms.broken, by: "sh with-database.sh")
        #expect(broken.code == 1 && broken.output.contains("until 2022-09-27"), "\(broken)")
    }

    @Test(arguments: [
        ("os.posix_fallocate(os.open('big', os.O_CREAT | os.O_WRONLY), 0, 600 << 20)", "more than 512 MB"),
        ("os.rename('old', 'new')", "rename a folder"), ("open('/usr/hn.log', 'w')", "write outside"),
    ])
    func aLimitThatIsMetIsNamed(deed: String, limit: String) async throws {
        let result = try await Sandbox(["scrape.py": "import os; \(deed)", "old/a": ""]).judge()
        #expect(result.code == 3 && result.detail("limit")?.contains(limit) ?? false, "\(result)")
    }

    @Test(arguments: [
        ("(sleep 2; echo y)", "input()", 0), ("yes", "input()", 0), ("yes", "sys.stdin.read()", 2),
    ])
    func inputArrivesHoweverSlowlyAndIsNeverCut(source: String, reading: String, code: Int32) async throws {
        let sandbox = try Sandbox(["scrape.py": Self.scraping + "assert \(reading) == 'y'; print(digest())"])
        let result = await sandbox.offline("\(source) | hncontract run -- \(Self.python) scrape.py")
        #expect(result.code == code && result.errors.contains("limit of 64 KB") == (code == 2), "\(result)")
    }

    @Test func aPipeThatStaysEmptyIsClosedAndNamed() async throws {
        let result = try await Sandbox(["scrape.py": "input()"]).offline(
            "mkfifo pipe; hncontract run --format json --time-limit 10 -- \(Self.python) scrape.py 0<>pipe")
        #expect(result.detail("limit") == "its standard input was closed, since nothing came for 5 s", "\(result)")
    }

    @Test(arguments: ["", EnclosureTests.asUser]) func aFileBesideAMountCanBeChanged(user: String) async throws {
        let program = Self.scraping + "for path in ['../rows', 'large']: open(path, 'a').write(digest())"
        let result = try await Sandbox(["project/scrape.py": program, "rows": ""]).offline(
            """
            mkdir drive project/volume && mount -t tmpfs own drive && mount -t tmpfs own project/volume || exit 99
            cd project; truncate -s 20M large
            \(user) hncontract run -- \(Self.python) scrape.py >&2 && cat ../rows large | wc -c
            """)
        #expect(result.output == "\(20 << 20)\n", "\(result)")
    }
}
