import Findings
import Testing

@testable import TestHelpers

/// Only the whole selector of a known call is written, and only a string that some call searches with is an error.
struct SearchCallTests {
    @Test(arguments: [
        ("py", "soup.select('a.storylink')"), ("py", "link = it.select_one(selector='a.storylink')"),
        ("py", "driver.find_element(By.CSS_SELECTOR, 'a.storylink')"), ("py", "r.html.find('a.storylink')"),
        ("js", "$('a.storylink', row)"), ("js", "$(el).find('a.storylink')"), ("js", "tab.$$eval('a.storylink', f)"),
        ("js", "link.matches('a.storylink')"), ("js", "$(col).find('a.storylink')"),
        ("py", "columns[2].select_one('a.storylink')"), ("ts", "x.querySelector<HTMLElement>('a.storylink')"),
        ("go", #"s.Find("a.storylink")"#), ("go", #"c.OnHTML("a.storylink", visit)"#),
        ("rs", #"Selector::parse("a.storylink")"#), ("rb", "doc.at('a.storylink')"),
        ("php", "<?php $crawler->filter('a.storylink');"), ("kt", #"it.select("a.storylink")"#),
        ("scala", #"doc >> elementList("a.storylink")"#), ("R", "page %>% html_nodes('a.storylink')"),
        ("R", "html_nodes(page, 'a.storylink')"), ("cs", #"page.QuerySelectorAll("a.storylink")"#),
        ("js", "d.getElementsByClassName('storylink')[0].href"), ("js", "[...d.getElementsByClassName('storylink')]"),
        ("js", "const links = document.getElementsByClassName('storylink');"),
    ])
    func aKnownCallIsMended(language: String, source: String) throws {
        let fixed = try #require(try Scanned(["hn.\(language)": "\n" + source + "\n'tr.athing'"]).fixed())
        #expect(fixed.contains(".titleline > a") && !fixed.contains("storylink"))
    }

    @Test(arguments: [
        ("py", "AUTHOR = 'a.hnuser'\nrow.select(AUTHOR)"), ("py", "get_text(row, 'a.hnuser')"),
        ("py", "grab('tr.athing')\ngrab('a.hnuser')"), ("py", "grab('.subline > .hnuser')"),
        ("py", "S = {\n  'by': 'a.hnuser',\n}\nrow.select(S[name])"),
        ("py", "TRY = ['a.hnuser']\nfor css in TRY:\n  row.select(css)"),
        ("py", "soup.select('#{} a.hnuser'.format(id))"), ("py", "soup.select('#%s a.hnuser' % id)"),
        ("py", "soup.select(f'#{id} a.hnuser')"), ("js", "$('a.hnuser' + rest)"), ("js", "$(wide ? 'a.hnuser' : b)"),
        ("js", "const all = s => document.querySelectorAll('p ' + s)\nall('a.hnuser')"),
        ("js", "$(cell).children('a.storylink')"), ("js", "$(document).on('click', 'a.hnuser', show)"),
        ("js", "$('a.hnuser.mine')"), ("js", "$(row).has('a.hnuser')"),
        ("go", "type S struct {\n\tBy string `selector:\"a.hnuser\"`\n}"),
        ("json", #"{"link": "a.storylink"}"#), ("yml", "link: a.storylink"),
        ("js", "const all = d.getElementsByClassName('hnuser')\nwhile (all.length) all[0].remove()"),
        ("js", "const all = d.getElementsByClassName('hnuser')\nsetInterval(() => show(all.length))"),
        ("js", "export const all = d.getElementsByClassName('hnuser')"),
        ("js", "this.all = d.getElementsByClassName('hnuser')"), ("js", "watch(d.getElementsByClassName('hnuser'))"),
    ])
    func anyOtherSearchIsAnErrorWithASuggestion(language: String, source: String) throws {
        let scanned = try Scanned(["hn.\(language)": source])
        #expect(scanned.severities == [.error])
        #expect(scanned.result.deadLiterals.map(\.hasRepair) == [true])
        #expect(scanned.result.patches.isEmpty)
    }

    @Test(arguments: [
        ("py", "db.execute('select ' + ', '.join(['a.id', 'a.hnuser']))"), ("py", "COLUMN = 'a.hnuser'"),
        ("py", "df.select('a.hnuser')"), ("py", "query.order_by('a.hnuser')"), ("py", "track('a.hnuser')"),
        ("py", "C = ['a.hnuser']\ndb.select(C)"), ("py", "if column == 'hnuser': pass"),
        ("py", "row['a.hnuser']"), ("py", "row.get('a.hnuser')"), ("py", "posts.select('a.id', 'a.hnuser')"),
        ("js", "knex('accounts as a').select('a.hnuser')"), ("js", "x = {'a.hnuser': 1}"),
        ("js", "_.get(item, 'a.hnuser')"), ("js", "qb.orderBy('a.hnuser')"), ("js", "seen.has('a.hnuser')"),
        ("js", "x.from('posts a').select('a.hnuser')"), ("rb", "Account.pluck('a.hnuser')"),
        ("java", #"result.getString("a.hnuser")"#), ("go", #"db.Select("a.hnuser")"#),
        ("json", #"{"columns": ["a.id", "a.hnuser"]}"#), ("yml", "sort: a.hnuser"),
    ])
    func aStringThatNoCallSearchesWithIsAWarning(language: String, source: String) throws {
        let scanned = try Scanned(["hn.\(language)": source])
        #expect(scanned.severities == [.warning])
        #expect(scanned.result.patches.isEmpty)
    }

    @Test func aStringsOwnFindIsNotRewritten() throws {
        let scanned = try Scanned(["hn.py": "start = html.find('hnuser')"])
        #expect(scanned.result.deadLiterals.map(\.hasRepair) == [false])
    }

    @Test func aSelectorThatAnotherFileSearchesWithIsAnError() throws {
        let scanned = try Scanned(["hn.js": "export const BY = 'a.hnuser'", "read.js": "row.querySelector(BY)"])
        #expect(scanned.severities == [.error])
    }

    @Test func anotherScriptMayReadALiveList() throws {
        let scanned = try Scanned([
            "hn.js": "var all = document.getElementsByClassName('hnuser')", "hide.js": "while (all[0]) all[0].remove()",
        ])
        #expect(scanned.errors.count == 1 && scanned.result.patches.isEmpty)
    }

    @Test(arguments: [
        ("py", #"page.xpath("//td[@class='subtext']/span[@id='score_{}']".format(n))"#),
        ("py", #"page.xpath("//td[@class='subtext']/span[@id='score_%d']" % n)"#),
        ("js", "$(`td.subtext > #score_${id}`)"), ("js", "$(`td.subtext > span[id=\"score_${id}\"]`)"),
    ])
    func aPlaceholderKeepsTheStartOfItsID(language: String, source: String) throws {
        let scanned = try Scanned(["hn.\(language)": source])
        #expect(scanned.errors.map { $0.message.contains("September 2022") } == [true])
        #expect(scanned.result.patches.isEmpty)
    }
}
