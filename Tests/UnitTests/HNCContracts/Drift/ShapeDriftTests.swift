import Findings
import Testing

@testable import HNCContracts
@testable import TestHelpers

/// Changes that keep every class, and that HN has never made.
struct ShapeDriftTests {
    static let title = #"(<span class="titleline">[^<]*)(<a [^>]*>)([^<]*)</a>"#
    static let titleCell = #"(?=<td class="title"><span class="titleline">)"#
    static let fifthStory = #"(?=<tr class="athing submission" id="60001005">)"#

    @Test(arguments: [
        (
            "news", title, "$1<b>$2$3</a></b>",
            "the title's link is now wrapped in b, in 29 of 29 story rows and the job row"
        ),
        ("news", title, #"$1$2<span>$3</span></a>"#, "span is new in the title's link"),
        ("news", title, #"$1<img src="icon">$2$3</a>"#, "img is new in span.titleline"),
        (
            "news", title + #"(<span class="sitebit.*?\)</span>)"#, "$1$4$2$3</a>",
            "span.sitebit now stands before the title's link"
        ),
        ("news", #"(titleline"><a href=")http"#, "$1out?url=http", "the title's link now leads to out?url="),
        ("news", titleCell, #"<td><img src="thumb"></td>"#, "td with img is new in tr.athing"),
        ("news", #"</?center>(?=<a id|</td><td class)"#, "", "the link to vote?id= is no longer wrapped in center"),
        (
            "news", #"(<a href="hide[^>]*>hide</a>) \| (<a href="item[^>]*>[^<]*</a>)"#, "$2 | $1",
            #"the "N&nbsp;comments" link now stands before the "hide" link"#
        ),
        (
            "news", #"( \| <a href="item[^>]*>[^<]*</a>)</span>"#, "</span>$1",
            #"the "N&nbsp;comments" link has moved into td.subtext"#
        ),
        (
            "news", #"(?=</span></td></tr><tr class="spacer)"#, #" | <a href="share?id=1">share</a>"#,
            #"the "share" link is new in span.subline"#
        ),
        ("news", #"from\?site="#, "site/", "the link to from?site= now leads to site/…"),
        ("news", #">(\d)(\d{3}) points"#, ">$1,$2 points", #"the label "N points" became "N,N points""#),
        ("news", #">(\d+) (m|h|d)(?:inute|our|ay)s? ago<"#, ">$1$2<", #"the label "N hours ago" became "N"#),
        ("news", #">\d+ \w+ ago<"#, ">on Nov 10, 2026<", #"the label "N hours ago" became "on Nov N, N""#),
        ("news", "&nbsp;comment", " comment", #"became "N comments""#),
        ("news", #"rank">(\d+)\."#, #"rank">#$1"#, ##"the label "N." became "#N""##),
        ("news", "</span> by <a", "</span> <a", #""by" is gone from span.subline"#),
        ("news", #"> \| <a href="(hide|item)"#, #"> · <a href="$1"#, #""·" is new in span.subline"#),
        ("news", fifthStory, #"<tr class="offer"><td>Buy this</td></tr>"#, "tr.offer is a new sort of row or control"),
        (
            "news", #"submission(" id="60001005")"#, "submission paid$1",
            "tr.athing.submission.paid is a new sort of row, in 1 of 29"
        ),
        (
            "news", #"(?s)(bigbox"><td>)(.*More</a></td></tr></table>)"#, "$1<main>$2</main>",
            "table is now wrapped in main"
        ),
        ("news", #"bigbox"><td>"#, "$0<select></select>", "select is a new sort of row or control"),
        (
            "item-story", #"</table>(?=</td></tr><tr><td><img src="s.gif" height="10")"#,
            #"<tr><td><button class="more">Load</button></td></tr>$0"#,
            "tr with button.more is a new sort of row or control"
        ),
        ("item-story", #"(commtext c..">)"#, "$1<p>", "p is new in div.commtext"),
        ("item-story", #"<(/?)i>"#, "<$1em>", "em is new in div.commtext"),
        ("item-story", #"</div><br>"#, "</div>", "br is gone from td.default"),
        ("item-story", #">parent<"#, ">up<", #"the label "parent" became "up""#),
        ("item-story", #">reply<"#, ">answer<", #"the label "reply" became "answer""#),
        ("news", ">More<", ">Next<", #"the label "More" became "Next""#),
        (
            "news", #"(id="60001005".*?titleline">)"#, #"$1<a href="tag?t=ai">ai</a>"#,
            #"the "ai" link is new in span.titleline"#
        ),
        (
            "news", #"bigbox"><td><table[^>]*>"#, #"$0<tr class="ad"><td class="title">Buy</td></tr>"#,
            "tr.ad is a new sort of row"
        ),
        ("news", #"<tr class="spacer"[^>]*></tr>"#, "$0$0", "tr.spacer is a new sort of row"),
        ("news", #"(?s)<body><center>(.*)</center></body>"#, "<body><main>$1</main></body>", "center became main"),
        (
            "newcomments", #"<a href="item[^>]*>An invented story</a>"#, "",
            "the link to item?id= is gone from span.onstory"
        ),
        (
            "item-story", #"<a href="(https[^"]*" rel="nofollow")"#, #"<a href="out?url=$1"#,
            "the link to out?url= is new in div.commtext"
        ),
        ("item-story", "</?code>", "", "pre is new in div.commtext"),
        ("user", #"(?=<tr><td valign="top">karma)"#, "<tr><td>city:</td><td>Oslo</td></tr>", #"tr "city:" is new"#),
        ("user", ">karma:<", ">points:<", #"the label "karma:" became "points:""#),
    ])
    func saysWhatMoved(page: String, pattern: String, replacement: String, sentence: String) throws {
        let errors = try check(sample(page).changing(pattern, to: replacement), only: .drift).errors
        #expect(
            errors.filter { $0.id == .driftShape }.map { $0.message.contains(sentence) }
                == [true], "\(errors.map(\.message))")
    }

    @Test func showsARowBeforeAndNow() throws {
        let wrapped = sample("ask").changing(Self.title, to: "$1<b>$2$3</a></b>")
        #expect(
            try check(wrapped, only: .drift).errors.flatMap(\.details) == [
                Finding.Detail("before", #"<span class="titleline"><a href="…">…</a></span>"#),
                Finding.Detail("now", #"<span class="titleline"><b><a href="…">…</a></b></span>"#),
            ])
    }

    @Test(arguments: [
        ("news", #">\d+ points<"#, ">1 point<"),
        ("news", #">\d+&nbsp;comments<"#, ">discuss<"),
        ("news", #">(\d+) hours ago<"#, ">$1\n    minutes ago<"),
        ("news", #"(user\?id=\w+">)(\w+)"#, ##"$1<font color="#3c963c">$2</font>"##),
        ("news", #"(rank">)(\d+\.)"#, #"$1<font color="red">$2</font>"#),
        ("news", #"</span>(?=</td></tr><tr><td colspan="2"></td><td class="subtext)"#, " [flagged] [new]$0"),
        ("news", title, "$1$2Sorry. 3 points &lt;b&gt;</a>"),
        ("news", #"bigbox"><td><table[^>]*>"#, #"$0<tr><td>Read <a href="item?id=1">this</a>.</td></tr>"#),
        ("news", #"<center><span class="yclinks">"#, #"<center><a href="https://a.example">Apply</a></center>$0"#),
        ("item-story", #">\d+ \w+ ago<"#, ">on May 13, 2014<"),
        ("item-story", #"<span class="comhead">"#, #"$0<span class="score" id="score_1">-2 points</span> by "#),
        ("item-story", #"<a id='up_\d+[05]'[^>]*><div[^>]*></div></a>"#, #"<font>*</font><br><img src="s.gif">"#),
        ("item-story", #"(?=<a class="togg)"#, #"| <a href="edit?id=1">edit</a> | <a href="flag?id=1">unflag</a> "#),
        ("item-story", #"reply\?id"#, "replyx?id"),
        ("item-story", ##"href="#"##, ##"href="https://news.ycombinator.com/item?id=1#"##),
    ])
    func contentIsNoChange(page: String, pattern: String, replacement: String) throws {
        #expect(try check(sample(page).changing(pattern, to: replacement), only: .drift).errors.map(\.message) == [])
    }

    @Test(arguments: [
        (#"class="score""#, #"class="points""#), (#"class="subline""#, ""),
        (#"<span class="age"(.*?)</span>"#, #"<time class="age"$1</time>"#), (#"user\?id="#, "u/"),
    ])
    func whatAHookTellsIsNotToldAgain(pattern: String, replacement: String) throws {
        let errors = try check(sample("news").changing(pattern, to: replacement), only: .drift).errors
        #expect(errors.count == 1, "\(errors.map(\.message))")
    }

    @Test func aChangeOfOneSortOfRowIsNotDemandedAgainOfTheOthers() throws {
        func wrapped(_ page: String) -> String { sample(page).changing(Self.title, to: "$1<b>$2$3</a></b>") }
        let profile = try MarkupProfile(learning: [observe(wrapped("best"))]).filled(from: .builtIn())
        #expect(try Drift.findings(in: observe(wrapped("jobs")), against: profile, file: "") == [])
        #expect(try Drift.findings(in: observe(sample("best")), against: profile, file: "").map(\.id) == [.driftShape])
    }

    @Test func anArchivesCopiesAreAlikeWhereverTheirStoriesLead() throws {
        func archived(_ page: String) -> String { sample(page).changing(#"href="(?=https)"#, to: #"href="/web/2026/"#) }
        #expect(try drift(from: archived("best"), to: archived("news")).filter(\.isError) == [])
    }

    @Test func aRowThatWasAcceptedMayLinkAnywhere() throws {
        func page(_ link: String) -> String {
            sample("news").changing(Self.fifthStory, to: #"<tr class="ad"><td><a href="\#(link)">Buy</a></td></tr>"#)
        }
        #expect(try drift(from: page("https://a.example/"), to: page("https://b.example/c/d?e=f")) == [])
        #expect(try drift(from: page("https://a.example/"), to: sample("news")) == [])
    }

    @Test func aTimelineTellsAChangeOnceAndItsUndoingToo() throws {
        let wrapped = sample("news").changing(Self.title, to: "$1<b>$2$3</a></b>")
        var follower = MarkupFollower()
        let pages = [sample("news"), wrapped, wrapped, sample("news"), sample("news")]
        let counts = try pages.enumerated().map { follower.follow(try observe($1), file: "", position: $0).count }
        #expect(counts == [0, 1, 0, 1, 0])
    }

    @Test func aRowOfAThousandOddElementsIsCheckedAtOnce() throws {
        let odd = (1...900).map { "<x\($0)>a</x\($0)>" }.joined() + String(repeating: "<b>", count: 200)
        let page = try sample("news").changingFirst(#"<span class="subline">"#, to: #"<span class="subline">"# + odd)
        #expect(try check(page, only: .drift).verdict == .failed)
    }
}
