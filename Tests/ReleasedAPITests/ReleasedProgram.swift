import Budgets
import Checks
import Foundation
import HNContractTesting
import HNParser
import HTMLDocument
import Testing

/// A program written against the second release, which sees only what is public. It never changes: a later release
/// adds a file of its own.
struct ReleasedProgram {
    static let project = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/../Release2"
    static let scraper = Checks.ClosureScraper(
        "own", kinds: [.stories], routes: ["news"],
        skips: [.job, .selfPost, .undiscussed, .reply, .dead, .flagged, .deleted], isSubset: false, fields: nil
    ) { html in try PageParser.parse(html).stories.map { story in Story(id: story.id, title: story.title) } }

    @Test func checksAScraper() throws {
        let checker = try Checker(configFile: Self.project + "/hncontract.json", scrapers: [Self.scraper])
        let pages: [HNContractTesting.SamplePage] = try SamplePage.all(markup: "2026-11-10")
        let report: Report = try checker.check(pages)
        report.recordIssues()
        #expect(report.comparisons.first?.subject.hasPrefix("scraper") == true)
        #expect(report.comparisons.flatMap(\.counts).contains { count in count.field == "title" && count.rows >= 30 })
        #expect(report.checks.allSatisfy { check in check.verdict == .passed && !check.comparisons.isEmpty })
        let news = try SamplePage.named("news")
        #expect([news.name, news.route, news.description] == ["news", "news", "news"])
        _ = [checker.rehearse(on:), checker.rehearse(paths:)] as [Any]
    }

    @Test func readsAReport() throws {
        let checker = try Checker(configFile: Self.project + "/hncontract.json")
        let kinds = Checks.CheckKind.allCases.map { kind in
            switch kind {
            case .goldens, .snapshots, .invariants, .drift, .scrapers: kind.rawValue
            }
        }
        #expect(kinds.count == 5)
        #expect(try checker.checkFixtures(only: [.invariants]).verdict.exitCode == 0)
        #expect(try checker.check(paths: [Self.project + "/Fixtures"], baseline: [], only: [.drift]).verdict == .passed)

        let html = try SamplePage.named("news").html.replacingOccurrences(of: "\"score\"", with: "\"points\"")
        let report = try checker.check(html: Array(html.utf8), named: "news", only: [.drift])
        let finding: Finding = try #require(report.findings.first)
        #expect(
            [finding.rule, finding.file, finding.suggestion, finding.diff] == ["drift.lost", "news", ".points", nil])
        #expect(finding.severity == .error && finding.line == nil && finding.column == nil && finding.alsoIn == [])
        #expect(finding.details.contains { detail in detail.label == "try" && detail.text == ".points" })
        #expect(report.description.contains(finding.message) && report.summary == "Checked 1 page.")
        #expect(String(decoding: try JSONEncoder().encode(report), as: UTF8.self).contains(#""rule":"drift.lost""#))
        switch report.verdict {
        case .failed: break
        case .passed, .inconclusive: Issue.record("a renamed class is a break")
        }
    }

    @Test func getsThePublicErrors() throws {
        #expect(throws: Checks.CheckerError.self) {
            try Boundaries(root: Self.project, configFile: nil, preset: "clean", evaluatingManifests: false)
                .check(paths: [], baselineFile: nil)
        }
        do {
            _ = try PageParser.parse([0xFF, 0xFE, 0x3C, 0])
            Issue.record("UTF-16 is refused")
        } catch {
            switch error {
            case .refused(let cause): #expect(cause.description == error.description)
            case .unknownPage: Issue.record("UTF-16 is refused")
            }
        }
        #expect { try CSSSelector("a >") } throws: { error in
            (error as? SelectorError).map { error in error.column == 4 && !error.reason.isEmpty } == true
        }
    }

    @Test func buildsAndCodesTheModel() throws {
        let text = RichText([.paragraph([RichText.Span("a", isItalic: true, link: nil, shortLabel: nil)]), .code("b")])
        let vote = Vote(state: .notVoted, up: "vote", down: nil, undo: nil)
        let status = Status(isFlagged: true, isDead: false, isDeleted: false, isDupe: false)
        let story = Story(
            id: 1, rank: 1, title: "t", url: "u", site: "s", score: 2, author: "a", time: 3, age: "now",
            commentCount: 2,
            text: text, vote: vote, status: status, isJob: false, isByNewUser: false)
        let top = HNModel.Comment(
            id: 2, depth: 0, parent: nil, parentLink: nil, storyID: 1, author: "a", time: 3, age: "now",
            text: RichText(plain: "c"), fade: 0, vote: vote, status: Status(), isCollapsed: false, isByNewUser: false)
        let page = Page(
            kind: .item, route: "item", stories: [], story: story, comment: nil,
            pollOptions: [PollOption(id: 4, text: "o", score: 1, vote: nil)],
            comments: [top, HNModel.Comment(id: 3, depth: 1, parent: 2)],
            user: User(name: "a", karma: 1, created: 2, about: text, isNew: false), error: nil, nextPage: "more",
            signedInAs: "a", problems: [Problem(id: 1, field: "f", message: "m")])
        #expect(try JSONDecoder().decode(Page.self, from: JSONEncoder().encode(page)) == page)
        #expect(page.hasMore && !top.isRemoved && text.blocks.count == 2 && page.story?.text?.plain == text.plain)

        var tree = CommentTree(page.comments)
        #expect([tree.roots, tree.children(of: 0)] == [[0], [1]])
        #expect(tree.parent(of: 1) == 0 && tree.descendantCount(of: 0) == 1 && tree.comments == page.comments)
        tree.collapse(0)
        #expect(tree.isCollapsed(0) && tree.visibleRows == [0])
        tree.expand(0)
        tree.collapseAll()
        tree.expandAll()
        #expect(tree.visibleRows == [0, 1])
    }

    @Test func selectsElements() throws {
        let document = try Document(Array("<p id=a>b</p>".utf8), impliedTbody: false)
        let element: Element = try #require(document.select(CSSSelector("p")).first)
        #expect([element.name, element.text, element.html, element["id"]] == ["p", "b", #"<p id="a">b</p>"#, "a"])
    }

    @Test func measuresBudgets() throws {
        let (one, two) = (Workload(cost: { 1 }), Workload(cost: { 2 }))
        let budgets: [Budget] = [
            .ratio("ratio", of: two, to: one, atMost: 4), .growth("growth", from: one, to: two, atMost: 4),
            .ceiling("ceiling", of: two, atMost: 4, unit: "MB"),
        ]
        _ = [Workload { 1 }, .elapsed {}]
        let gauges: [Gauge] = try Bench(samples: 5, judgesDebugBuilds: true).run(budgets).measurements
        #expect(gauges.map(\.name) == budgets.map(\.name))
        #expect(gauges.allSatisfy { gauge in gauge.value == 2 && gauge.limit == 4 && gauge.headroom == 0.5 })
        #expect(gauges.allSatisfy { gauge in !gauge.isMinimum && gauge.previous == nil && gauge.spread == 0 })
        #expect(gauges.last?.unit == "MB")
    }
}
