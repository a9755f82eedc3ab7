import Testing

@testable import TestHelpers

/// The links, forms and layout that apps rest on, beside the fields.
struct ControlDriftTests {
    @Test(arguments: [
        ("news", "morelink", "next-page", "a.morelink is gone from the More row: a.morelink became a.next-page"),
        ("news", " class='morelink' rel='next'", "", "a.morelink is gone"),
        ("news", #"<a href='\?p=2.*?</a>"#, "", "a.morelink is gone"),
        ("news", #"\?p=2"#, "?page=2", "More link's address changed its format"),
        ("news", "morespace", "gap", "tr.morespace is gone"),
        ("news", "<a id='up_.*?</a>", "", "the vote address is gone from 29 of 29 votable rows"),
        ("item-story", "<a id='up_.*?</a>", "", "the vote address is gone"),
        ("news", #"vote\?id="#, "upvote?id=", "vote?id=&how=up became upvote?id=&how=up"),
        ("news", "how=up", "dir=up", "vote address changed its format"),
        ("news", #" \| <a href="hide[^>]*>hide</a>"#, "", "the link to hide is gone from the story rows of /news"),
        ("item-story", ##" \| <a href="#[^>]*>parent</a>"##, "", "the parent link is gone from"),
        ("news", #"href="(item|user)\?"#, #"href="https://news.ycombinator.com/$1?"#, "author link changed its format"),
        ("item-story", #" n="1""#, "", "the n attribute is gone from"),
        ("item-story", "commtext c..", "commtext", "the fade class is gone from"),
        ("item-story", #"name="hmac""#, #"name="token""#, "input[name=hmac] is gone from the comment form"),
        ("item-story", #"name="text""#, #"name="body""#, "textarea[name=text] is gone"),
        ("item-story", #"action="comment""#, #"action="post""#, "form[action=comment] is gone"),
        ("login", #"name="acct""#, #"name="user""#, "input[name=acct] is gone from the login form"),
        ("item-story", #"(indent="\d+">)<img[^>]*>"#, "$1", "spacer image's width is gone"),
        ("item-story", #"(indent="[1-9]"><img[^>]*width="\d+)0"#, "$1", "40 a level became another scale"),
        ("news", #"(?=<tr><td colspan="2"></td><td class="subtext)"#, "<tr></tr>", "a row stands between the title"),
    ])
    func catchesAChange(page: String, pattern: String, replacement: String, message: String) throws {
        #expect(try check(sample(page), only: .drift).findings == [])
        let report = try check(sample(page).changing(pattern, to: replacement), only: .drift)
        #expect(report.errors.contains { error in error.message.contains(message) }, "\(report)")
    }

    @Test(arguments: [
        ("item-story", #"<form action="comment.*?\n.*?</form>"#, ""),
        ("ask", #"<tr class="morespace.*More</a></td></tr>"#, ""),
        ("from", "<a id='up_.*?</a>", ""),
        ("news", #"vote\?id=6000100"#, "votex?id=6000100"),
        ("login", "<table", #"<input type="hidden" name="goto" value="news"><table"#),
    ])
    func whatHealthyPagesLackIsNoDrift(page: String, pattern: String, replacement: String) throws {
        #expect(try check(sample(page).changing(pattern, to: replacement), only: .drift).findings == [])
    }

    @Test func aNewWrapperIsNoSuccessorOfTheLinkInsideIt() throws {
        let old = sample("news").changing(#"<span class="subline">(.*?)</span></td>"#, to: "$1</td>")
            .changing(#"(<a href="user\?id=\w+")"#, to: #"$1 class="hnuser""#)
        let findings = try drift(from: old, to: sample("news"))
        #expect(findings.filter { $0.id == .driftLost }.map(\.message) == ["a.hnuser is gone from 29 of 29 story rows"])
    }

    @Test func aTrimmedPageHasLostOnlyItsFrame() throws {
        let trimmed = sample("item-poll").changing(#"<center><table id="hnmain.*?bigbox"><td>"#, to: "<table>")
            .changing(#"(?s)</td></tr><tr><td><img src="s.gif" height="10".*"#, to: "</body></html>")
        let messages = try check(trimmed, only: .drift).errors.map(\.message)
        #expect(messages == ["table#hnmain is gone from the page frame", "tr#bigbox is gone from the page frame"])
    }

    @Test(arguments: [
        (#"(href=["'](?:user|item|vote|from|hide))\?"#, #"$1\7c1e.html?"#),
        (#"(href=["'](?:user|item|vote|from|hide))\?([^"']*)"#, "$1%3F$2.html"),
    ])
    func aMirroredCopyGetsANote(pattern: String, replacement: String) throws {
        let mirrored = sample("news").changing(pattern, to: replacement)
        let config = selectors("stories", row: ".athing", #"author: {select: "a[href^='user?id=']"}"#)
        #expect(try check(mirrored, config: config).findings.map(\.rule) == ["page.mirrored"])
    }
}
