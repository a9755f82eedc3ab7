import HNParser
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct LossTests {
    func losses(_ pattern: String, _ template: String) throws -> [Loss] {
        let profile = MarkupProfile(learning: [PageHooks(try ParsedPage(sample("news").bytes))])
        return Loss.all(
            on: PageHooks(try ParsedPage(sample("news").changing(pattern, to: template).bytes)), since: profile)
    }

    /// Another page than the one that showed the loss.
    func applied(_ loss: Loss?, to name: String = "best") throws -> String? {
        loss?.applied(to: sample(name).bytes).map { bytes in String(decoding: bytes, as: UTF8.self) }
    }

    @Test func aRenamedClassIsRenamedOnAnotherPage() throws {
        let losses = try losses(#"class="score""#, #"class="points""#)
        #expect(losses.map(\.description) == ["span.score became span.points"])
        #expect(losses.map(\.word) == ["score"])
        let page = try #require(try applied(losses.first))
        #expect(page.contains(#"<span class="points" id="score_"#) && !page.contains(#"class="score""#))
    }

    @Test func aDroppedIDIsDroppedOnAnotherPage() throws {
        let losses = try losses(#" id="score_\d+""#, "")
        #expect(losses.map(\.word) == ["score_"])
        let page = try #require(try applied(losses.first))
        #expect(page.contains(#"<span class="score">"#) && !page.contains("score_"))
    }

    @Test func aPageWithoutTheHookIsLeftAlone() throws {
        #expect(try applied(losses(#"class="score""#, #"class="points""#).first, to: "user") == nil)
    }

    @Test func aNewFormatTakesNothingAway() throws {
        let losses = try losses(#"(class="age" title="[^"]+)"#, "$1Z")
        #expect(losses.map(\.reformatted?.attribute) == [.title])
        #expect(try applied(losses.first) == nil)
    }

    @Test func anAdditionIsNoLoss() throws {
        #expect(try losses(#"class="score""#, #"class="score new""#).isEmpty)
    }
}
