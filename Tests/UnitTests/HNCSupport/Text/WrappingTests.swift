import HNCSupport
import Testing

struct WrappingTests {
    let narrow = Wrapping(width: 20)

    @Test func breaksBetweenWordsAndKeepsTheirGaps() {
        #expect(
            narrow.lines(of: "a.hnuser   is gone from all the rows", lead: "✗ ", indent: "  ")
                == ["✗ a.hnuser   is gone", "  from all the rows"])
    }

    @Test func aWordThatFitsNoLineStaysWhole() {
        let path = "Snapshots/scrapers/app/news.output.json"
        #expect(narrow.lines(of: "see \(path) now") == ["see", path, "now"])
    }

    @Test func codeInBackticksStaysTogetherIfItCan() {
        #expect(narrow.lines(of: "then run `hncontract ci` again") == ["then run", "`hncontract ci`", "again"])
        #expect(
            narrow.lines(of: "`hncontract infer --write -- COMMAND`") == ["`hncontract infer", "--write -- COMMAND`"])
    }

    @Test func aCommandIsContinuedOutsideItsQuotes() {
        #expect(
            narrow.lines(ofCommand: #"hncontract run -- sh -c 'a b'\''s c d' e"#, indent: "  ")
                == [#"hncontract run -- \"#, #"  sh -c \"#, #"  'a b'\''s c d' e"#])
        #expect(narrow.lines(ofCommand: "# Mend by hand what is left.") == ["# Mend by hand what", "# is left."])
    }

    @Test func anIndentedLineOfAMessageStaysWhole() {
        let code = "    sudo sysctl kernel.a=0 kernel.b=0"
        #expect(narrow.message("Allow namespaces with this:\n\n" + code) == "Allow namespaces\n  with this:\n\n" + code)
    }

    @Test func wideCharactersTakeTwoColumns() { #expect(["é✗", "日本", "🙂a"].map(\.columns) == [2, 4, 3]) }

    @Test func withoutAWidthNothingIsBroken() {
        let text = String(repeating: "word ", count: 100)
        #expect(Wrapping(width: nil).lines(of: text) == [text])
    }
}
