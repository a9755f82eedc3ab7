import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct SourcePageTests {
    func copy(_ html: String) throws -> SourcePage {
        try SourcePage(html.bytes, named: "a", file: "a.html", origin: .file, reading: .none)
    }

    @Test(arguments: ["$17c1e.html?$2", "$17c1e-2.html?$2", "$1%3F$2.html", "$1@$2.html", "$1@$2"])
    func aMirrorsFileNamesBecomeHNsLinksAgain(fileName: String) throws {
        let template = "href=\"" + fileName.replacing("$17", with: "$1\\7")
        let mirrored = try copy(sample("submitted").changing(#"href="(item|user)\?(id=\w+)"#, to: template))
        #expect(mirrored.wasMirrored)
        #expect(try mirrored.reference().bytes == sample("submitted").bytes)
        #expect(try mirrored.model == PageParser.parse(sample("submitted")))
    }

    @Test func theReaderLeavesThePageAndTheRequest() throws {
        let html = sample("item-ask").replacing(Scrubber.readerName, with: "ada_l")
        let request = PageRequest(Route("threads?id=ada_l"))
        let page = try SourcePage(
            html.bytes, named: "a", file: "a.html", origin: .file, request: request, reading: .none)
        #expect(html.contains("ada_l") && !page.bytes.contains(literal: "ada_l"))
        #expect(page.route == Route("threads?id=\(Scrubber.readerName)"))
    }

    @Test func aPageOfAnotherSiteHasNoReading() throws {
        let page = try copy("<html><body><h1>My blog</h1></body></html>")
        #expect(page.model == nil)
        #expect(refusal { try page.reference() }.hasPrefix("a.html: "))
    }

    @Test func aStorysOwnLinkToAnHTMLFileIsNoSignOfAMirror() throws {
        let page = sample("news").changing("posts/153", to: "posts.html?id=153")
        #expect(try !copy(page).wasMirrored)
        #expect(try copy(page).reference().bytes == page.bytes)
    }

    @Test func aBrowsersLinkToACommentOnThePageIsAFragmentAgain() throws {
        let origin = "https://news.ycombinator.com/"
        let saved = sample("item-story").changing(#"href="(?=item\?|user\?|newest)"#, to: "href=\"\(origin)")
            .changing(##"href="#(?=\d+" class="clicky)"##, to: "href=\"\(origin)item?id=1#")
        #expect(try copy(saved).reference().bytes == sample("item-story").bytes)
    }
}
