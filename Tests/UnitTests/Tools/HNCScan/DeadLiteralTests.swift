import HNCText
import Testing

@testable import TestHelpers

struct DeadLiteralTests {
    static let site = "url = 'https://news.ycombinator.com'\n"

    @Test func namesThePlaceTheChangeAndTheRepair() throws {
        let finding = try #require(
            Scanned("swift", "import SwiftSoup\nlet né = try row.select(\"a.hnuser\")").findings.first)
        #expect([finding.line, finding.column] == [2, 25])
        #expect(finding.message == "a.hnuser has matched nothing since HN dropped the class in November 2026")
        #expect(finding.suggestion == #"a[href^="user?id="]:not(#me)"#)
    }

    @Test(arguments: [
        ("py", "soup.find_all('a', {'class': 'storylink'})"), ("py", "soup.find(class_=\"hnuser\")"),
        ("py", "soup.find('span', class_='commtext')"), ("py", "soup('table', 'itemlist')"),
        ("py", "soup.find_all(\n    'a',\n    attrs={\n        'class': 'titlelink',\n    },\n)"),
        ("py", "soup.find(id='pagespace')"), ("py", "soup.find('a', {'class': ['storylink']})"),
        ("py", "driver.find_element(By.CLASS_NAME, 'hnuser')"), ("py", "AUTHOR = (By.CLASS_NAME, 'hnuser')"),
        ("py", "TITLE_CLASS = 'storylink'"), ("py", "if ('class', 'storylink') in attrs: pass"),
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
    ])
    func isAnError(language: String, source: String) throws {
        #expect(try Scanned(language, source).errors.count == 1)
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
        ("rs", "x.expect(\"a.hnuser\")"), ("js", "$('div.hnuser'); $('.hnuser-badge'); $('#itemlist')"),
        ("js", "document.getElementById('itemlist')"),
        ("py", "soup.select('tr.athing .titleline > a, .subtext .score')"), ("py", "soup.find(class_='commtext')"),
        ("js", "$('.onstory a'); $('.commtext.c5a'); $('table.fatitem tr.athing')"),
        ("rs", site + #"Regex::new("<a.*?id='up_(?P<id>.*?)'.*?auth=(?P<auth>[0-9a-z]*).*?>")"#),
    ])
    func isNothing(language: String, source: String) throws {
        // The dead line after it shows that the file was read, to its end.
        let findings = try Scanned(language, source + "\nf(\".titlelink\")").findings
        #expect(findings.map(\.line) == [source.lines.count + 1])
    }

    @Test func aSelectorThatAnySiteMayHaveCountsOnlyInAFileAboutHN() throws {
        let source = "soup.select('td.title > a')"
        let scanned = try Scanned(["other.py": source, "hn.py": Self.site + source])
        #expect(scanned.findings.map(\.file) == [scanned.sandbox["hn.py"]])
    }

    @Test(arguments: [
        ("js", "$('.titleline > a, a.storylink')"),
        ("js", "row.querySelector('.storylink') ?? row.querySelector('.titleline a')"),
        ("py", "a = row.select_one('.titleline > a')\nif a is None:\n    a = row.select_one('.titlelink')"),
        ("py", "a = row.find('a', class_='storylink') or row.find('span', class_='titleline')"),
        ("py", "TRY = [\n  '.titleline > a',\n  '.storylink',\n]"),
        ("swift", #"try row.select("a.hnuser").first() ?? row.select("a[href^=user]").first()"#),
    ])
    func isANoteBesideAFallback(language: String, source: String) throws {
        #expect(try Scanned(language, source).severities == [.note])
    }

    @Test(arguments: [
        "sub = row.select_one('.subline')\nif sub:\n    by = sub.select_one('.hnuser')",
        "links = row.select('.subtext a')\nif links:\n    by = row.select_one('.hnuser')",
        "box = row.select_one('div.comment')\nif box:\n    text = box.select_one('span.commtext')",
        "by = row.select_one('.hnuser') or ''\nlinks = row.select('.subtext a')",
    ])
    func staysAnErrorBesideASelectorForSomethingElse(source: String) throws {
        #expect(try Scanned("py", source).severities == [.error])
    }

    @Test(arguments: [
        ["hn.css": "a.hnuser:hover { color: red }"], ["Tests/AppTests/A.swift": "f(\".hnuser\")"],
        ["test_a.py": "f('.hnuser')"],
        ["a.js": "addStyle(`\n  .hnuser { color: ${c}; }\n`)"], ["lib.rs": "mod tests {\n f(\".hnuser\") }"],
    ])
    func isAWarningInAStylesheetOrATest(files: [String: String]) throws {
        #expect(try Scanned(files).severities == [.warning])
    }

    @Test(arguments: [
        "row.css('span.age::attr(title)')", "row.xpath('//span[@class=\"age\"]/@title')",
        "row.select_one('.age')['title']",
    ])
    func readingTheAgesTitleGetsTheFormats(source: String) throws {
        let finding = try #require(Scanned("py", Self.site + source).findings.first)
        #expect(finding.severity == .note)
        #expect(finding.details.contains(.init("2024-10-23", "2026-01-02T03:04:05 1767323045")))
    }

    @Test func readingOnlyTheAgesTextGetsNothing() throws {
        #expect(
            try Scanned("py", Self.site + "age = row.select_one('.age').text\nitem['title'] = title").findings == [])
    }

    @Test func aLaterChangeDoesNotCountOnAnEarlierDay() throws {
        let scanned = try Scanned("py", "f('.hnuser')\nf('.storylink')", on: "2026-06-01")
        #expect(scanned.errors.map(\.line) == [2])
    }

    @Test func aPatternIsShownTheMarkupThatChanged() throws {
        let finding = try #require(Scanned("py", #"re.findall('class="hnuser">(.*?)<', html)"#).findings.first)
        #expect(finding.details.contains(.init("now", #"<a href="user?id=sample_user">sample_user"#)))
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func countsLinesWhateverEndsThem(end: String) throws {
        let finding = try Scanned("py", "\u{FEFF}f('.hnuser') # a\(end)\(end) f('.hnuser')").findings
        #expect(finding.map { [$0.line, $0.column] } == [[1, 3], [3, 4]])
    }
}
