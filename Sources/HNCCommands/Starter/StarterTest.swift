import HNCSupport

/// The test and the config entry by which a Swift project's own parser is run.
struct StarterTest {
    /// What builds the test.
    enum Tool {
        case swiftPM, xcode

        init(of command: [String]) { self = command.contains { $0.hasSuffix("xcodebuild") } ? .xcode : .swiftPM }
    }

    private static let testName = "readsHackerNews"

    private let parserFile: String
    /// The command, as the config's folder sees it.
    private let words: [String]

    /// Nil unless a Swift file has selectors for HN.
    init?(for project: ProjectSurvey, configPath: String) {
        let candidates = project.scraperFiles.filter { $0.hasSuffix(".swift") }
        guard let file = candidates.first(where: { !TestCode.isLikely(file: $0) }) ?? candidates.first else {
            return nil
        }
        func fromConfig(_ path: String) -> String {
            Paths.relative(Paths.join(project.folder, path), to: Paths.folder(of: configPath))
        }
        parserFile = Paths.join(project.folder, file)
        let package = Paths.upwards(from: Paths.parent(of: file)).first {
            project.files.contains(Paths.join($0, "Package.swift"))
        }
        let manifest = package.flatMap { try? Files.text(Paths.join(project.folder, Paths.join($0, "Package.swift"))) }
        let needsXcode = manifest.map { $0.contains(".iOS(") && !$0.contains(".macOS(") } ?? true
        if needsXcode, let xcodeProject = Self.xcodeProject(among: project.files) {
            let name = Paths.stem(of: xcodeProject)
            // CocoaPods builds only through the workspace that it puts beside the project.
            let workspace = Paths.join(Paths.parent(of: xcodeProject), name + ".xcworkspace")
            let hasWorkspace = Files.isFolder(Paths.join(project.folder, workspace))
            words = [
                "xcodebuild", "test", hasWorkspace ? "-workspace" : "-project",
                fromConfig(hasWorkspace ? workspace : xcodeProject), "-scheme", name,
                "-destination", "platform=iOS Simulator,name=iPhone 17",
                "-only-testing:\(name)Tests/\(Self.testName)()",
            ]
        } else {
            let folder = fromConfig(package ?? "")
            words =
                ["swift", "test"] + (folder.isEmpty ? [] : ["--package-path", folder]) + ["--filter", Self.testName]
        }
    }

    var tool: Tool { Tool(of: words) }

    /// The outermost, since an example's or a dependency's lies deeper.
    private static func xcodeProject(among files: [String]) -> String? {
        let projects = files.map(Paths.parent(of:)).filter { $0.hasSuffix(".xcodeproj") }
        return projects.min { ($0.split(separator: "/").count, $0) < ($1.split(separator: "/").count, $1) }
    }

    /// The lines that tell the user what to add.
    func instructions(configPath: String, repository: String) throws -> [String] {
        let command = try JSON.line(listing: words)
        let remark = tool == .xcode ? ", with your own scheme, simulator and test target" : ""
        return """

            \(parserFile) parses HN. To have that parser run, add the product HNScraperTesting of
            https://github.com/\(repository) to a test target, and this test, with your own call and keys:

                import HNScraperTesting
                import Testing

                let scraper = ClosureScraper("app", kinds: [.stories], fields: ["title": "title", "author": "by"]) { html in
                    try YourParser.stories(in: html)  // Any Encodable. Each field names the key that holds it.
                }

                @Test func \(Self.testName)() throws { try scraper.checkProject().recordIssues() }

            Then add this to "scrapers" in \(configPath)\(remark):

                { "name": "app", "test": \(command) }


            """.lines
    }
}
