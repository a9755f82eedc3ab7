import Testing

@testable import HNCRun

struct WordsTests {
    @Test(arguments: [
        "tiny%20kernel", "tiny&nbsp;kernel", "tiny&#x27;kernel", #"tiny\u2019kernel"#, #"tiny\U0001F600kernel"#,
        #"tiny\tkernel"#, "tiny\u{2014}kernel", "\u{1B}[38;5;208mtiny\u{1B}[?25l kernel",
    ])
    func anEscapeIsNoWord(text: String) { #expect(Words(text).hashes == Words("tiny kernel").hashes) }

    @Test(arguments: [("R&D lab", "R D lab"), ("50%off", "50 off"), (#"C:\users"#, "C users")])
    func whatOnlyLooksLikeAnEscapeKeepsItsLetters(text: String, plain: String) {
        #expect(Words(text).hashes == Words(plain).hashes)
    }

    @Test(arguments: ["\\", "%", "&", "\u{1B}", "\u{1B}[", "\u{1B}[1;"])
    func aTextMayBeCutInsideAnEscape(ending: String) { #expect(Words("tiny" + ending).hashes == Words("tiny").hashes) }

    @Test func onlyTheZerosBeforeANumberAreIgnored() {
        #expect(Words("007").hashes == Words("7").hashes)
        #expect(Words("700").hashes != Words("7").hashes)
    }

    @Test func aNumberIsPartedFromTheLettersThatTouchIt() {
        #expect(Words("128points").hashes == Words("128 points").hashes)
    }

    @Test(arguments: [
        ("f41bf60d-dbb5-4b0c-b0c2-5a87d0a8cd60", 1), ("970a41a5", 1), ("2026-11-05", 3), ("c61000000", 2),
    ])
    func aHexadecimalIDIsOneWord(text: String, count: Int) { #expect(Words(text).all.count == count) }

    @Test func aLabelReachesTheNextWordOfItsOwnLine() {
        #expect(
            Words("score: 5 by=ada title:\nTiny").all.map(\.isLabelled) == [false, true, false, true, false, false])
    }
}
