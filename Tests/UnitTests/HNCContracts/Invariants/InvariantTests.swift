import Findings
import HNMarkup
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct InvariantTests {
    static let breaks = [
        ("rows.unreadable", "news", #"title="2026-11-10T\d\d"#, #"title="today "#),
        ("rows.unreadable", "news", #"class="athing submission" id="#, "data-item="),
        ("page.content", "best", #"<tr class="athing.*(?=<tr class="morespace")"#, ""),
        ("page.content", "item-job", #"<tr class="athing.*(?=</table><br>\n<table)"#, ""),
        ("fields.filled", "news", #"<span class="score".*?</span>"#, ""),
        ("fields.filled", "news", #" \| <a href="item\?id=\d+">\d+&nbsp;comments</a>"#, ""),
        ("fields.filled", "item-story", #"<a href="user\?id=.*?</a>"#, ""),
        ("fields.filled", "user", #"<tr><td valign="top">karma.*?</tr>"#, ""),
        ("fields.format", "news", #"title="2026"#, #"title="1999"#),
        ("fields.format", "news", ">sample_user<", ">by sample_user<"),
        (
            "page.short", "item-poll",
            #"(?s)<tr class="athing comtr.*</table></td></tr>(?=</table></td></tr><tr><td><img)"#, ""
        ),
        ("page.short", "item-story", "75&nbsp;comments", "600&nbsp;comments"),
        ("page.short", "best", #"<tr class="athing submission" id="60003004.*(?=<tr class="morespace")"#, ""),
        ("page.short", "best", #"<tr class="athing submission" id="60003004.*More</a></td></tr>"#, ""),
        ("fields.format", "best", #"href="https://\w+\.example[^"]*""#, #"href="""#),
        ("fields.format", "best", #"href="https://\w+\.example/posts/"#, ##"href="#"##),
        ("fields.format", "best", #"\d+ points"#, "0 points"),
        ("fields.format", "best", #"best\?p=2"#, "#"),
        ("fields.format", "item-story", #"title="2026"#, #"title="2090"#),
        ("fields.filled", "best", #"rank">\d+\."#, #"rank">No."#),
        ("fields.filled", "best", #"<span class="sitebit.*?\)</span>"#, ""),
        ("fields.constant", "best", #"\d+&nbsp;comments"#, "discuss"),
        ("fields.constant", "best", #"(titleline"><a[^>]*>)[^<]+"#, "$1undefined"),
        ("fields.constant", "item-story", #"title="2026[^"]*"#, #"title="2020-01-01T00:00:00"#),
        ("stories.rank", "news", #"rank">3\."#, #"rank">2."#),
        ("rows.duplicate", "best", "60003002", "60003001"),
        ("comments.depth", "item-story", #"indent="1""#, #"indent="3""#),
        ("comments.parent", "item-story", ##"href="#\d+""##, ##"href="#5""##),
        ("comments.parent", "item-story", #"indent="\d+""#, #"indent="0""#),
    ]

    @Test(arguments: breaks)
    func aBrokenPageBreaksItsInvariant(rule: String, name: String, pattern: String, replacement: String) throws {
        #expect(try check(sample(name), only: .invariants).findings.isEmpty)
        let report = try check(sample(name).changing(pattern, to: replacement), only: .invariants)
        #expect(report.findings.map(\.rule).contains(rule), "\(report)")
        #expect(report.verdict == (rule == "rows.duplicate" ? .passed : .failed))
    }

    @Test(arguments: [
        ("item-job", "</span> \\| <a href=\"hide", "</span> | <a href=\"item?id=1\">2 comments</a> | <a href=\"hide"),
        ("ask", #"<tr class="athing submission" id="60004004.*More</a></td></tr>"#, ""),
        ("best", #"(score_60003001">)\d+"#, "$10"),
        ("newest", #"\d+ points?"#, "1 point"),
    ])
    func anOddButHealthyPagePasses(name: String, pattern: String, replacement: String) throws {
        #expect(try check(sample(name).changing(pattern, to: replacement), only: .invariants).findings == [])
    }

    @Test func aThreadWhoseDepthsStartAtOneFails() throws {
        var thread = ContentGenerator.thread(comments: 8, seed: 1)
        for index in thread.comments.indices { thread.comments[index].depth += 1 }
        let errors = try check(PageWriter(thread).html, only: .invariants).errors
        #expect(errors.map(\.message) == ["no comment stands at the top level"])
    }

    @Test(arguments: [(#"sitestr">"#, "$0https://"), (#"titleline"><a href=""#, "$0https://out.example/?to=")])
    func aSiteThatIsNotThatOfTheLinkFails(pattern: String, replacement: String) throws {
        let errors = try check(sample("best").changing(pattern, to: replacement), only: .invariants).errors
        #expect(errors.map { $0.message.hasPrefix("the site is not that of the link") } == [true])
    }

    @Test func aPagePastTheEndOfAThreadMayBeEmpty() throws {
        let page = sample("item-poll").changing(
            #"(?s)<tr class="athing comtr.*</table></td></tr>(?=</table></td></tr><tr><td><img)"#, to: ""
        ).changing("goto=item%3F", to: "goto=item%3Fp%3D4%26")
        #expect(try check(page, only: .invariants).findings == [])
    }

    @Test func everyInvariantHasAPageThatBreaksIt() {
        #expect(Set(Invariants().all.map(\.id.name)) == Set(Self.breaks.map(\.0)))
    }
}
