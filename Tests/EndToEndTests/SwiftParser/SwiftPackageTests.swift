import HNCContracts
import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

/// A small Swift package that depends on this one, from `init` to the end of an incident. It is really built.
struct SwiftPackageTests {
    static let files = [
        ".git/HEAD": "",
        "Package.swift": """
        // swift-tools-version: 6.0
        import PackageDescription
        let package = Package(
            name: "App", platforms: [.macOS(.v14), .iOS(.v17)],
            dependencies: [.package(name: "hncontract", path: "\(projectRoot)")],
            targets: [
                .target(name: "App"),
                .testTarget(name: "AppTests", dependencies: ["App", .product(name: "HNScraperTesting", package: "hncontract")]),
            ])
        """,
        "Sources/App/YourParser.swift": #"""
        import Foundation

        /// Reads Hacker News.
        public enum YourParser {
            public struct Story: Encodable {
                let title: String
                let by: String
                let points: Int
            }

            public static func stories(in html: String) throws -> [Story] {
                html.select("tr.athing").map { row in
                    Story(
                        title: row.text(after: #"titleline">[^<]*<a[^>]*>"#)
                            .replacing("&lt;", with: "<").replacing("&gt;", with: ">")
                            .replacing("&#x27;", with: "'").replacing("&quot;", with: "\"")
                            .replacing("&#x2F;", with: "/").replacing("&amp;", with: "&"),
                        by: row.text(after: #"<a href="user\?id=[^>]*>"#),
                        points: Int(row.text(after: #"class="score"[^>]*>(?=\d+ point)"#).prefix { $0.isNumber }) ?? 0)
                }
            }
        }

        extension String {
            func select(_ selector: String) -> [String] {
                Array(components(separatedBy: selector.replacing("tr.", with: "<tr class=\"")).dropFirst())
            }

            /// Up to the next closing tag, without opening ones.
            func text(after pattern: String) -> String {
                guard let start = range(of: pattern, options: .regularExpression)?.upperBound else { return "" }
                return self[start...].components(separatedBy: "</")[0].replacing(/<[^>]*>/, with: "")
            }
        }
        """#,
    ]

    let sandbox: Sandbox
    let gitHub: GitHubStandIn

    init() throws {
        sandbox = try Sandbox(Self.files)
        gitHub = try GitHubStandIn()
    }

    var issue: [String: JSON] { gitHub.ownIssues.last ?? [:] }

    func step(_ name: String, of workflow: String) async throws -> Sandbox.Result {
        try await sandbox.runStep(name, of: workflow, environment: gitHub.environment)
    }

    func edit(_ file: String, _ old: String, to new: String) throws {
        try sandbox.write(file, sandbox.read(file).changingFirst(old, to: new))
    }

    /// Adds what `init` prints, as a user would.
    func setUp(watching site: StandIn, after printed: String) throws {
        let code = printed.lines.filter { $0.hasPrefix("    ") }
        let entry = try #require(code.last)
        let test = (["import App"] + code.dropLast()).joined(separator: "\n")
        try sandbox.write(
            "Tests/AppTests/AppTests.swift", test.changingFirst(#""by"]"#, to: #""by", "score": "points"]"#))
        let live = #""live": {"baseUrl": "\#(site.url)", "routes": ["news", "ask"]}"#
        try edit("hncontract.json", #""scrapers": []"#, to: #""scrapers": [\#(entry)], \#(live)"#)
    }

    @Test func goesThroughAChangeAtHN() async throws {
        let printed = await sandbox.run("init").output
        let change = Shared(FutureChange("none") { $0 })
        let pages = FixturePages(try FixtureStore(fixtures: sandbox["Fixtures"], snapshots: "").fixtures())
        let site = try StandIn { request, connection, _ in
            let body = String(decoding: pages.answer(to: request).body, as: UTF8.self)
            connection.respond(200, body: (request.path.hasPrefix("/v0/") ? body : change.value(body)).utf8)
        }
        try setUp(watching: site, after: printed)
        _ = await sandbox.run("boundaries", "init", "--replace")
        let stored = await sandbox.shell("HNCONTRACT_UPDATE=1 swift test", timeout: 3600)
        try #require(stored.code == 0, "\(stored)")
        let update = await sandbox.run("snapshots", "update")
        #expect(update.output == "Everything is up to date.\n", "\(update)")
        let healthy = try await step("Check", of: "hncontract.yml")
        #expect(healthy.code == 0, "\(healthy)")

        // Our own parser can read the new links, and needs a reading for the new label.
        change.update { $0 = FutureChange("two", [#"href="user"#: #"href="/user"#, " points?<": " pts<"]) }
        #expect(try await step("Check HN", of: "hncontract-monitor.yml").code == 1)
        let body = issue["body"]?.string ?? ""
        #expect(issue["title"] == "Hacker News changed, and your code is affected", "\(issue)")
        #expect(body.contains("hncontract accept .hncontract/failed") && body.contains("hncontract snapshots update"))
        let accepted = await sandbox.shell("hncontract accept .hncontract/failed")
        try #require(accepted.code == 0, "\(accepted)")
        let unmended = await sandbox.shell("swift test")
        #expect(unmended.code == 1 && unmended.output.contains(#"app misreads "score""#), "\(unmended)")

        _ = await sandbox.shell("mkdir -p .hncontract/base && cp -r * .hncontract/base")
        try edit("Sources/App/YourParser.swift", " point)", to: " pts)")
        try edit("Sources/App/YourParser.swift", #"href="user"#, to: #"href="/user"#)
        let updated = await sandbox.run("snapshots", "update")
        #expect(updated.output.contains("; points: 29 of 30 rows, 0 → 191"), "\(updated)")
        #expect(updated.output.contains(#"what app prints differs: by: 29 of 30 rows, "" → "sample_user""#))
        #expect(body.contains("hncontract snapshots prune"))
        #expect(
            await sandbox.run("snapshots", "prune").output.contains("removed Snapshots/scrapers/app/news.output.json"))
        let mended = await sandbox.shell("swift test")
        #expect(mended.code == 0, "\(mended)")
        #expect(try await step("Check", of: "hncontract.yml").code == 0)
        #expect(try await step("Comment", of: "hncontract.yml").code == 0)
        #expect(gitHub.state.value.comments.last?["body"]?.string?.contains("points: 29 of 30 rows") == true)

        let recovery = try await step("Check HN", of: "hncontract-monitor.yml")
        #expect(recovery.code == 0 && issue["state"] == "closed", "\(recovery)")
    }
}
