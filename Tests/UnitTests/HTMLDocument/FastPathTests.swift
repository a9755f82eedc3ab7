import HNCBytes
import HNMarkup
import Testing

@testable import HTMLDocument

/// The loops that are written for speed, held to plain ones.
struct FastPathTests {
    @Test func textIsCollapsedAndComparedAsByWords() throws {
        var random = SeededRandom(seed: 3)
        for _ in 0..<300 {
            let text = (0..<random.roll(0...90)).map { _ in random.pick(["a", "é", "b", " ", " ", "\n", "\t"]) }
                .joined()
            let words = text.split(whereSeparator: \.isWhitespace)
            #expect(try Document(Array("<html><p>\(text)</p></html>".utf8)).text(of: 0) == words.joined(separator: " "))
            #expect(text.equalsButForSpaces(words.joined()))
            #expect(!text.equalsButForSpaces(words.joined() + "a"))
            let hasGap = ["  ", "\n", "\t"].contains(where: text.contains(literal:))
            #expect(text.withBytes(\.hasSingleSpaces) == !hasGap)
        }
    }

    @Test(arguments: [UInt8(0), 0xFF]) func aBadByteIsFoundWhereverItStands(byte: UInt8) {
        for offset in 3..<150 {
            var bytes = Array(("<p>" + String(repeating: "x", count: 200)).utf8)
            bytes[offset] = byte
            #expect(throws: DocumentError.notUTF8(offset: offset)) { try Document(bytes) }
        }
    }

    @Test func aBadBytesPlaceCountsTheByteOrderMark() {
        #expect(throws: DocumentError.notUTF8(offset: 6)) { try Document(Array("\u{FEFF}<p>\0</p>".utf8)) }
    }

    @Test func classesThatShareAHashStayApart() throws {
        let names = (0..<20).map { "a\($0 % 10)-\($0 / 10)z" }
        let document = try Document(Array((names + names).map { "<p class=\($0)></p>" }.joined().utf8))
        #expect(document.nodes.flatMap(document.classes(of:)) == names + names)
    }
}
