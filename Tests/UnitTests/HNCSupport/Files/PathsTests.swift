import HNCSupport
import Testing

struct PathsTests {
    @Test(arguments: [("a/b.c.d", "a", "b.c.d", "b.c"), ("b", ".", "b", "b"), ("/b.c", "/", "b.c", "b")])
    func takesAPathApart(path: String, folder: String, name: String, stem: String) {
        #expect([Paths.folder(of: path), Paths.name(of: path), Paths.stem(of: path)] == [folder, name, stem])
    }

    @Test(arguments: ["AppTests/A.swift", "src/test/A.java", "test_a.py", "a.spec.ts", "a_test.go"])
    func tellsATestFile(path: String) {
        #expect(TestCode.isLikely(file: path))
        #expect(!TestCode.isLikely(file: "latest/contest.py"))
    }

    @Test func aCertainlyForeignFolderIsAlsoALikelyOne() {
        #expect(["Pods", "SourcePackages"].allSatisfy { ForeignFolders.isCertain($0) && ForeignFolders.isLikely($0) })
        #expect(ForeignFolders.isLikely("Vendor") && !ForeignFolders.isCertain("Vendor"))
    }
}
