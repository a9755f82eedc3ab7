import Foundation
import HNCSupport
import Testing

@testable import TestHelpers

struct FileKeepingTests {
    private func link(_ name: String, to target: String, in sandbox: Sandbox) throws {
        try FileManager.default.createSymbolicLink(atPath: sandbox[name], withDestinationPath: target)
    }

    private func mode(of path: String) throws -> Int? {
        (try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? NSNumber)?.intValue
    }

    private func files(in sandbox: Sandbox) throws -> [String] {
        try FolderWalk.files(under: sandbox.path, entering: { _, _ in true }, named: { _ in true })
    }

    @Test func aRewrittenFileKeepsItsPermissions() throws {
        let sandbox = try Sandbox(["a.sh": "old"])
        try #require(chmod(sandbox["a.sh"], 0o750) == 0)
        try sandbox.write("a.sh", "new")
        #expect(try mode(of: sandbox["a.sh"]) == 0o750)
    }

    @Test func writingToALinkChangesItsTarget() throws {
        let sandbox = try Sandbox(["real.txt": "old"])
        try link("link.txt", to: "real.txt", in: sandbox)
        try sandbox.write("link.txt", "new")
        #expect(try sandbox.contents() == ["real.txt": "new", "link.txt": "new"])
    }

    @Test(arguments: ["folder", "folder/a.txt/b.txt"]) func aFailedWriteNamesItsFileAndChangesNothing(name: String)
        throws
    {
        let sandbox = try Sandbox(["folder/a.txt": "old"])
        #expect(refusal { try sandbox.write(name, "new") }.hasPrefix("\(sandbox[name]): cannot write: "))
        #expect(try sandbox.contents() == ["folder/a.txt": "old"])
    }

    @Test func aFileOfExactlyTheLimitIsRead() throws {
        let sandbox = try Sandbox(["a.txt": "12345"])
        #expect(try Files.read(sandbox["a.txt"], limit: 5).count == 5)
    }

    @Test func onlyOurOwnScratchFilesAreLeftovers() throws {
        let id = "0A1B2C3D-0000-4000-8000-000000000000"
        let sandbox = try Sandbox(["a/.\(id).tmp": "", "\(id).tmp": "", ".notes.tmp": ""])
        #expect(Files.leftovers(in: sandbox.path) == [sandbox["a/.\(id).tmp"]])
    }

    @Test func aScratchFolderIsPrivateAndGoesEvenAfterAnError() {
        var lent = ""
        #expect(throws: CancellationError.self) {
            try Scratch.withFolder { folder in
                lent = folder
                let mode = try mode(of: folder)
                #expect(mode == 0o700)
                try Files.write("x".utf8, to: folder + "/a/b")
                throw CancellationError()
            }
        }
        #expect(!Files.exists(lent))
    }

    @Test func aFileThatWasReadIsKnownUnderAnotherName() throws {
        let sandbox = try Sandbox(["page.html": "x"])
        try FileManager.default.linkItem(atPath: sandbox["page.html"], toPath: sandbox["report.html"])
        _ = try Files.read(sandbox["page.html"])
        #expect(ReadFiles.contains(sandbox["report.html"]))
        #expect(!ReadFiles.contains(sandbox["absent.html"]))
    }

    @Test func aWalkListsEachFileOnceByItsRealPath() throws {
        let sandbox = try Sandbox(["m/a.txt": ""])
        for name in ["a", "z"] { try link(name, to: "m", in: sandbox) }
        try link("m/loop", to: "..", in: sandbox)
        #expect(try files(in: sandbox) == ["m/a.txt"])
    }

    @Test func aWalkFollowsLinksOutOfItsRoot() throws {
        let (sandbox, other) = (try Sandbox(), try Sandbox(["a.txt": ""]))
        try link("folder", to: other.path, in: sandbox)
        try link("file.txt", to: other["a.txt"], in: sandbox)
        #expect(try withExtendedLifetime(other) { try files(in: sandbox) } == ["file.txt", "folder/a.txt"])
    }

    // Reading a pipe would wait for ever.
    @Test func aWalkSkipsPipesAndBrokenLinks() throws {
        let sandbox = try Sandbox(["a.txt": ""])
        try #require(mkfifo(sandbox["pipe.txt"], 0o600) == 0)
        try link("broken.txt", to: "absent", in: sandbox)
        #expect(try files(in: sandbox) == ["a.txt"])
    }

    @Test func aFolderWithoutPagesIsRefusedEvenBesideAFullOne() throws {
        let sandbox = try Sandbox(["full/a.html": "", "bare/a.txt": ""])
        let message = refusal { try FolderWalk.pages(at: [sandbox["full"], sandbox["bare"]]) }
        #expect(message == "\(sandbox["bare"]): the folder holds no .html files")
    }

    @Test func theNearestRepositoryIsTheRootEvenIfItIsAWorktree() throws {
        let sandbox = try Sandbox([".git/HEAD": "", "inner/.git": "gitdir: x", "inner/a/b.txt": ""])
        #expect(Paths.gitRoot(of: sandbox["inner/a/b.txt"]) == sandbox["inner"])
    }
}
