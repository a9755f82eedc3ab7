import Testing

@testable import HNCRun

struct ScreenTests {
    /// With `^` for the opening of a sequence.
    private func shown(_ output: String) -> String {
        String(decoding: Screen.text(of: Array(output.replacing("^", with: "\u{1B}").utf8)), as: UTF8.self)
    }

    @Test(arguments: [
        ("^[2;3Hb^[1;1H^[1;31ma^[m", "a\n  b\n"), ("610^[5b", "61000000\n"), ("loading\rtitle^[K", "title\n"),
        ("^(0x^(Btitle", "│title\n"), ("^]8;;https://a.example^\\link^]8;;\u{7}", "link\n"),
        ("abcd^[2G^[2P^[@", "a d\n"), ("a\r\nb\r\nc^[2;1H^[M", "a\nc\n"), ("a\r\nb^[1;2r^[2;1H\nc", "a\nb\nc\n"),
        ("😀a^[1;4Hb", "😀ab\n"), ("ab^[99999999999;9999H^[0;0r^[9;1H^[999L", "ab\n"),
    ])
    func theCursorIsFollowed(output: String, text: String) {
        #expect(shown(output).split(separator: "\n") == text.split(separator: "\n"))
    }

    @Test func aScreenCountsAsItWasAtItsFullest() {
        #expect(shown("hi\r\n^[?1049hwait^[H^[2Jall the titles^[H^[Jbye^[?1049ldone") == "hi\ndone\nall the titles\n")
    }

    @Test func printedLinesAreNeitherWrappedNorLost() {
        let lines = [String(repeating: "a", count: 600)] + (1...500).map(String.init)
        #expect(shown(lines.joined(separator: "\r\n")) == lines.joined(separator: "\n") + "\n")
    }
}
