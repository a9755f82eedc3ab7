import Findings
import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

func observe(_ html: String) throws -> PageHooks { PageHooks(try ParsedPage(html.bytes)) }

func drift(from baseline: String, to page: String) throws -> [Finding] {
    try Drift.findings(in: observe(page), against: MarkupProfile(learning: [observe(baseline)]), file: "page")
}

/// The page with a class renamed, and with it removed.
func withoutClass(_ name: String, in html: String) -> [String] {
    ["renamed", ""].map { html.changing(#"(class=["'](?:[^"']* )?)"# + name + #"(?=[ "'])"#, to: "$1" + $0) }
}

struct DriftTests {
    static let storyClasses = [
        "athing", "submission", "title", "rank", "votelinks", "votearrow", "titleline", "subtext", "subline", "score",
        "age",
    ]
    static let commentClasses = [
        "athing", "comtr", "ind", "votelinks", "votearrow", "default", "comhead", "age", "navs", "togg", "clicky",
        "onstory", "comment", "commtext", "reply",
    ]

    @Test(
        arguments: storyClasses.map { ("news", $0) } + commentClasses.map { ("item-poll", $0) } + [
            ("news", "sitestr"), ("news", "spacer"), ("item-ask", "toptext"), ("item-ask", "fatitem"),
        ])
    func catchesALostClass(page: String, name: String) throws {
        for changed in withoutClass(name, in: sample(page)) {
            #expect(
                try drift(from: sample(page), to: changed).contains {
                    $0.severity == .error && $0.message.contains(".\(name) is gone")
                })
        }
    }

    @Test func namesTheSuccessorAndAVerifiedSelector() throws {
        let old = sample("news").changing(#"<span class="titleline">(.*?)<a "#, to: #"<span>$1<a class="storylink" "#)
        let findings = try drift(from: old, to: old.changing("storylink", to: "titlelink"))
        #expect(
            findings.map(\.message) == [
                "a.storylink is gone from 29 of 29 story rows and the job row: a.storylink became a.titlelink"
            ])
        #expect(findings[0].suggestion == ".titlelink")
    }

    @Test(arguments: [
        (#"(title="2026[^"]*)"#, "$1Z", "title of .age changed"), (#" title="2026[^"]*""#, "", "title of .age is gone"),
        (#" indent="\d+""#, "", "indent attribute is gone"), (#"user\?id="#, "profile?name=", "author link changed"),
        (#"href="user\?id="#, #"href="/user/"#, "author link changed"), ("score_", "points_", "span#score_N is gone"),
    ])
    func catchesAChangedDataAttribute(pattern: String, replacement: String, message: String) throws {
        let report = try check(sample("item-story").changing(pattern, to: replacement), only: .drift)
        #expect(report.errors.count == 1, "\(report)")
        #expect(report.errors[0].message.contains(message))
    }

    @Test func warnsWhenAHookIsLeftOnAFewRows() throws {
        let page = try sample("news").changing("subline", to: "").changingFirst(
            #"<span class="">"#, to: #"<span class="subline">"#)
        #expect(try drift(from: sample("news"), to: page).map(\.severity) == [.warning])
    }

    @Test(arguments: [
        ("85%", "90%"), ("newsfaq.html", "help.html"), (#"class="subtext""#, #"class="subtext fresh""#),
    ])
    func onlyNotesLayoutLinksAndNewHooks(old: String, new: String) throws {
        #expect(
            Set(try drift(from: sample("news"), to: sample("news").changing(old, to: new)).map(\.severity)) == [.note])
    }

    @Test func noSampleIsADriftFromAnother() throws {
        let observations = try samples.mapValues(observe)
        for (baseline, learned) in observations {
            let profile = MarkupProfile(learning: [learned])
            for (name, page) in observations {
                #expect(
                    Drift.findings(in: page, against: profile, file: name).map(\.message) == [], "\(baseline) → \(name)"
                )
            }
        }
    }

    @Test func anOldThreadWithoutArrowsOrReplyLinksIsNoDrift() throws {
        let old = sample("item-story").changing("<a id='up_.*?</a>", to: "").changing(
            "<u><a href=\"reply.*?</u>", to: "")
        #expect(try drift(from: sample("item-story"), to: old).isEmpty)
        #expect(try drift(from: old, to: sample("item-story")).isEmpty)
    }

    @Test func theBareHeaderOfAReplyPageIsNoDrift() throws {
        let reply = sample("item-comment").changing(
            #"<b class="hnname">.*?</table>"#, to: "<b>Add Comment</b></span></td></tr></table>")
        #expect(try drift(from: sample("item-comment"), to: reply).isEmpty)
    }

    @Test func aToggleKeepsItsHooksWhateverItLinksTo() throws {
        #expect(
            try drift(from: sample("item-poll"), to: sample("item-poll").changing(#"javascript:void\(0\)"#, to: "#"))
                .isEmpty)
    }

    /// If this fails, run `.ci/generate`.
    @Test func theBuiltInProfileIsThatOfTheSamplePages() throws {
        let sandbox = try Sandbox(
            Dictionary(uniqueKeysWithValues: samples.map { name, html in ("\(name).html", html) }))
        let store = FixtureStore(fixtures: sandbox.path, snapshots: sandbox.path)
        #expect(try MarkupProfile.builtIn().text() == GeneratedFiles(in: store).profile?.content)
    }
}
