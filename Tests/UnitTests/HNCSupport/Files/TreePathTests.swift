import HNCSupport
import Testing

struct TreePathTests {
    @Test(arguments: [
        ("../c", "a/b", "a/c"), ("./c//d/", "a", "a/c/d"), ("..", "a", ""), ("../../../c", "a", "../../c"),
    ])
    func dotsRemainOnlyWhereAPathLeavesTheTree(path: String, folder: String, resolved: String) {
        #expect(Paths.resolve(path, in: folder) == resolved)
    }

    @Test(arguments: [("App/a", "App", true), ("App", "App", true), ("Apple/a", "App", false), ("a", "", true)])
    func aFolderHoldsPathsByWholeNames(path: String, folder: String, isInside: Bool) {
        #expect(Paths.isInside(path, folder) == isInside)
    }

    @Test(
        arguments: [
            (["a/b/x"], "a/b"), (["a/b/c/x", "a/b/y"], "a/b"), (["a/b/x", "a/bc/y"], "a"), (["a/x", "b/y"], ""),
            ([], nil),
        ] as [(Set<String>, String?)])
    func findsTheDeepestCommonFolder(files: Set<String>, folder: String?) {
        #expect(Paths.commonFolder(of: files) == folder)
    }

    @Test(arguments: [
        ("Features/*", "Features/Feed/UI/a.swift", "Features/Feed"), ("*/*Kit", "A/NetKit/a.swift", "A/NetKit"),
        ("**/Features/*", "A/Features/Feed/a.swift", "A/Features/Feed"), ("Features/*", "Features/a.swift", nil),
        ("Features/*.swift", "Features/a.swift", nil), ("Features/**", "Features/Feed/a.swift", nil),
    ])
    func aGlobsLastStarNamesAFolderAndNeverAFile(pattern: String, path: String, unit: String?) {
        #expect(Glob(path: pattern).unit(of: Glob.parts(of: path)) == unit)
    }

    @Test func aFolderWithTheNameOfASwiftFileStandsForAllInIt() {
        #expect(Glob(path: "GRDB.swift").matches(Glob.parts(of: "Vendor/GRDB.swift/Core/Row.swift")))
    }

    @Test(arguments: [("Caf?.swift", true), ("Caf??.swift", false), ("*?.swift", true)])
    func aQuestionMarkTakesOneCharacter(pattern: String, matches: Bool) {
        #expect(Glob(name: pattern).matches(name: "Café.swift") == matches)
    }

    @Test(arguments: [("*ab", "aab", true), ("a*b*c", "abcbc", true), ("a**", "a", true), ("a*b", "abc", false)])
    func aStarTakesAsMuchAsTheRestNeeds(pattern: String, name: String, matches: Bool) {
        #expect(Glob(name: pattern).matches(name: name) == matches)
    }
}
