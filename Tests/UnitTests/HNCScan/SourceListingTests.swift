import Testing

@testable import HNCScan
@testable import TestHelpers

struct SourceListingTests {
    @Test(arguments: [
        "a-min.js", "a.min.css", "a.bundle.js", "package-lock.json", "news.golden.json", "hncontract.json",
        "profile.json", ".hidden.js",
    ])
    func whatAToolWroteIsReadOnlyIfNamed(name: String) throws {
        let sandbox = try Sandbox(emptyFiles(name, "own.js"))
        #expect(try SourceListing(of: [sandbox.path]).entries.map(\.innerPath) == ["own.js"])
        #expect(try SourceListing(of: [sandbox[name]]).entries.map(\.innerPath) == [name])
    }

    @Test func aFolderThatMayBeTheUsersOwnIsNamedWhenSkipped() throws {
        let sandbox = try Sandbox(emptyFiles("app/dist/a.js", "build/b.js", "node_modules/c.js"))
        let listing = try SourceListing(of: [sandbox.path])
        #expect(listing.entries.isEmpty)
        #expect(listing.skippedFolders == [sandbox["app/dist"], sandbox["build"]])
    }

    @Test func aSkippedFolderIsReadIfNamed() throws {
        let sandbox = try Sandbox(emptyFiles("dist/a.js"))
        #expect(try SourceListing(of: [sandbox["dist"]]).entries.map(\.path) == [sandbox["dist/a.js"]])
    }

    @Test func aPathThatIsNotThereIsAnError() throws {
        let sandbox = try Sandbox()
        #expect(refusal { try SourceListing(of: [sandbox["none.py"]]) }.contains("none.py: No such file"))
    }
}
