import HNCSupport
import Testing

@testable import TestHelpers

struct FilesTests {
    @Test(arguments: ["a\nb\n", "a\r\nb\r\n", "a\rb\r", "\u{FEFF}a\nb\n"])
    func readsTextWithAnyLineEnding(content: String) throws {
        let sandbox = try Sandbox(["a.txt": content])
        #expect(try Files.text(sandbox["a.txt"]) == "a\nb\n")
    }

    @Test func refusesTextThatIsNotUTF8() throws {
        let sandbox = try Sandbox()
        try Files.write([0xFF, 0xFE, 97, 0], to: sandbox["a.txt"])
        #expect(refusal { try Files.text(sandbox["a.txt"]) }.contains("a.txt: it is not UTF-8"))
    }

    @Test func refusesAFilePastItsLimit() throws {
        let sandbox = try Sandbox(["a.txt": String(repeating: "x", count: (1 << 20) + 1)])
        #expect(
            refusal { try Files.read(sandbox["a.txt"], limit: 1 << 20, of: "note") }.hasSuffix(
                "note size limit of 1 MB"))
    }

    @Test func writingMakesFoldersAndLeavesNothingBeside() throws {
        let sandbox = try Sandbox(["a/b/c.txt": "old"])
        try sandbox.write("a/b/c.txt", "new")
        #expect(try sandbox.contents() == ["a/b/c.txt": "new"])
    }

    @Test(arguments: [(".", "a", "a"), ("x", "a", "x/a"), ("x/", "a", "x/a"), ("x", "/a", "/a"), ("x", ".", "x")])
    func joinsPaths(folder: String, name: String, path: String) {
        #expect(Paths.join(folder, name) == path)
    }

    @Test func givesAPathAsSeenFromAnotherFolder() {
        #expect(Paths.relative("/none/a/b", to: "/none/c") == "../a/b")
    }

    @Test func findsPagesInOrderAndLeavesABrowsersExtrasOut() throws {
        let sandbox = try Sandbox(["b.HTM": "", "a/c.html": "", "a/c_files/d.html": "", ".e.html": "", "f.txt": ""])
        #expect(try FolderWalk.pages(at: sandbox.path) == [sandbox["a/c.html"], sandbox["b.HTM"]])
    }
}
