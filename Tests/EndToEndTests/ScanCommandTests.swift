import Foundation
import HNCSupport
import HNMarkup
import Testing

@testable import HNCRun
@testable import TestHelpers

struct ScanCommandTests {
    static let dead = "rows = soup.select('tr.athing')\nby = row.select_one('a.hnuser')\n"
    static let alive = "rows = soup.select('tr.athing')\nlink = row.select_one('.titleline > a')\n"
    static let renamed = LiveTests.healthy.changing("titleline", to: "headline")

    @Test func aDeadLineFailsInTheCompilersFormat() async throws {
        let result = try await Sandbox(["app/hn.py": Self.dead]).run("scan")
        #expect(result.code == 1)
        #expect(
            result.output.contains("app/hn.py:2:21: error: a.hnuser has matched nothing since HN dropped the class"))
    }

    @Test func livingSelectorsPassAndAreCounted() async throws {
        let result = try await Sandbox(["hn.py": Self.alive]).run("scan")
        #expect(result.code == 0)
        #expect(result.output.contains("found 2 HN selectors"))
    }

    @Test func aTreeWithNoHNSelectorIsNoPass() async throws {
        let result = try await Sandbox(["app.js": "$('.title > a')", "README.md": "a.hnuser"]).run("scan")
        #expect(result.code == 2)
        #expect(result.errors.contains("found no HN selector in 1 source file"))
    }

    @Test func aFileThatCannotBeReadIsNoPass() async throws {
        let sandbox = try Sandbox(["hn.py": Self.alive])
        try Files.write([0xFF, 0xFE] + Self.dead.utf8.flatMap { [$0, 0] }, to: sandbox["wide.py"])
        let result = await sandbox.run("scan")
        #expect(result.code == 3)
        #expect(result.output.contains("wide.py  it was not read: it is UTF-16"))
    }

    @Test func aFileOfNoConcernDoesNotEndTheScan() async throws {
        let sandbox = try Sandbox(["hn.py": Self.alive, "big.json": String(repeating: " ", count: 9 << 20)])
        try Files.write([0xFF, 0xFE] + "int a;".utf8.flatMap { [$0, 0] }, to: sandbox["resource.h"])
        #expect(await sandbox.run("scan").code == 0)
    }

    @Test func fixSparesWhatIsReadOnlyOrOutsideAndMendsEachHardLink() async throws {
        let sandbox = try Sandbox(["app/a.py": Self.dead, "app/fixed.py": Self.dead, "other/b.py": Self.dead])
        let result = await sandbox.shell(
            """
            cd app; chmod 444 fixed.py; ln -s ../other shared; ln a.py twin.py; cp a.py "$(printf 'caf\\351.py')"
            hncontract scan --diff | git apply --check || exit 9
            hncontract scan --fix >/dev/null; echo $?; grep -l hnuser *.py ../other/*; ls | wc -l
            """)
        #expect(result.output == "1\nfixed.py\n../other/b.py\n5\n", "\(result)")
    }

    @Test func aDiffOfFilesElsewhereSaysWhereItApplies() async throws {
        let sandbox = try Sandbox(["here/a": "", "there/b.py": Self.dead])
        let result = await sandbox.shell("cd here; hncontract scan ../there --diff | (cd ../there; git apply)")
        #expect(result.code == 0 && result.errors.hasSuffix("/there.\n"), "\(result)")
    }

    @Test func aPageOlderThanASelectorIsNotHeldAgainstIt() async throws {
        let old = SampleSite.samples[0].html(in: try #require(Markup(day: "2020-01-06")))
        let sandbox = try Sandbox(["hn.py": Self.alive, "old.html": old])
        #expect(await sandbox.run("scan", "--page", "old.html", "--fix").code == 0)
        #expect(try sandbox.read("hn.py") == Self.alive)
    }

    @Test(arguments: ["", "git init -q . &&"])
    func skipsWhatIsNotTheProjectsOwn(setUp: String) async throws {
        let script = "doc.css('a.hnuser')"
        let sandbox = try Sandbox([
            "hn.py": Self.alive, ".gitignore": "out/\n*.gen.js\n", "out/a.js": script, "src/b.gen.js": script,
            "node_modules/c/c.js": script, "d.min.js": script, "Saved_files/hn.js": script, "page.html": script,
            "e.js": script + String(repeating: ";f(1)", count: 200),
        ])
        #expect(await sandbox.shell("\(setUp) hncontract scan").code == 0)
        #expect(await sandbox.run("scan", "out/a.js").code == 1)
    }

    @Test func withoutGitItScansAndSaysSo() async throws {
        let result = try await Sandbox(["hn.py": Self.alive, ".gitignore": "out/"]).shell(
            "tool=$(command -v hncontract); PATH=/none $tool scan")
        #expect(result.code == 0)
        #expect(result.output.contains("git does not run here"))
    }

    @Test func fixChangesNothingElseAndASecondRunNothing() async throws {
        let sandbox = try Sandbox()
        func script(_ selector: String) -> [UInt8] { [0x23, 0xE9] + Array("\r\ndoc.css('\(selector)')\r\n# end".utf8) }
        try Files.write(script(".storylink"), to: sandbox["hn.py"])
        #expect(await sandbox.shell("chmod 750 hn.py && ln -s hn.py link.py && hncontract scan --fix").code == 0)
        #expect(try Files.read(sandbox["hn.py"]) == script(".titleline > a"))
        #expect(
            await sandbox.shell("hncontract scan --fix >/dev/null && test -L link.py && stat -c %a hn.py").output
                == "750\n")
        #expect(try Files.read(sandbox["hn.py"]) == script(".titleline > a"))
    }

    @Test func theDiffIsAPatchThatGitApplies() async throws {
        let sandbox = try Sandbox(["my app/hn.py": "doc.css('.storylink')\r\ndoc.css('.storylink')"])
        #expect(await sandbox.shell("hncontract scan --diff >fix.patch").code == 1)
        #expect(await sandbox.shell("git apply fix.patch").code == 0)
        #expect(try sandbox.read("my app/hn.py") == "doc.css('.titleline > a')\r\ndoc.css('.titleline > a')")
    }

    @Test(arguments: [
        ("github", "file=hn.py,line=2,col=21"), ("sarif", "\"startColumn\" : 21"), ("junit", "hn.py"),
        ("markdown", "hn.py:2"),
    ])
    func findingsComeInEveryFormat(format: String, place: String) async throws {
        #expect(try await Sandbox(["hn.py": Self.dead]).run("scan", "--format", format).output.contains(place))
    }

    @Test func aChangeThatTheHistoryLacksIsTracedAndMended() async throws {
        let sandbox = try Sandbox(["hn.py": Self.alive, "now.html": Self.renamed])
        let result = await sandbox.run("scan", "--page", "now.html")
        #expect(
            result.output.contains(
                "hn.py:2:23: error: .titleline > a matches nothing on now.html, where span.titleline became span.headline"
            ))
        #expect(await sandbox.run("scan", "--page", "now.html", "--fix").code == 0)
        #expect(try sandbox.read("hn.py") == Self.alive.changing("titleline", to: "headline"))
    }

    @Test func theDiffShowsSuggestionsApartAndDoesNotApplyThem() async throws {
        let kept = "LINK = 'a.storylink'\nrow.select(LINK)\n"
        let sandbox = try Sandbox(["hn.py": Self.dead + kept])
        #expect(await sandbox.shell("hncontract scan --diff >fix.patch; git apply fix.patch").code == 0)
        #expect(try sandbox.read("fix.patch").hasSuffix("# -LINK = 'a.storylink'\n# +LINK = '.titleline > a'\n"))
        #expect(try sandbox.read("hn.py") == Self.dead.replacing("a.hnuser", with: #"a[href^="user?id="]"#) + kept)
    }

    @Test func fixMendsWhatAnAcceptedChangeHasBroken() async throws {
        let sandbox = try Sandbox(["app/hn.py": Self.alive])
        let result = await sandbox.shell(
            """
            hncontract init . >/dev/null; sed s/titleline/headline/g Fixtures/news.html >.new.html
            hncontract accept .new.html >/dev/null; hncontract ci | grep -q 'fix can mend 1' || exit 9
            hncontract scan --fix
            """)
        #expect(result.code == 0, "\(result)")
        #expect(try sandbox.read("app/hn.py").contains(".headline > a"))
    }

    @Test func checkNamesTheCommandThatMendsWhatItsPageBreaks() async throws {
        let config = #"{ "scan": { "paths": ["hn.py"] } }"#
        let sandbox = try Sandbox(["hn.py": Self.alive, "hncontract.json": config, "now.html": Self.renamed])
        #expect(await sandbox.run("check", "now.html").output.contains("scan --page now.html --fix can mend 1."))
    }

    @Test func aPageFromBeforeAChangeStandsForNow() async throws {
        let august = SampleSite.samples[0].html(in: try #require(Markup(day: "2026-08-01")))
        #expect(
            try await Sandbox(["hn.py": Self.dead, "now.html": august]).run("scan", "--page", "now.html").code == 0)
    }

    @Test func anErrorPageShowsNoMarkup() async throws {
        #expect(
            try await Sandbox(["hn.py": Self.alive, "now.html": "Sorry."]).run("scan", "--page", "now.html").code == 2)
    }

    @Test func anErrorPageInAFolderIsPassedOverAloud() async throws {
        let sandbox = try Sandbox(["hn.py": Self.alive, "saved/a.html": "Sorry.", "saved/b.html": Self.renamed])
        let result = await sandbox.run("scan", "--page", "saved")
        #expect(result.output.contains("saved/a.html  it is no list, item or user page of HN"))
        #expect(result.code == 1)
    }

    @Test func aFolderOfErrorPagesShowsNoMarkup() async throws {
        let sandbox = try Sandbox(["hn.py": Self.alive, "saved/a.html": "Sorry.", "saved/b.html": "Sorry."])
        #expect(await sandbox.run("scan", "--page", "saved").code == 2)
    }

    @Test(arguments: [(LiveTests.healthy, 0), (renamed, 1), ("Sorry.", 3)])
    func livePagesStandForNow(page: String, code: Int) async throws {
        let site = try StandIn { _, connection, _ in connection.respond(200, body: page.utf8) }
        let sandbox = try Sandbox(["hn.py": Self.alive, "hncontract.json": #"{ "live": { "routes": ["best"] } }"#])
        #expect(await sandbox.run("scan", "--live", "--base-url", site.url).code == Int32(code))
    }

    @Test func checkScansThePathsOfTheConfig() async throws {
        let config = #"{ "scan": { "paths": ["app"] } }"#
        let sandbox = try Sandbox([
            "app/hn.py": Self.alive, "hncontract.json": config, "a.html": LiveTests.healthy, "b.html": Self.renamed,
        ])
        #expect(await sandbox.run("check", "a.html").code == 0)
        #expect(await sandbox.run("check", "b.html").output.contains("app/hn.py:2:23: error"))
        try sandbox.write("app/hn.py", "pass")
        #expect(await sandbox.run("check", "a.html").code == 3)
    }

    @Test(.needsCorpus) func theLastRealChangeIsTracedAsIfItWereNew() async throws {
        let sandbox = try Sandbox(["hn.py": Self.dead + Self.alive])
        let pages = try FolderWalk.pages(at: Corpus.folder + "/pages").filter { file in
            let html = String(decoding: try Files.read(file), as: UTF8.self)
            return html.contains("bigbox") && html.contains("subline") && !html.contains("hnuser")
        }
        let result = await sandbox.run(
            ["scan", "--markup", "2026-06-01", "--format", "json"] + pages.flatMap { ["--page", $0] })
        #expect(result.json["findings"]?.array?.map { $0["line"] } == [JSON(2)])
    }
}
