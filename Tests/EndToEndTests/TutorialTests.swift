import Foundation
import HNCProcesses
import HNCSupport
import Testing

@testable import TestHelpers

struct TutorialTests {
    static let hasSoup = (try? Subprocess([PythonScrapers.python, "-c", "import bs4"], timeout: 60).run()) != nil

    @Test(.enabled(if: hasSoup, "python3-bs4 is not installed"), .needsNamespaces)
    func eachCommandDoesWhatTheTutorialSays() async throws {
        let docs = DocsTests()
        let sandbox = try Sandbox(["scrape.py": try #require(docs.blocks("python", in: "docs/tutorial.md").first)])
        let lines = try docs.blocks("sh", in: "docs/tutorial.md").flatMap(\.lines)
        try #require(lines.count > 8)
        for line in lines {
            let result = await sandbox.offline(line.replacing("python3", with: PythonScrapers.python))
            try #require(result.code == (line.contains("# exits 1") ? 1 : 0), "\(line)\n\(result)")
        }
        #expect(try sandbox.read("scrape.py").contains(".votes"))
    }
}
