import Findings
import HNCSupport
import Testing

@testable import TestHelpers

struct DeadLiteralTests {
    static let site = "url = 'https://news.ycombinator.com'\n"

    @Test func namesThePlaceTheChangeAndTheRepair() throws {
        let finding = try #require(
            Scanned("swift", "import SwiftSoup\nlet né = try row.select(\"a.hnuser\")").findings.first)
        #expect([finding.line, finding.column] == [2, 25])
        #expect(finding.message == "a.hnuser has matched nothing since HN dropped the class in November 2026")
        #expect(finding.suggestion == #"a[href^="user?id="]"#)
    }

    @Test(arguments: [
        ("py", "soup.find_all('a', {'class': 'storylink'})"), ("py", "soup.find(class_=\"hnuser\")"),
        ("py", "soup.find('span', class_='commtext')"), ("py", "soup('table', 'itemlist')"),
        ("py", "soup.find_all(\n    'a',\n    attrs={\n        'class': 'titlelink',\n    },\n)"),
        ("py", "soup.find(id='pagespace')"), ("py", "soup.find('a', {'class': ['storylink']})"),
        ("py", "driver.find_element(By.CLASS_NAME, 'hnuser')"), ("py", "AUTHOR = (By.CLASS_NAME, 'hnuser')"),
        ("py", "TITLE_CLASS = 'storylink'\ns.find(class_=TITLE_CLASS)"),
        ("py", "if ('class', 'storylink') in attrs: pass"),
        ("py", "if 'hnuser' in tag.get('class'): pass"), ("py", "soup.find(class_=re.compile('storylink'))"),
        ("py", "row.xpath('td[@class=\"title\"]/a[@class=\"storylink\"]/@href')"),
        ("py", "row.xpath('normalize-space(.//a[contains(@class, \"hnuser\")])')"),
        ("py", "row.xpath('following-sibling::tr[1]//a[has-class(\"hnuser\")]/text()')"),
        ("py", "page.xpath('//tr[@class=\"athing\"]')"), ("py", "page.css(f'#score_{id} + a.hnuser::text')"),
        ("py", "page.locator('css=a.hnuser')"), ("py", "print(soup.select('.storylink'))"),
        ("py", #"re.findall(r'<a href="(?P<url>.*?)" class="storylink">', html)"#),
        ("py", #"NAME = r'class="hnuser">([^<]+)<'"#), ("py", #"html.split("<tr class='athing'")"#),
        ("js", "el.classList.contains('hnuser')"), ("js", "if (el.className === 'storylink') f()"),
        ("js", "document.getElementsByClassName('hnuser')"), ("js", "$(this).find('> a.storylink:first')"),
        ("js", "x('.athing', [{ user: '.hnuser@href' }])"), ("js", "$('#' + id + ' .hnuser')"),
        ("js", "row.querySelector(':scope a.hnuser:not(:hover)')"), ("js", #"html.match(/class="hnuser">(\w+)/)"#),
        ("js", "$('a.hnuser[href=\"user?id=' + name + '\"]')"), ("js", "$$('.age, .hnuser')"),
        ("ts", "document.querySelector<HTMLElement>(`tr[id=\"${id}\"] .hnuser`)"),
        ("go", "type S struct {\n\tBy string `json:\"by\" selector:\"a.hnuser\"`\n}"),
        ("go", "if a.Key == \"class\" && a.Val == \"storylink\" {}"),
        ("rs", "doc.find(Name(\"span\").and(Class(\"commtext\")))"), ("rs", "Regex::new(r#\"class=\"hnuser\"\"#)"),
        ("java", "doc.select(\"a.hnuser[href~=user]\")"),
        ("kt", "doc.select(\"td.subtext > a:contains(hide) ~ a, .itemlist\")"),
        ("java", "@FindBy(className = \"hnuser\")"), ("rs", "Attr(\"class\", \"hnuser\")"),
        ("py", "get_text(row, 'a', 'hnuser')"), ("py", "a.get('class') == ['storylink']"),
        ("m", "[row findChildOfClass:@\"hnuser\"];"), ("rb", "doc.at_css('A.storylink')"),
        ("cs", "doc.SelectNodes(@\"//a[@class=\"\"hnuser\"\"]\")"),
        ("php", #"<?php preg_match_all('/class="storylink">(.*?)<\/a>/s', $html, $m);"#),
        ("m", "[doc searchWithXPathQuery:@\"//table[@class='itemlist']\"];"),
        ("swift", "web.evaluateJavaScript(\"document.querySelector('a.hnuser').href\")"),
        ("py", site + "soup.select('td.title > a')"), ("py", site + "soup.select('.subtext > .score')"),
        ("py", site + "page.xpath('/html/body/center/table/tbody/tr[3]/td/table/tbody/tr[1]/td[3]/a')"),
        ("py", "[r for r in rows if r.get('class') == ['athing']]"), ("js", "row.className === 'athing'"),
        ("py", "('class', 'athing') in attrs"), ("py", "soup.select('.commtext.c5a')"),
        ("py", "soup.select('.titleline > a[rel=noreferrer]')"), ("js", "$('#mine a.hnuser.my_op')"),
        ("py", "soup.select('a.storylink:-soup-contains(\"Rust\")')"),
        ("py", "x.xpath('//a[@class=\"hnuser\" and text()=\"ada\"]')"), ("js", "$(cell).children('.score')"),
        ("go", "Find(node, \"/span[contains(@class, 'score')]\")"), ("js", "cell.querySelector(':scope > .age')"),
        ("js", "const el = s => document.querySelector(s)\nel('a.hnuser')"), ("js", "el('.hnuser').textContent"),
        ("py", "def grab(row, name):\n    return row.find(class_=name)\ngrab(row, 'hnuser')"),
        ("py", "x.xpath(\"//a[@class='storylink' or @class='morelink']\")"),
        ("py", "s.find_all(['a', 'span'], class_='hnuser')"),
        ("py", "HOOK = 'https://chat.example'\nsoup(open(os.path.join(a, b))).select('.storylink')"),
        ("rb", "doc/'a.hnuser'"),
        ("js", "firstOrError('a.hnuser')"), ("py", "START = 'class=\"hnuser\">'"),
        ("json", #"{"author": "a.hnuser"}"#), ("json", #"{"from": "<td class='ind'><img"}"#),
        ("yml", "author: a.hnuser # the name"), ("toml", "author = 'a.hnuser'"),
        ("R", "html_nodes(page, '.storylink')"),
        ("sql", "select html_text(page, 'a.hnuser')"), ("el", #"(select dom "a.hnuser")"#),
        ("sh", "curl $url | pup 'a.storylink attr{href}'"), ("lua", "root:select('a.hnuser')"),
        ("html", "<p>It's</p><script>$('a.hnuser')</script>"), ("vue", #"<i @click="$('a.hnuser')">"#),
        ("ipynb", #"{"source": ["by = soup.select(\"a.hnuser\")\n"]}"#),
        ("jsx", "a = <p>It's at http://a/*.js {$('a.hnuser').text()}</p>"), ("rb", "f(<<~A, css('a.hnuser'))\nA"),
        ("py", "f(r.select('a.hnuser'), " + String(repeating: "a=1, ", count: 300) + ")"),
    ])
    func isAnError(language: String, source: String) throws {
        #expect(try Scanned(["hn.\(language)": source]).errors.count == 1)
    }

    @Test(arguments: [
        ("js", "// $('a.hnuser')\n/* $('.storylink') */"), ("js", "console.warn('a.hnuser')"),
        ("js", "throw new Error('.storylink')"), ("js", "log('a.hnuser not found')"),
        ("js", "h('a', {className: 'hnuser'})"), ("js", "m('a.hnuser', name)"), ("js", "a.className = 'hnuser'"),
        ("js", "a.classList.add('hnuser')"), ("js", "a.setAttribute('class', 'storylink')"),
        ("js", "$(a).addClass('hnuser').attr('class', 'hnuser')"),
        ("jsx", "items.find(i => <a className=\"hnuser\" />)"),
        ("js", "row.innerHTML = `<a href=\"${url}\" class=\"storylink\">${title}</a>`"),
        ("js", "html += '<a class=\"hnuser\">'"), ("js", "s.replace('x', '<a class=\"hnuser\">')"),
        ("py", "item['storylink'] = link"), ("py", "rows.append({'hnuser': name})"),
        ("py", "fields = ['id', 'hnuser']"),
        ("py", "db.find({'hnuser': name})"), ("py", "\"\"\"Reads a.hnuser and class=\"storylink\".\"\"\""),
        ("py", "soup.new_tag('a', class_='hnuser')"), ("go", "type S struct { By string `json:\"hnuser\"` }"),
        ("py", "a['class'] = 'hnuser'"), ("py", "A(name, class_='hnuser')"), ("py", "item.get('hnuser')"),
        ("rs", "x.expect(\"a.hnuser\")"), ("js", "$('.hnuser-badge'); localStorage.getItem('.hnuser')"),
        ("py", "open('.hnuser'); home / '.hnuser'; os.path.join(home, '.hnuser')"),
        ("sh", "jq -r '.storylink' a.json ~/.hnuser"),
        ("js", "document.getElementById('itemlist')"), ("js", "$('.hnuser' + 'Card')"),
        ("js", "name.endsWith('.storylink'); t('table.itemlist')"), ("js", "classes.some(name => name === 'athing')"),
        ("js", "$('tr.athing:not(.submission):not(.comtr)')"), ("js", "$('.subline').children('.score')"),
        ("js", "const el = s => document.createElement(s)\nel('a.hnuser')"),
        ("py", "soup.select('tr.athing .titleline > a, .subtext .score')"), ("py", "soup.find(class_='commtext')"),
        ("js", "$('.onstory a'); $('.commtext.c5a'); $('table.fatitem tr.athing')"),
        ("rs", site + #"Regex::new("<a.*?id='up_(?P<id>.*?)'.*?auth=(?P<auth>[0-9a-z]*).*?>")"#),
    ])
    func isNothing(language: String, source: String) throws {
        // The dead line after it shows that the file was read, to its end.
        let findings = try Scanned(["hn.\(language)": source + "\ndoc.css(\".titlelink\")"]).findings
        #expect(findings.map(\.line) == [source.lines.count + 1])
    }

    @Test func aSelectorThatAnySiteMayHaveCountsOnlyInAFileAboutHN() throws {
        let source = "soup.select('td.title > a')"
        let scanned = try Scanned(["other.py": source, "hn.py": Self.site + source])
        #expect(scanned.findings.map(\.file) == [scanned.sandbox["hn.py"]])
    }

    @Test(
        arguments: [
            ([:], []), (["other.py": site], [.warning]), (["README.md": "# A Hacker News reader"], [.error]),
        ] as [([String: String], [Finding.Severity])])
    func aWordThatOtherSitesHaveTooIsNeverMended(others: [String: String], severities: [Finding.Severity]) throws {
        let scanned = try Scanned(
            others.merging(["cart.js": "$('.itemlist'); // news.ycombinator.com/submitlink"]) { $1 })
        #expect(scanned.severities == severities)
        #expect(scanned.result.patches.isEmpty)
    }

    @Test(arguments: [("", Finding.Severity.error), ("https://web.archive.org/web/2020/", .warning)])
    func aPageOfAnotherHostMayHaveAnyMarkup(prefix: String, severity: Finding.Severity) throws {
        let source = "fetch('\(prefix)https://news.ycombinator.com/').select('a.storylink')"
        #expect(try Scanned("py", Self.site + source).severities == [severity])
    }

    @Test(
        arguments: [
            ("AGE = 'td.subtext > span.age'\nrow.select(AGE)", .error), ("JOB_AGE = 'td.subtext > span.age'", .note),
            ("A = 'td.subtext > span.age'\nB = '.subline > .age'", .warning),
        ] as [(String, Finding.Severity)])
    func aSelectorThatStillFindsSomeRowsIsNeverMended(source: String, severity: Finding.Severity) throws {
        let scanned = try Scanned("py", Self.site + source)
        #expect(scanned.severities == [severity])
        #expect(scanned.result.patches.isEmpty)
    }

    @Test(
        arguments: [
            ("doc.css('.hnuser')  # hncontract:allow scan.dead it reads the archive", [.note]),
            ("# hncontract:allow scan.dead: the archive\ndoc.css('.hnuser')", [.note]),
            ("# hncontract:allow scan.dead the archive\ns.find(\n  'a',\n  class_='hnuser')", [.note]),
            ("doc.css('.hnuser')  # hncontract:allow scan.dead", [.error, .warning]),
            ("doc.css('.athing')  # hncontract:allow scan.dead the archive", [.warning]),
        ] as [(String, [Finding.Severity])])
    func aCommentWithAReasonAllowsALine(source: String, severities: [Finding.Severity]) throws {
        let scanned = try Scanned("py", source)
        #expect(scanned.severities == severities)
        #expect(scanned.result.patches.isEmpty == !severities.contains(.error))
    }

    @Test(arguments: [
        ("py", "doc.css('td.title a:not(.storylink)')"), ("py", "doc.css('tr:has(a.storylink[href*=github])')"),
        ("sh", #"sed -n 's/.*class="hnuser">\([^<]*\).*/\1/p'"#),
        ("py", "get('https://shop.example').select('table.itemlist')"),
        ("py", site + "page = get('https://shop.example')\npage.select('table.itemlist')"),
        ("jsx", "a = <a className=\"hnuser\" />; $('.hnuser')"),
        ("js", "a.innerHTML = `<a class=\"hnuser\">${by}</a>`; $('.hnuser')"),
    ])
    func aDroppedNameThatLeavesADoubtIsAWarning(language: String, source: String) throws {
        #expect(try Scanned(["hn.\(language)": source]).severities == [.warning])
    }

    @Test func aNotebooksProseAndOutputAreNoCode() throws {
        let cells =
            #"{"cell_type": "markdown", "source": ["doc.css('.hnuser')"]}, {"cell_type": "code", "outputs": ["doc.css('.hnuser')"], "source": ["doc.css('.athing')"]}"#
        let scanned = try Scanned("ipynb", "[\(cells)]")
        #expect(!scanned.result.isEmpty && scanned.findings == [])
    }

    @Test func aFixtureInTheOldMarkupIsAWarning() throws {
        let scanned = try Scanned([
            "a.py": "doc.css('.hnuser')", "tests/a.html": #"<a class="hnuser">"#, "b.html": #"<a class="hnuser">"#,
        ])
        #expect(scanned.findings.filter { $0.rule == "scan.fixture" }.map(\.file) == [scanned.sandbox["tests/a.html"]])
    }

    @Test func whatWasNotJudgedIsNamed() throws {
        let scanned = try Scanned(["a.js": "$('.athing')\nrow.children[2]", "Sources/Build/b.js": "$('.hnuser')"])
        let notes = scanned.findings.map(\.message)
        #expect(notes.count == 2 && notes[0].hasSuffix("Sources/Build") && notes[1].hasSuffix("a.js:2"), "\(notes)")
    }

    @Test func aLineThatMayBeMisreadIsNoPass() throws {
        #expect(
            try Scanned("py", "doc.css('.athing')\nd = {\"\\\": doc.css(\"a.hnuser\")}").result.report().verdict
                == .inconclusive)
    }

    @Test(arguments: [
        ("js", "$('.titleline > a, a.storylink')"),
        ("js", "row.querySelector('.storylink') ?? row.querySelector('.titleline a')"),
        ("py", "a = row.select_one('.titleline > a')\nif a is None:\n    a = row.select_one('.titlelink')"),
        ("py", "a = row.find('a', class_='storylink') or row.find('span', class_='titleline')"),
        (
            "py",
            "a = (doc.css('a.storylink')  # old; gone\n     or doc.css('a.titlelink')\n"
                + String(repeating: "     or g()\n", count: 6) + "     or doc.css('.titleline a'))"
        ),
        ("js", "a = q('.titleline > a')\n  ? q('.titleline > a').href\n  : q('.storylink').href"),
        ("py", "links = page.select('a.storylink') + page.select('.titleline > a')"),
        ("py", "TRY = [\n  '.titleline > a',\n  '.storylink',\n]"),
        ("swift", #"try row.select("a.hnuser").first() ?? row.select("a[href^=user]").first()"#),
    ])
    func isANoteBesideAFallback(language: String, source: String) throws {
        #expect(try Set(Scanned(language, source).severities) == [.note])
    }

    @Test(arguments: [
        "sub = row.select_one('.subline')\nif sub:\n    by = sub.select_one('.hnuser')",
        "links = row.select('.subtext a')\nif links:\n    by = row.select_one('.hnuser')",
        "box = row.select_one('div.comment')\nif box:\n    text = box.select_one('span.commtext')",
        "by = row.select_one('.hnuser') or ''\nlinks = row.select('.subtext a')",
        "a = doc.css('.titleline > a')\nif a is None:\n    continue\nurl = doc.css('a.storylink')",
        "g(doc.css('.titleline > a') or '', doc.css('a.storylink'))",
        "a = doc.css('.titleline > a') or ''; doc.css('a.storylink')",
    ])
    func staysAnErrorBesideASelectorForSomethingElse(source: String) throws {
        #expect(try Scanned("py", source).severities == [.error])
    }

    @Test(arguments: [
        ["hn.css": "a.hnuser:hover { color: red }"], ["Tests/AppTests/A.swift": "doc.css(\".hnuser\")"],
        ["test_a.py": "doc.css('.hnuser')"],
        ["a.js": "addStyle(`\n  .hnuser { color: ${c}; }\n`)"], ["lib.rs": "mod tests {\n doc.css(\".hnuser\") }"],
    ])
    func isAWarningInAStylesheetOrATest(files: [String: String]) throws {
        #expect(try Scanned(files).severities == [.warning])
    }

    @Test(arguments: [
        ("py", "when = int(row.select_one('.age')['title'].split()[1])", 1),
        ("py", "age = row.find(class_='age')\nstamp = age['title']\niso, unix = stamp.split(' ')", 3),
        ("py", "title = row.css('.age::attr(title)').get()\nbits = title.split()\nwhen = int(bits[1])", 3),
        ("py", "FORMAT = '%Y-%m-%dT%H:%M:%S.%fZ'\nstrptime(row.select_one('.age')['title'], FORMAT)", 1),
        ("js", #"const when = row.querySelector('.age').title.match(/\d{10}/)[0]"#, 1),
        ("py", "def to_time(text):\n    return int(text.split()[-1])\nto_time(row.select_one('.age')['title'])", 2),
    ])
    func codeThatCannotReadTodaysTimeIsAnError(language: String, source: String, line: Int) throws {
        let errors = try Scanned(["hn.\(language)": source]).errors
        #expect(errors.map(\.line) == [line])
        #expect(errors.first?.details.contains(.init("2024-10-23", "2026-01-02T03:04:05 1767323045")) == true)
    }

    @Test(arguments: [
        "row.select_one('.age')['title']", "row.select_one('.age')['title'].split('T')[1]",
        "fromisoformat(row.select_one('.age')['title'].split()[0])",
        "age = row.select_one('.age')\nprint(age['title'], age.text.split()[1])",
        "bits = row.select_one('.age')['title'].split()\nwhen = int(bits[1]) if bits[1:] else fromisoformat(bits[0])",
    ])
    func codeThatCanReadTodaysTimeGetsNothing(source: String) throws {
        #expect(try Scanned(["hn.py": source]).findings == [])
    }

    @Test func readingOnlyTheAgesTextGetsNothing() throws {
        #expect(
            try Scanned("py", Self.site + "age = row.select_one('.age').text\nitem['title'] = title").findings == [])
    }

    @Test func aLaterChangeDoesNotCountOnAnEarlierDay() throws {
        let scanned = try Scanned("py", "doc.css('.hnuser')\ndoc.css('.storylink')", on: "2026-06-01")
        #expect(scanned.errors.map(\.line) == [2])
    }

    @Test func aPatternIsShownTheMarkupThatChanged() throws {
        let finding = try #require(Scanned("py", #"re.findall('class="hnuser">(.*?)<', html)"#).findings.first)
        #expect(finding.details.contains(.init("now", #"<a href="user?id=sample_user">sample_user"#)))
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func countsLinesWhateverEndsThem(end: String) throws {
        let finding = try Scanned("py", "\u{FEFF}doc.css('.hnuser') # a\(end)\(end) doc.css('.hnuser')").findings
        #expect(finding.map { [$0.line, $0.column] } == [[1, 9], [3, 10]])
    }
}
