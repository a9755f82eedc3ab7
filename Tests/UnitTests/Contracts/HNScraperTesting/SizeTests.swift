import HNCFiles
import HNCText
import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct SizeTests {
    /// The figure of docs/testing.md.
    @Test func theSlimProductCompilesAtMost16000Lines() throws {
        let project = try Project(Architecture(nil, folder: projectRoot), root: projectRoot)
        let slim = try #require(project.modules.firstIndex { module in module.name == "HNScraperTesting" })
        let imports = project.imports.edges(of:)
        let modules = Set(ShortestPaths(from: imports(slim), node: \.target, onward: imports).paths.keys + [slim])
        let files = project.files.filter { file in file.module.map(modules.contains) == true }
        let lines = try files.map { file in try Files.text(Paths.join(projectRoot, file.path)).lines.count }
        #expect(modules.map { module in project.modules[module].name }.contains("HTMLDocument"))
        #expect(lines.reduce(0, +) <= 16_000)
    }
}
