import Findings
import Testing

@testable import TestHelpers

/// The rules about a file's code and its name.
struct FileRuleTests {
    @Test func eachPieceOfRequiredCodeIsMissedOnItsOwn() throws {
        let report = try audit(
            ["App/a.swift": "import Logging\n// Logger()", "App/b.swift": "import Logging\nlet log = Logger()"],
            config: "{rules: [{name: 'r', kind: 'require-code', code: ['import Logging', 'Logger(']}]}")
        #expect(report.errorMessages == ["the file lacks Logger("])
        #expect(report.errors.first?.file?.hasSuffix("App/a.swift") == true)
    }

    @Test func eachRuleAboutCodeGetsItsOwnHits() throws {
        let config = """
            {rules: [{name: 'a', kind: 'forbid-code', code: ['exit', 'abort']},
                {name: 'b', kind: 'forbid-code', code: 'print'}]}
            """
        let report = try audit(["App/a.swift": "print(1)\nabort()"], config: config)
        #expect(report.messages(of: "a") == ["abort is forbidden here"])
        #expect(report.messages(of: "b") == ["print is forbidden here"])
    }

    @Test func codeIsForbiddenInAGroupsTypesAndTheirExtensionsOnly() throws {
        let source = """
            struct FeedView { func f() { print(1) } }
            struct Store { func f() { print(2) } }
            extension FeedView { func g() { print(3) } }
            print(4)
            """
        let config = """
            {types: [{name: 'views', named: '*View'}],
                rules: [{name: 'r', kind: 'forbid-code', from: 'types:views', code: 'print'}]}
            """
        #expect(try audit(["App/a.swift": source], config: config).errors.map(\.line) == [1, 3])
    }

    @Test(arguments: [
        ("", ["A.xib", "B.xib"]), (", from: 'A'", ["A.xib"]), (", from: 'Sources/B/**'", ["B.xib"]),
        (", except: '**/Views/**'", ["B.xib"]),
    ])
    func aForbiddenFileIsSoughtWhereTheRuleApplies(keys: String, names: [Substring]) throws {
        let files =
            swiftModules(["A": "", "B": ""])
            + emptyFiles("Sources/A/Views/A.xib", "Sources/B/B.xib", "Sources/B/B.png", "Pods/C/C.xib")
        let report = try audit(files, config: "{rules: [{name: 'r', kind: 'forbid-files', named: '*.xib'\(keys)}]}")
        #expect(report.errors.map { error in error.file?.split(separator: "/").last } == names)
    }

    @Test func aCommentAllowsTheRuleWhoseWholeNameItGives() throws {
        let config = """
            {rules: [{name: 'no exit', kind: 'forbid-code', code: 'exit'},
                {name: 'no exit at all', kind: 'forbid-code', code: 'exit'}]}
            """
        let source = "exit(1) // hncontract:allow no exit at all: this is main"
        #expect(try audit(["App/a.swift": source], config: config).errors.map(\.rule) == ["no exit"])
    }

    @Test(arguments: ["no-cycles", "scan.dead"])
    func aCommentForARuleThatDoesNotRunHereIsLeftInPeace(rule: String) throws {
        let report = try audit(
            ["App/a.swift": "import A // hncontract:allow \(rule) for now"],
            config: "{rules: [{name: 'no-cycles', severity: 'off'}]}")
        #expect(report.messages(of: "allow.unused") == [])
    }
}
