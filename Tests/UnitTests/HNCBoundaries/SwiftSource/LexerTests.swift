import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct LexerTests {
    @Test(arguments: [
        "/* a /* import No */ import No */", "// import No", "let s = \"\\(f(\"import No\")) \\\" import No\"",
        "let s = \"\"\"\n \" import No \\(\"\"\"\n import No\n \"\"\")\n \"\"\"", "let s = ##\"\"# \\#(import No\"##",
        "let q = #\"\"\"#",
        "let r = /\"import No/", "let r = #/\n import No \" /* \n/#",
        "let d = a / b + c/2; let e = [1].reduce(1, /) // \"",
        "x /= 2 // \"", "f(import: 1); x.import\nfunc g(\n import No: Int) {}", "let `import` = 1\nNo()",
        "#!/usr/bin/env swift \"",
        "let s = \"unclosed",
    ])
    func findsTheImportAfterADecoy(decoy: String) {
        for newline in ["\n", "\r\n", "\r"] {
            let found = Import.all(in: "\u{FEFF}\(decoy)\nimport Yes".replacing("\n", with: newline).bytes)
            #expect(found.map(\.module) == ["Yes"])
            #expect(found.map(\.line) == [decoy.count { $0 == "\n" } + 2])
        }
    }

    @Test func readsEveryForm() {
        let source =
            "@_spi(X) @testable public import A.B\nimport struct C.D; import `E`\n#if X\nimport\n F\n#else\nimport "
            + "G\n#endif"
        #expect(Import.all(in: source.bytes).map { "\($0.module)\($0.line)" } == ["A1", "C2", "E2", "F4", "G7"])
    }
}
