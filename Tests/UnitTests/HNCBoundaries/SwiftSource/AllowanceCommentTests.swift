import Testing

@testable import HNCBoundaries

struct AllowanceCommentTests {
    private func lines(_ source: String) -> [ClosedRange<Int>] {
        SwiftTokens.of(Array(source.utf8), AllowDirective.all).map(\.lines)
    }

    @Test func aCommentAloneCoversTheNextLineWithCode() {
        #expect(lines("// hncontract:allow r why\n\n// More words.\nimport A\nimport B") == [4...4])
    }

    @Test func attributesOnTheirOwnLinesGoWithTheirDeclaration() {
        let source = "// hncontract:allow r why\n@available(iOS 17,\n *)\n@Observable\nclass A {\n}"
        #expect(lines(source) == [2...5])
    }

    @Test func aCommentAtTheEndOfAFileCoversOnlyItself() {
        #expect(lines("import A\n// hncontract:allow r why") == [2...2])
    }

    @Test func aCommentThatOnlyMentionsTheWordAllowsNothing() {
        #expect(lines("import A // see hncontract:allow r why").isEmpty)
    }
}
