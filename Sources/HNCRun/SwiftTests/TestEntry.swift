import HNCSupport

/// An entry of `scrapers` that says how to start the Swift test in which that scraper is declared.
package struct TestEntry: Sendable {
    package static let key = "test"
    private static let keys = ["name", key, "timeout"]

    package let name: String
    package let words: [String]
    /// For the build, and then for each page.
    let timeout: Double

    package init(_ settings: Settings, folder: String) throws {
        if let other = settings.keys.first(where: { !Self.keys.contains($0) }) {
            throw settings.error(
                "a scraper with \"\(Self.key)\" is declared in that test, and takes no \"\(other)\" here")
        }
        name = try settings.required("name", settings.string)
        words = try settings.required(Self.key) { try settings.command($0, in: folder) }
        timeout = try settings.number("timeout", in: 0.1...7200) ?? 600
        DotEnv.learn(for: words, in: folder)
    }

    var commandLine: String { words.map(\.shellQuoted).joined(separator: " ") }
}
