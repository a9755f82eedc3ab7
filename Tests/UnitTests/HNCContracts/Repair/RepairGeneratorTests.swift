import HTMLDocument
import Testing

@testable import HNCContracts
@testable import TestHelpers

struct RepairGeneratorTests {
    func nodes(_ selector: String, in document: Document) throws -> Set<Node> {
        Set(document.nodes(matching: try CSSSelector(selector)))
    }

    @Test func usesOnlyWhatAllTheElementsShare() throws {
        let document = try Document("<p><a class='x y' href='user?id=a'></a><a class=x href='user?id=b'></a>".bytes)
        let pieces = RepairGenerator(for: [try nodes("a", in: document)], in: [document]).pieces
        #expect(pieces.map { piece in piece.text(withTag: false) }.prefix(3) == ["", ".x", #"[href^="user?id="]"#])
        #expect(!pieces.contains { piece in piece.text(withTag: true).contains(".y") })
    }

    @Test(arguments: ["coll", "noshow", "nosee", "rotate180", "topsel", "c5a", "clicky"])
    func neverRestsOnAState(name: String) throws {
        let document = try Document("<p class=\(name)><a class=\(name)></a>".bytes)
        let node = try #require(nodes("a", in: document).first)
        let candidates = RepairCandidate.all(for: node, in: document, row: nil).map(\.selector.description)
        #expect(candidates.contains("a") && !candidates.contains { selector in selector.contains(name) })
    }

    @Test func onePageIsNoEvidenceForAStyle() throws {
        let document = try Document("<p align=left><a style='color:red' name=x><b style='color:red'></b></a>".bytes)
        let node = try #require(nodes("a", in: document).first)
        let candidates = RepairCandidate.all(for: node, in: document, row: nil).map(\.selector.description)
        #expect(candidates.filter { selector in selector.contains("[") } == [#"a[name="x"]"#])
    }

    @Test func excludesWhatItWouldFindBesides() throws {
        let document = try Document("<p><a class=x></a><a class=x id=me></a>".bytes)
        let generator = RepairGenerator(for: [try nodes("a:not(#me)", in: document)], in: [document])
        let narrowed = generator.narrowing(generator.pieces[1], whichFinds: [try nodes(".x", in: document)])
        #expect(narrowed?.text(withTag: false) == ".x:not(#me)")
    }
}
