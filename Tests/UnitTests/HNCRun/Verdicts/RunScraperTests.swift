import Testing

@testable import HNCRun

struct RunScraperTests {
    @Test(arguments: [(".", "bin"), ("./", "bin"), ("..", "usr"), ("dist", "dist")])
    func anExtensionIsCalledByItsFolder(path: String, label: String) {
        #expect(RunScraper(.extension, at: path, in: "/usr/bin").label == label)
    }
}
