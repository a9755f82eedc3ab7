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

    @Test func everyInvariantHasAPageThatBreaksIt() {
        #expect(Set(Invariants.all.map(\.id)) == Set(Self.breaks.map(\.0)))
    }
}
