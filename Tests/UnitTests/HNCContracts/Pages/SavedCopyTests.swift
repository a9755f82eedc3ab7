import HNCContracts
import HNParser
import Testing

@testable import TestHelpers

struct SavedCopyTests {
    func copy(_ html: String) throws -> SavedCopy { try SavedCopy(bytes: html.bytes, parsed: ParsedPage(html.bytes)) }

    @Test(arguments: ["$17c1e.html?$2", "$17c1e-2.html?$2", "$1%3F$2.html", "$1@$2.html", "$1@$2"])
    func aMirrorsFileNamesBecomeHNsLinksAgain(fileName: String) throws {
        let template = "href=\"" + fileName.replacing("$17", with: "$1\\7")
        let mirrored = try copy(sample("submitted").changing(#"href="(item|user)\?(id=\w+)"#, to: template))
        #expect(mirrored.wasMirrored)
        #expect(mirrored.bytes == sample("submitted").bytes)
        #expect(try mirrored.parsed.page == PageParser.parse(sample("submitted")))
    }

    @Test func aStorysOwnLinkToAnHTMLFileIsNoSignOfAMirror() throws {
        let page = sample("news").changing("posts/153", to: "posts.html?id=153")
        #expect(try !copy(page).wasMirrored)
        #expect(try copy(page).asSent == page.bytes)
    }

    @Test func aBrowsersLinkToACommentOnThePageIsAFragmentAgain() throws {
        let origin = "https://news.ycombinator.com/"
        let saved = sample("item-story").changing(#"href="(?=item\?|user\?)"#, to: "href=\"\(origin)")
            .changing(##"href="#(?=\d+" class="clicky)"##, to: "href=\"\(origin)item?id=1#")
        #expect(try copy(saved).asSent == sample("item-story").bytes)
    }
}
