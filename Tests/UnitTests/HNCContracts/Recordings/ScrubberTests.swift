import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct ScrubberTests {
    func scrub(_ html: String) throws -> String {
        String(decoding: try Scrubber().scrub(html.bytes).bytes, as: UTF8.self)
    }

    @Test(arguments: [
        "<a href='vote?id=1&amp;auth=S3CRET&amp;goto=news'>", "<a href=\"logout?auth=S3CRET\">",
        "<a href='x?fnid=S3CRET'>",
        "<a href='login?goto=vote%3Fauth%3DS3CRET'>", "<input type=hidden name=hmac value=S3CRET>",
        "<INPUT value='S3CRET'\n name='fnid'>", "<input type=\"email\" name=\"email\" value=\"S3CRET@a.example\">",
        "<a id='up_1'href='vote?id=1&amp;token=S3CRET'>",
        "<a href='https://news.ycombinator.com/upvote?id=1&k=S3CRET'>",
        "<a href='login?goto=vote%3Fid%3D1%26sig%3DS3CRET'>", "<a href='item?id=1&session=S3CRET-S3CRET'>",
        "<input type='hidden' name='anything' value='S3CRET'>", "<meta name=csrf-token content=S3CRET>",
        "<tr data-token=S3CRET>", "<a href='hide?k=S3CRETS3CRETS3CRET'></a><script>k = 'S3CRETS3CRETS3CRET'</script>",
    ])
    func removesAToken(markup: String) throws {
        #expect(try scrub(markup).contains("scrubbed"))
        #expect(try !scrub(markup).contains("S3CRET"))
    }

    @Test(arguments: Array(samples.keys)) func aScrubbedPageStaysAsItIs(name: String) throws {
        #expect(try scrub(sample(name)) == sample(name))
    }

    @Test(arguments: ["reader_77", "table", "title", "item", "amp", "id", "points", "the", "12", "60021001", "reply"])
    func removesTheReadersNameAndLeavesAllElse(name: String) throws {
        let own = sample("item-ask").changing(
            #"(user\?id=)\w+(">)\w+(</a> <span class="age)"#, to: "$1signedinuser$2signedinuser$3")
        #expect(try scrub(own.replacing("signedinuser", with: name)) == own)
    }

    @Test(arguments: [#"<span id="karma">4321</span>"#, "4321"])
    func removesTheReadersKarma(karma: String) throws {
        let page = sample("newest").changing(#"<span id="karma">1</span>"#, to: karma)
        #expect(try scrub(page) == page.replacing("4321", with: "1"))
    }

    @Test func removesTheReadersOwnProfile() throws {
        let header = ##"<a id=me href=user?id=sample_user>sample_user</a> (<span id=karma>1204</span>)<a href="logout"##
        let form = "<textarea name=about>I bake.</textarea><input type=hidden name=id value=sample_user>"
        let page = sample("user").changing(#"<a href="login"#, to: header).changing(#"Sorry\..*?here\."#, to: form)
            .changing("1400000000", to: "1512345678").changing("2014-05-13", to: "2017-12-04")
            .changing("<title>", to: "<title>Profile: sample_user | ")
        let scrubbed = try scrub(page)
        for secret in ["sample_user", "1204", "bake", "1512345678", "2017"] { #expect(!scrubbed.contains(secret)) }
        #expect(try PageParser.parse(scrubbed).user?.name == "signedinuser")
    }

    @Test func knowsTheReaderByTheScoreOfTheirComment() throws {
        let author = try #require(PageParser.parse(sample("item-comment")).comment?.author)
        let page = try sample("item-comment").changingFirst(
            #"<span class="comhead">"#, to: #"<span class="comhead"><span class="score">1 point</span> by "#)
        #expect(try !scrub(page).contains(author))
    }

    @Test func refusesWhenScrubbingWouldChangeWhatThePageSays() {
        let message = refusal { try Scrubber(secrets: ["sundials"]).scrub(sample("news").bytes) }
        #expect(message == "taking the reader's secrets out of the page would change its \"title\" of stories")
    }

    @Test func aFindingShowsNoTokenOfASavedPage() throws {
        let page = sample("news").changing(#"vote\?id=(\d+)"#, to: "upvote?id=$1&amp;k=S3CRET")
        #expect(try !check(page).findings.flatMap(\.details).contains { detail in detail.text.contains("S3CRET") })
    }

    @Test(.needsCorpus, arguments: Corpus.names) func noRealPageIsDamaged(name: String) throws {
        let page = try Corpus.text(name).replacing("signedinuser", with: "the")
        #expect(try !scrub(page).contains("id=the\""))
    }
}
