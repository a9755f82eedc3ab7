import HNCSupport
import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct ProfileStorageTests {
    func hooks(_ html: String) throws -> PageHooks { PageHooks(try ParsedPage(html.bytes)) }

    func read(_ text: String) throws -> MarkupProfile {
        let sandbox = try Sandbox(["profile.json": text])
        return try withExtendedLifetime(sandbox) { try MarkupProfile(file: sandbox["profile.json"]) }
    }

    @Test func aStoredProfileLosesNothingWhenItIsRead() throws {
        let text = try MarkupProfile(learning: ["newest", "item-poll", "user"].map(sample).map(hooks)).text()
        #expect(try read(text).text() == text)
    }

    @Test func scopesAndHooksOfALaterReleaseAreLeftOut() throws {
        let text = try MarkupProfile(learning: [hooks(sample("submitted"))]).text()
        let later = text.changing(#""scopes" ?: \{"#, to: #"$0 "sidebars": {"hooks": {}, "formats": {}},"#)
            .changing(#""span.score" ?:"#, to: #""a new phrase": {"always": true}, $0"#)
        #expect(try read(later).text() == text)
    }

    @Test(arguments: [(3, true), (4, false)])
    func aClassIsReliableOnNineRowsInTen(rowsWithout: Int, isReliable: Bool) throws {
        let page = sample("best").replacing(
            #"class="rank""#, with: #"class="rank plain""#, maxReplacements: 30 - rowsWithout)
        let classes = MarkupProfile(learning: [try hooks(page)]).reliableClasses.map(\.name)
        #expect(classes.contains("plain") == isReliable)
    }
}
