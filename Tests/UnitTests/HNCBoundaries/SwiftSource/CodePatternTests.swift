import Testing

@testable import HNCBoundaries

struct CodePatternTests {
    private func hits(of code: String, in source: String) throws -> [CodePattern.Hit] {
        let pattern = try #require(CodePattern(code: code))
        return SwiftTokens.of(Array(source.utf8), pattern.hits)
    }

    @Test(arguments: ["Task\n    .detached {}", "Task /* why */ . detached {}", "Task<Void, Never>.detached {}"])
    func layoutAndGenericArgumentsHideNothing(source: String) throws {
        #expect(try hits(of: "Task.detached", in: source).map(\.text) == ["Task.detached"])
    }

    @Test(arguments: ["MyTask.detached {}", "Task.detachedLater {}", "task.detached {}", #""Task.detached""#, "Task."])
    func onlyWholeTokensOfCodeMatch(source: String) throws {
        #expect(try hits(of: "Task.detached", in: source).isEmpty)
    }

    @Test func aStarStandsForAnyPartOfOneName() throws {
        let source = "Store.shared; FeedStore.shared; Stores.shared; Store.feed.shared"
        #expect(try hits(of: "*Store.shared", in: source).map(\.text) == ["Store.shared", "FeedStore.shared"])
    }

    @Test func aQuestionMarkIsNoWildcard() throws {
        #expect(try hits(of: "try?", in: "try! a(); trys(); try? b()").map(\.text) == ["try?"])
    }

    @Test func wordsAreQuotedWithOneSpace() throws {
        #expect(try hits(of: "static var", in: "static\n   var a = 1").map(\.text) == ["static var"])
    }

    @Test func aColumnCountsBytesAsTheCompilerDoes() throws {
        let positions = try hits(of: "exit", in: "\u{FEFF}exit(0)\r\n/* é */ exit(1)").map(\.position)
        #expect(positions == [SourcePosition(line: 1, column: 1), SourcePosition(line: 2, column: 10)])
    }
}
