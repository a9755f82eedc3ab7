import Budgets
import Checks
import Foundation
import HNCSupport
import HNContractTesting
import HNModel
import HNParser
import HTMLDocument
import Testing

@testable import HNCCommands
@testable import HNCContracts
@testable import TestHelpers

struct DocsTests {
    static let pages =
        ["README.md"]
        + ((try? FolderWalk.files(
            under: projectRoot + "/docs", entering: { _, _ in true }, named: { $0.hasSuffix(".md") })) ?? [])
        .map { "docs/" + $0 }

    func text(_ page: String) throws -> String { try Files.text("\(projectRoot)/\(page)") }

    func blocks(_ language: String, in page: String) throws -> [String] {
        try text(page).components(separatedBy: "```\(language)\n").dropFirst().map {
            $0.components(separatedBy: "```")[0]
        }
    }

    @Test(arguments: pages) func everyConfigLoadsAndEveryCommandLineParses(page: String) throws {
        for block in try blocks("json", in: page) { _ = try Config(JSON(parsing: block.utf8), folder: ".") }
        for line in try blocks("sh", in: page).flatMap({ $0.split(separator: "\n") })
        where line.hasPrefix("hncontract ") {
            let words = line.prefix { $0 != "#" && $0 != ">" }.split(separator: " ").dropFirst().map(String.init)
            let command = try #require(Tool.commands.first { words.starts(with: $0.words) }, "\(line)")
            _ = try Invocation(Array(words.dropFirst(command.words.count)), for: command)
        }
    }

    @Test(arguments: pages) func everyLinkLeadsSomewhere(page: String) throws {
        for link in try text(page).components(separatedBy: "](").dropFirst().map({ $0.prefix { $0 != ")" } }) {
            let target = try text(Paths.join(Paths.folder(of: page), String(link.prefix { $0 != "#" })))
            let anchors = target.split(separator: "\n").filter { $0.hasPrefix("#") }.map {
                $0.drop { $0 != " " }.dropFirst().lowercased().replacing(" ", with: "-").filter { !"`?,".contains($0) }
            }
            #expect(!link.contains("#") || anchors.contains(String(link.drop { $0 != "#" }.dropFirst())), "\(link)")
        }
    }

    @Test(arguments: pages.filter { $0 != "docs/architecture.md" })
    func noUserPageNamesTheCorpus(page: String) throws { #expect(try !text(page).contains("../shared")) }

    @Test func everyCommandAndFlagIsDocumented() throws {
        let reference = try text("docs/commands.md")
        for command in Tool.commands {
            #expect((["`" + command.name] + command.allOptions.map(\.flag)).filter { !reference.contains($0) } == [])
        }
    }

    @Test func theArchitectureNamesEveryModuleAndOnlyTypesThatExist() throws {
        let sources = try FolderWalk.files(
            under: projectRoot + "/Sources", entering: { _, _ in true }, named: { _ in true })
        let modules = Set(sources.map { path in String(path.split(separator: "/")[0]) })
        let words = try Set(sources.flatMap { path in try text("Sources/" + path).words })
        let quoted = try text("docs/architecture.md").split(separator: "`").map(String.init)
        #expect(modules.subtracting(quoted) == [])
        let types = quoted.filter { $0.words == [$0] && $0.first?.isUppercase == true && !$0.hasSuffix("Tests") }
        #expect(Set(types).subtracting(words).subtracting(modules) == [])
    }

    @Test func everyPublicNameIsInTheManual() throws {
        let manual = try Self.pages.filter { $0 != "docs/architecture.md" }.map(text).joined()
        let sources = try FolderWalk.files(
            under: projectRoot + "/Sources", entering: { _, _ in true }, named: { $0.hasSuffix(".swift") })
        let declaration = /public (?:\w+\(set\) |static |mutating |final )*(?:var|let|func|struct|enum|class) (\w+)/
        let lines = try sources.flatMap { try text("Sources/" + $0).lines }.filter { $0.trimmed.hasPrefix("public ") }
        let names = Set(lines.compactMap { $0.firstMatch(of: declaration).map { String($0.1) } })
        let conformances: Set = ["description", "encode"]
        #expect(names.contains("CommentTree"))
        #expect(names.subtracting(manual.words).subtracting(conformances) == [])
    }

    @Test func theManualShowsTheDeadLineAsItIsPrinted() async throws {
        let result = try await Sandbox(["scrape.py": #require(blocks("python", in: "docs/tutorial.md").first)]).run(
            "scan")
        #expect(try result.output.contains(#require(blocks("text", in: "docs/scan.md").first)), "\(result)")
    }

    @Test(.needsNamespaces) func theManualShowsARunAsItIsPrinted() async throws {
        let script = try #require(blocks("python", in: "docs/tutorial.md").first)
        let sandbox = try Sandbox(["scrape.py": script.replacing("a.storylink", with: ".titleline > a")])
        let result = await sandbox.offline("PATH=/usr/bin:$PATH hncontract run -- python3 scrape.py")
        #expect(try result.output.contains(#require(blocks("text", in: "docs/run.md").first)), "\(result)")
    }

    @Test func theREADMEShowsTheBreakAsItIsPrinted() async throws {
        let sandbox = try await Sandbox.recording("news")
        try sandbox.write(
            "before.html", sample("news").changing(#"(<a href="user\?id=\w+")"#, to: #"$1 class="hnuser""#))
        try sandbox.write("news.html", sample("news"))
        try sandbox.write(
            "hncontract.json",
            selectors("stories", row: "tr.athing", "author: {select: 'a.hnuser'}").changing("\"app", to: "\"ios-app"))
        let result = await sandbox.run("check", "--baseline", "before.html", "news.html")
        #expect(try result.output.contains(#require(blocks("text", in: "README.md").last)), "\(result)")
    }

    @Test func theSwiftExamplesAreTheCodeBelow() throws {
        let own = try Files.text(#filePath).filter { !$0.isWhitespace }
        for block in try Self.pages.flatMap({ try blocks("swift", in: $0) }) {
            #expect(own.contains(block.filter { !$0.isWhitespace }), "\(block)")
        }
    }

    @Test func checkingFromATest() throws {
        let config = projectRoot + "/hncontract.json"
        let report = try Checker(configFile: config).checkFixtures()
        #expect(report.verdict == .passed, "\(report)")
    }

    @Test func checkingBoundariesFromATest() throws {
        try Boundaries(root: projectRoot).check().recordIssues()
    }

    struct Post: Encodable {
        let id: Int
        let title: String?
        let by: String?

        static func all(in html: String) throws -> [Post] {
            try PageParser.parse(html).stories.map { Post(id: $0.id, title: $0.title, by: $0.author) }
        }
    }

    @Test func checkingAClosure() throws {
        let scraper = ClosureScraper("app", kinds: [.stories], fields: ["author": "by"]) { try Post.all(in: $0) }
        let checker = try Checker(scrapers: [scraper])
        try checker.check(SamplePage.all()).recordIssues()
    }

    /// A parser as an app has one: it selects with CSS, and throws if it is given no page.
    struct Story: Encodable {
        let id: Int
        let title: String
        let points: Int?

        static func all(in html: String) throws -> [Story] {
            let page = try Document(Array(html.utf8))
            func texts(_ selector: String) throws -> [String] {
                page.nodes(matching: try CSSSelector(selector)).map { page.text(of: $0) }
            }
            guard try !texts("#hnmain").isEmpty else { throw CancellationError() }
            return try page.nodes(matching: CSSSelector("tr.submission")).map { row in
                let id = page.attribute(.id, of: row) ?? ""
                let points = try texts("#score_\(id)").first.flatMap { Int($0.prefix(while: \.isNumber)) }
                return Story(id: Int(id) ?? 0, title: try texts("[id='\(id)'] .titleline > a")[0], points: points)
            }
        }
    }

    let scraper = ClosureScraper("app", kinds: [.stories], fields: ["id": "id", "title": "title", "score": "points"]) {
        html in try Story.all(in: html)
    }.strict

    @Test func readsHackerNews() throws { try scraper.checkProject().recordIssues() }

    struct Remark {
        static func all(in html: String) throws -> [Int] { try PageParser.parse(html).comments.map(\.depth) }
    }

    struct Discussion {
        let roots: [Int]

        init(_ depths: [Int]) { roots = depths.indices.filter { depths[$0] == 0 } }
    }

    /// Only compiled, since its verdict rests on timing.
    func budgetingATree() throws {
        try TreeBudget().check(parsing: Remark.all(in:)) { remarks in Discussion(remarks) }.recordIssues()
    }

    @Test func theWalkThroughForASwiftParser() async throws {
        let sandbox = try Sandbox()
        let (snapshots, base) = (sandbox["Snapshots"], sandbox["base.json"])
        #expect(try scraper.checkSnapshots(of: SamplePage.all(), in: snapshots).verdict == .failed)
        // Writing is refused in CI.
        if TestVariable.ci.value == nil {
            let update = true
            try scraper.check(SamplePage.all()).recordIssues()
            try scraper.checkSnapshots(of: SamplePage.all(), in: snapshots, update: update).recordIssues()
        }

        let page = try SamplePage.named("news").html
        let budgets: [Budget] = [.ceiling("parse", of: .timing { try Story.all(in: page) }, atMost: nil)]
        let bench = Bench(samples: 3, judgesDebugBuilds: true)
        try bench.run(budgets).saveMeasurements(to: base)
        let report = try bench.comparing(with: base, slowdown: 1.5).run(budgets)
        #expect(report.checks.map(\.name) == ["budget parse"] && report.measurements[0].previous != nil)
    }

    @MainActor final class Feed {
        func load(_ html: String, status: Int) async throws -> [Story] {
            guard status == 200 else { throw CancellationError() }
            return try Story.all(in: html)
        }
    }

    @MainActor @Test func checkingAnAsyncParser() async throws {
        let scraper = AsyncScraper("app", kinds: [.stories], fields: ["title": "title"]) { reply in
            try await Feed().load(reply.html, status: reply.status)
        }
        try await scraper.strict.checkProject().recordIssues()
    }

    @Test func parsingInAnApp() throws {
        let html = sample("item-poll")
        let page = try PageParser.parse(html)
        var tree = CommentTree(page.comments)
        tree.collapseAll()
        let shown = tree.visibleRows.map { tree.comments[$0] }
        #expect(shown == page.comments.filter { $0.depth == 0 })
    }

    @Test(.enabled(if: Platform.isDebugBuild)) func budgetingOwnCode() throws {
        let (small, large) = (Array(0..<10), Array(0..<100))
        let report = try Bench().run([
            .growth("sort", from: .timing { small.sorted() }, to: .timing { large.sorted() }, atMost: 15)
        ])
        #expect(report.verdict == .inconclusive)
    }
}
