import HNCSupport
import Testing

@testable import TestHelpers

/// What `run --fix` writes, and what it must not. One at a time, since some start a browser.
@Suite(.needsNamespaces, .serialized) struct RunFixTests {
    static let marking = "for (const name of document.querySelectorAll('a.hnuser')) name.style.color = 'red';"

    @Test func aSuggestionIsWrittenIfTheProgramYieldsMore() async throws {
        let script =
            RunPrograms.soup + """
                BY = 'a.hnuser'
                COLUMNS = {'a.hnuser': 'by'}
                for row in rows:
                    print({'title': text(row.select_one('.titleline > a')), COLUMNS['a.hn' + 'user']: text(subtext(row).select_one(BY))})
                """
        let sandbox = try Sandbox(["scrape.py": script])
        let result = await sandbox.judge("--fix")
        #expect(result.code == 0 && result.compared == ["title": 30, "author": 30], "\(result)")
        #expect(try sandbox.read("scrape.py").contains("BY = 'a[href^=\"user?id=\"]:not(#me)'\nCOLUMNS = {'a.hnuser'"))
    }

    @Test(arguments: [
        // The title that it reads is gone from the element that the repair finds.
        """
        import bs4, requests
        page = bs4.BeautifulSoup(requests.get("https://news.ycombinator.com/item?id=1").text, "lxml")
        gap = page.select_one("tr#pagespace")
        print(gap.get("title"))
        for text in page.select(".commtext"): print(text.get_text())
        """,
        // All its values come before the crash.
        RunPrograms.printing() + "\nLIST = 'table.itemlist'\npage.select_one(LIST).name",
    ])
    func aRepairThatOnlyEndsACrashIsNotWritten(script: String) async throws {
        let sandbox = try Sandbox(["scrape.py": script])
        let result = await sandbox.judge("--fix")
        #expect(result.code == 1 && result.output.contains("so none was written"), "\(result)")
        #expect(try sandbox.read("scrape.py") == script)
    }

    @Test func aCrashIsNotTradedForABlankThatWeDoNotCompare() async throws {
        let script =
            RunPrograms.soup + """
                for link in [row.select_one('a.storylink') for row in rows]:
                    print({'title': link.text, 'rank': text(link.parent.parent.select_one('.rank')) or ''})
                """
        let sandbox = try Sandbox(["scrape.py": script])
        let result = await sandbox.judge("--fix")
        #expect(result.code == 1 && result.output.contains("so none was written"), "\(result)")
        #expect(try sandbox.read("scrape.py") == script)
    }

    @Test func aScriptThatWouldWriteOneValueInEveryRowIsLeft() async throws {
        let body = """
            for (const row of document.querySelectorAll('tr.athing')) {
                const link = row.querySelector('a.storylink');
                link.href = 'item?id=' + link.parentNode.parentNode.id;
            }
            """
        let script = BrowserTests.userscript(body)
        let sandbox = try Sandbox(["a.user.js": script])
        let result = await sandbox.run("run", "--fix", "--userscript", "a.user.js")
        #expect(result.code == 1 && result.output.contains("would hide what is still missing"), "\(result)")
        #expect(try sandbox.read("a.user.js") == script)
    }

    @Test func whatAPartialRepairLeavesIsStillReported() async throws {
        let script =
            RunPrograms.soup + """
                for row in rows:
                    if not row.select_one('a.storylink'): continue
                    cell = subtext(row).select_one('td.subtext')
                    print(text(row.select_one('a.storylink')), [text(part) for part in cell.find_all(True, recursive=False)[:1] if part.get('id')])
                """
        let sandbox = try Sandbox(["scrape.py": script])
        #expect(await sandbox.judge("--fix").code == 1)
        #expect(try sandbox.read("scrape.py").contains("'a.storylink, .titleline > a'"))
        let result = await sandbox.judge()
        #expect(result.findings("message").map { $0.contains("scores") } == [true], "\(result)")
    }

    @Test func aMountInTheProjectDoesNotHideTheRepair() async throws {
        let sandbox = try Sandbox(["scrape.py": RunPrograms.printing(author: "a.hnuser"), "volume/a": ""])
        let command = "mount -t tmpfs own volume && hncontract run --fix -- \(PythonScrapers.python) scrape.py"
        let result = await sandbox.shell("unshare -rm sh -c '\(command)'")
        #expect(result.code == 0 && result.output.contains("Wrote 1 repair"), "\(result)")
    }

    @Test func aUserscriptOfTheConfigGetsOnlyTheRepairsThatItNeeds() async throws {
        let unused = "\nconst never = () => document.querySelector('table.itemlist');"
        let sandbox = try Sandbox([
            "a.user.js": BrowserTests.userscript(Self.marking + unused),
            "hncontract.json": #"{ "scrapers": [{ "name": "red", "userscript": "a.user.js" }] }"#,
        ])
        let result = await sandbox.run("run", "--fix")
        #expect(result.code == 3 && result.output.contains("table.itemlist has matched nothing"), "\(result)")
        let mended = Self.marking.replacing("a.hnuser", with: #"a[href^="user?id="]:not(#me)"#)
        #expect(try sandbox.read("a.user.js") == BrowserTests.userscript(mended + unused))
    }

    @Test func aBuiltExtensionIsMendedWithItsSource() async throws {
        let map = #"{ "version": 3, "sources": ["../src/mark.js"], "mappings": ";AAAA" }"#
        let sandbox = try Sandbox([
            "src/mark.js": Self.marking, "dist/manifest.json": BrowserTests.manifest(), "dist/style.css": "",
            "dist/content.js": "'use strict';\n\(Self.marking)\n//# sourceMappingURL=content.js.map",
            "dist/content.js.map": map,
        ])
        let result = await sandbox.run("run", "--fix", "--extension", "dist")
        #expect(result.code == 0, "\(result)")
        #expect(try sandbox.contents().values.count { $0.contains("user?id=") } == 2)
    }

    @Test func aBuiltScriptWithoutItsSourceIsLeft() async throws {
        let script = BrowserTests.userscript("// Generated by make. DO NOT EDIT.\n" + Self.marking)
        let sandbox = try Sandbox(["a.user.js": script])
        let result = await sandbox.run("run", "--fix", "--userscript", "a.user.js")
        #expect(result.code == 1 && result.output.contains("its source was not found"), "\(result)")
        #expect(try sandbox.read("a.user.js") == script)
    }

    @Test func aScriptsCrashIsNotTradedForAMissingValue() async throws {
        let body = """
            const gap = document.querySelector('#pagespace');
            const heading = gap.getAttribute('title');
            for (const row of document.querySelectorAll('tr.athing')) row.dataset.list = heading ?? '';
            """
        let script = BrowserTests.userscript(body)
        let sandbox = try Sandbox(["a.user.js": script])
        let result = await sandbox.run("run", "--fix", "--userscript", "a.user.js")
        #expect(result.code == 1 && result.output.contains("would hide what is still missing"), "\(result)")
        #expect(try sandbox.read("a.user.js") == script)
    }
}
