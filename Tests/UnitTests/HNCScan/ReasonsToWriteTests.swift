import Findings
import HNCSupport
import Testing

@testable import HNCScan
@testable import TestHelpers

/// What a file and its project must be like for `--fix` to write.
struct ReasonsToWriteTests {
    static let script = "// Hacker News\ndocument.querySelectorAll('a.hnuser')\n"
    static let style = "/* Hacker News */\n.hnuser { color: teal }\n"

    func reasons(_ files: [String: String]) throws -> String {
        let scanned = try Scanned(files)
        #expect(scanned.result.patches.isEmpty)
        return scanned.findings.flatMap(\.details).filter { $0.label == "by hand" }.map(\.text).joined(separator: "; ")
    }

    @Test(
        arguments: [
            [:], ["b.js": "// <a class=\"hnuser\">\nconsole.log('no hnuser')"], ["b.py": "item['hnuser'] = hnuser"],
            ["b.js": "fetch('user?id=' + name)"], ["b.css": ".mine { color: red } /* .hnuser */"],
            ["b.html": #"<a class="mine" title="hn">"#],
        ] as [[String: String]])
    func aHarmlessMentionStopsNoRepair(others: [String: String]) throws {
        let scanned = try Scanned(others.merging(["a.js": Self.script]) { $1 })
        #expect(scanned.result.patches.map(\.path) == [scanned.sandbox["a.js"]])
    }

    @Test(arguments: [
        ("b.js", "a.className += ' big hnuser'"), ("b.js", "a.classList.add('big', 'hnuser')"),
        ("b.js", "a.setAttribute('class', 'hnuser')"), ("b.js", "const NAME_CLASS = 'hnuser'"),
        ("b.js", "h('a.hnuser', name)"), ("b.js", "make('a.hnuser')"), ("b.js", "a.classed('hnuser', true)"),
        ("b.js", "draw('a', {'class': 'hnuser'})"), ("b.js", "$('<a>', { class: 'hnuser' })"),
        ("b.jsx", "a = <a className={cx({ big, hnuser: true })} />"), ("b.svelte", "<a class:hnuser={own}>"),
        ("b.vue", #"<a :class="{ hnuser: own }">"#), ("b.html", "<a class=hnuser>"), ("b.pug", "a.hnuser= name"),
        ("b.haml", "%a.hnuser= name"), ("b.erb", "<%= link_to name, path, class: 'hnuser' %>"),
        ("b.php", #"<?php f() ?><a class="hnuser">"#), ("b.py", "link['class'] = ['hnuser']"),
        ("b.clj", "[:a.hnuser name]"), ("b.js", "a.href = `user?id=${name}`"),
        ("b.js", "h('a', { href: 'user?id=' + name })"),
        ("views/news.html", #"<table id="hnmain"><a class="hnuser">ycombinator.com"#),
        ("b.scss", ".by { @extend .hnuser; }"), ("b.less", ".by { .hnuser; }"), ("b.less", ".by:extend(.hnuser) {}"),
        ("b.styl", ".by\n  @extend .hnuser"),
    ])
    func aNameThatTheProjectWritesStopsIt(file: String, source: String) throws {
        #expect(try reasons(["a.js": Self.script, file: source]).contains("to elements itself, in"))
    }

    static let titles = "# Hacker News\nlinks = soup.select('tr.athing a.storylink')\n"

    @Test(arguments: [
        ["a.py": titles + "links[0].find_parent()"],
        ["a.py": "import rows\n" + titles, "rows.py": "row = link.parent"],
        ["a.py": "# Hacker News\nsoup.select_one('tr.athing + tr td.subtext > span.score').parent"],
        ["a.js": "// Hacker News\ncell.insertBefore(icon, cell.querySelector('tr.athing a.storylink'))"],
    ])
    func aWalkToAParentThatHasChangedStopsIt(files: [String: String]) throws {
        #expect(try reasons(files).contains("lies deeper now"))
    }

    @Test func aWalkInAFileThatIsNotImportedStopsNothing() throws {
        #expect(try Scanned(["a.py": Self.titles, "rows.py": "row = link.parent"]).result.patches.count == 1)
    }

    @Test(arguments: [
        titles + "only = SoupStrainer('a')", "# Hacker News\npage.css('tr.athing')\nlink.css('a.storylink::text')",
    ])
    func aSearchThatCannotSeeTheWrapperStopsIt(source: String) throws {
        #expect(try reasons(["a.py": source]).contains("only the link itself"))
    }

    @Test(arguments: [
        [".gitignore": "data/", "data/2021.html": #"<table id="hnmain"><a class="storylink">"#],
        ["tests/news.html.gz": "packed"],
    ])
    func pagesThatScanDoesNotReadKeepTheOldSelector(others: [String: String]) throws {
        let scanned = try Scanned(others.merging(["a.py": Self.titles]) { $1 })
        let mended = String(decoding: scanned.result.patches.flatMap(\.new), as: UTF8.self)
        #expect(mended.contains("'tr.athing a.storylink, tr.athing .titleline > a'"))
    }

    @Test func aCallOfAnotherTypeIsNotWrittenInTypeScript() throws {
        let source = "// Hacker News\n$('tr.athing');\ndocument.getElementById('pagespace')!.style.height = '0';"
        #expect(try reasons(["a.ts": source]).contains("another type"))
    }

    @Test(arguments: ["rows = knex('stories as a').select('a.hnuser'); page.find(rows)", "_.find(rows, 'a.hnuser')"])
    func aColumnBesideRealSearchesIsOnlyAWarning(call: String) throws {
        let source = "// Hacker News\npage.select('tr.athing'); page.find('tr.athing');\n" + call
        #expect(try Scanned("js", source).severities == [.warning])
    }

    @Test func aLinkThatTheProjectRedirectsIsNotFoundByItsAddress() throws {
        let redirect = "for (const a of $('.hnuser')) a.href = '/threads?id=' + a.text"
        #expect(try reasons(["a.css": Self.style, "hn.js": redirect]).contains("changes the address of hnuser"))
    }

    @Test(arguments: ["static", "static/app.js"]) func theProjectReachesBeyondThePathThatIsNamed(path: String) throws {
        let sandbox = try Sandbox([
            "package.json": "{}", "static/app.js": Self.script, "templates/row.html": #"<a class="hnuser">"#,
        ])
        let result = try SourceScan(now: ObservedPages()).run(on: [sandbox[path]])
        #expect(result.deadLiterals.map(\.isMendable) == [false])
    }

    @Test(arguments: [
        ["a.js": "// @generated\n" + script], ["a.js": "/* This file was generated from a.tmpl. */\n" + script],
        ["a.js": script + "//# sourceMappingURL=a.js.map"], ["a.js": script, "a.coffee": ""],
        ["a.css": style, "a.scss": ""], ["__generated__/a.js": script], ["a.gen.js": script],
        ["lib/a.js": script, ".gitattributes": "lib/*.js linguist-generated=true"],
    ])
    func aGeneratedFileIsLeft(files: [String: String]) throws {
        #expect(try reasons(files).contains("generated"))
    }

    @Test(arguments: ["__fixtures__/a.css", "test-data/a.css", "mocks/hn/a.css", "e2e/a.css", "a.fixture.css"])
    func aFixtureIsLeft(path: String) throws {
        let scanned = try Scanned([path: Self.style])
        #expect(scanned.severities == [.warning] && scanned.result.patches.isEmpty)
    }

    @Test(arguments: [
        ["a.js": "// @match https://forum.example/*\n" + script], ["a.js": script + "get('https://forum.example/new')"],
        ["a.js": script + "if (location.host === 'forum.example') start()"],
        ["a.css": "@-moz-document domain(\"forum.example\") {\n" + style + "}"],
        ["a.js": script, "manifest.json": #"{"content_scripts": [{"matches": ["<all_urls>"], "js": ["a.js"]}]}"#],
    ])
    func aFileAboutSeveralSitesIsLeft(files: [String: String]) throws {
        #expect(try reasons(files).contains(anyOf: ["also about forum.example", "to other sites"]))
    }

    @Test(arguments: [
        "if day < 5:\n    return s.select('a.storylink')\nreturn s.select('span.titleline')",
        "def a(s): return s.select('span.commtext')\ndef b(s): return s.select('div.commtext')",
        "def a(s): return s.select('a.hnuser')\ndef b(s): return s.select('a[href^=\"user?id=\"]')",
        "is_old = bool(s.select('a.hnuser'))", "def read_legacy(s):\n    return s.select('a.hnuser')",
    ])
    func aBranchForOldMarkupIsLeft(source: String) throws {
        #expect(try reasons(["hn.py": source]).contains("for old pages"))
    }

    @Test func ofTwoDeadBranchesOnlyTheNewerIsMended() throws {
        let source = "def a(s): return s.select('a.storylink')\ndef b(s): return s.select('a.titlelink')"
        #expect(try Scanned(["hn.py": source]).fixed() == source.replacing("a.titlelink", with: ".titleline > a"))
    }

    @Test(arguments: [
        ("scss", ".hnuser { &-card { top: 0 } }"), ("scss", "td { .hnuser { top: 0 } }"),
        ("scss", "#{$root} .hnuser { top: 0 }"), ("sass", ".hnuser\n  top: 0"), ("module.css", ".hnuser { top: 0 }"),
    ])
    func aRuleThatAPreprocessorBuildsOnIsLeft(ending: String, source: String) throws {
        #expect(try reasons(["hn.\(ending)": source]).contains("preprocessor"))
    }

    @Test func aScriptThatInsertsRowsDoesNotFindOneByItsNeighbour() throws {
        let source = "const gap = $('tr.athing') && document.querySelector('#pagespace')\ngap.after(bar)"
        #expect(try reasons(["hn.js": source]).contains("inserts elements"))
    }

    @Test(arguments: [
        ("py", "s.select('a.storylink')", "s.select('a.storylink, .titleline > a')"),
        ("py", "s.find('a', class_='storylink')", "s.select_one('a.storylink, .titleline > a')"),
        (
            "py", #"s.xpath("//a[@class='storylink']/@href")"#,
            #"s.xpath("//a[@class='storylink']/@href | //*[contains(@class, 'titleline')]/a/@href")"#
        ),
        ("css", "a.storylink { top: 0 }", "a.storylink, .titleline > a { top: 0 }"),
    ])
    func theOldSelectorStaysWhileTestsHoldTheOldMarkup(language: String, source: String, mended: String) throws {
        let name = "hackernews.\(language)"
        let files = ["tests/page.html": #"<a class="storylink">"#]
        let scanned = try Scanned(files.merging([name: source]) { $1 })
        #expect(scanned.result.patches.map { String(decoding: $0.new, as: UTF8.self) } == [mended])
        let again = try Scanned(files.merging([name: mended]) { $1 })
        #expect(again.errors.isEmpty && again.result.patches.isEmpty)
    }

    @Test func aCallThatTakesNoAlternativeIsLeftWhileTestsNeedOne() throws {
        let files = ["hn.py": #"t.find(".//a[@class='storylink']")"#, "test_hn.py": #"H = '<a class="storylink">'"#]
        #expect(try reasons(files).contains("saved pages hold the old markup"))
    }

    @Test func aScriptThatReadsMuchOfThePageIsBrokenThoughItDrawsSuchElementsToo() throws {
        let source = Self.script + "box.innerHTML = '<a class=\"hnuser\">'\n$('.comtr .comhead, .athing')"
        #expect(try Scanned("js", source).severities == [.error])
        #expect(try Scanned("js", source + "\nlink.classList.add('hnuser')").severities == [.warning])
    }
}
