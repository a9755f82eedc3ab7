import HTMLDocument
import Testing

@testable import TestHelpers

struct DocumentTests {
    func html(_ source: String, _ selector: String, impliedTbody: Bool = true) throws -> [String] {
        try Document(source.bytes, impliedTbody: impliedTbody).select(CSSSelector(selector)).map(\.html)
    }

    @Test(arguments: ["<table><tr><td>a</td></tr></table>", "<table><tbody><tr><td>a</td></tr></tbody></table>"])
    func aRawPageAndABrowsersCopyGiveOneTree(source: String) throws {
        #expect(try html(source, "table") == ["<table><tbody><tr><td>a</td></tr></tbody></table>"])
        #expect(try html(source, "table", impliedTbody: false) == ["<table><tr><td>a</td></tr></table>"])
    }

    @Test func anImpliedTbodyEndsAtTheNextSection() throws {
        #expect(
            try html("<table><tr></tr><tfoot><tr></tr></tfoot></table>", "table > *") == [
                "<tbody><tr></tr></tbody>", "<tfoot><tr></tr></tfoot>",
            ])
    }

    @Test func readsUTF8WhateverThePageDeclares() throws {
        let page = try Document("\u{FEFF}<meta charset=\"windows-1252\"><p title='é'>naïve &amp;lt;\r\n😀</p>".bytes)
        let paragraph = try #require(page.select(CSSSelector("p")).first)
        #expect(paragraph.text == "naïve &lt; 😀")
        #expect(paragraph["TITLE"] == "é")
        #expect(paragraph.name == "p")
    }

    @Test func refusesWhatItWouldMisread() {
        #expect(
            refusal { try Document("<p>caf".bytes + [0xE9] + "</p>".bytes) }.contains("not UTF-8 text (see byte 6)"))
        #expect(refusal { try Document([0xFF, 0xFE, 60, 0, 112, 0]) }.contains("not UTF-8"))
        #expect(refusal { try Document("bplist00".bytes + [0, 1]) }.contains("Safari web archive"))
        #expect(
            refusal { try Document("From: <Saved by Blink>\r\nContent-Type: multipart/related;\r\n".bytes) }.contains(
                "MHTML"))
    }

    @Test(arguments: [
        ("---\nhttp_interactions:\n- request:\n    body: <html></html>", "VCR cassette"),
        ("interactions:\n- request:", "VCR cassette"), (#"{"http_interactions": [{"request": {}}]}"#, "VCR cassette"),
        (#"{ "log": { "version": "1.2", "creator": {}, "entries": [] } }"#, "HAR file"),
    ])
    func namesAFileThatOnlyHoldsAPage(text: String, name: String) {
        #expect(refusal { try Document(text.bytes) }.contains(name))
    }

    /// Each of these once filled libxml2's dictionary, and then looped for ever.
    @Test(arguments: ["<t#></t#>", "&entity_with_a_long_name_#; ", "<p a#>"])
    func stopsOnceThereIsNoRoomForNames(pattern: String) {
        let names = (0..<12_000).map { number in pattern.replacing("#", with: "\(number)") }
        #expect(refusal { try Document("<p>\(names.joined())<last></last>".bytes) }.contains("distinct"))
    }

    @Test func refusesInputPastALimit() {
        let names = (0..<900).map { "&\(String(repeating: "e", count: 95))\($0); " }.joined()
        #expect(refusal { try Document("<p>\(names)</p><b>lost</b>".bytes) }.contains("20 KB of distinct"))
        #expect(
            refusal { try Document(String(repeating: "<div>", count: 100_000).bytes) }.contains("nesting limit of 256"))
        #expect(
            refusal { try Document("<p \((0..<200).map { "a\($0)" }.joined(separator: " "))>".bytes) }.contains(
                "128 attributes"))
        #expect(refusal { try Document((0..<1100).map { "<t\($0)/>" }.joined().bytes) }.contains("1000 distinct"))
        #expect(refusal { try Document([UInt8](repeating: 32, count: (32 << 20) + 1)) }.contains("size limit of 32 MB"))
    }
}
