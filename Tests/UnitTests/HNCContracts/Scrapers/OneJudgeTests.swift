import Checks
import Findings
import HNCSupport
import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import HNCRun
@testable import TestHelpers

/// Selectors and programs are held to the same rules.
struct OneJudgeTests {
    static let href = "url: {select: '.titleline > a', attribute: 'href'"

    func report(_ config: String, on name: String) throws -> Report {
        let checker = Checker(try Config(JSON(parsing: config.utf8), folder: "/nowhere"))
        return try checker.check(html: sample(name).bytes, only: [.scrapers])
    }

    @Test func aRelativeLinkIsTheSameFindingForSelectorsAndForAClosure() throws {
        let closure = ClosureScraper("app", fields: ["url": "url"]) { html in
            try PageParser.parse(html).stories.map { ["url": $0.url?.replacing(Link.origin + "/", with: "")] }
        }
        let ofClosure = try Checker(configFile: projectRoot + "/hncontract.json", scrapers: [closure.strict])
            .check(html: sample("ask").bytes, only: [.scrapers])
        let ofSelectors = try report(
            selectors("stories", row: "tr.athing", Self.href + "}", extra: "strict: true,"), on: "ask")
        #expect(ofSelectors.errors.map(\.rule) == ["scraper.lossy"])
        #expect(ofSelectors.errorMessages == ofClosure.errorMessages)
        #expect(ofSelectors.errors.first?.suggestion == nil)
    }

    @Test(arguments: [("", Finding.Severity.warning), ("strict: true, allow: [{field: 'url', reason: 'r'}],", .note)])
    func aSelectorsLossFailsOnlyIfItIsStrictAndNotAllowed(extra: String, severity: Finding.Severity) throws {
        let report = try report(selectors("stories", row: "tr.athing", Self.href + "}", extra: extra), on: "ask")
        #expect(report.verdict == .passed && report.findings.map(\.severity) == [severity])
    }

    @Test func codeThatResolvesItsLinksLosesNothing() throws {
        let config = selectors("stories", row: "tr.athing", Self.href + ", as: 'url'}", extra: "strict: true,")
        #expect(try report(config, on: "ask").findings == [])
    }

    @Test(arguments: [("", Verdict.failed), (", as: 'html'", .passed)])
    func anElementsTextLosesWhatItsHTMLKeeps(conversion: String, verdict: Verdict) throws {
        let config = selectors(
            "comments", row: ".comtr", "text: {select: '.commtext'\(conversion)}", extra: "strict: true,")
        let report = try report(config, on: "item-ask")
        #expect(report.verdict == verdict && report.errors.allSatisfy { $0.rule == "scraper.lossy" }, "\(report)")
    }

    @Test func aConversionMakesNoWrongValueRight() throws {
        let config = selectors("comments", row: ".comtr", "text: {select: '.comhead', as: 'html'}")
        #expect(try report(config, on: "item-ask").errors.map(\.rule) == ["scraper.field"])
    }

    @Test func aConversionMustSuitItsField() {
        let config = selectors("stories", row: "tr.athing", "title: {select: 'a', as: 'url'}")
        #expect(refusal { try report(config, on: "news") }.contains(#"title.as: this field is no link"#))
    }

    @Test(arguments: ["", ", as: 'html'"])
    func aSelectorForTextIsToldToTakeTheElement(conversion: String) throws {
        let field = "text: {select: '.commtext ::text', pick: 'all'\(conversion)}"
        let config = selectors("comments", row: ".comtr", field, extra: "strict: true, dialect: 'parsel',")
        let advice = try report(config, on: "item-ask").errors.flatMap(\.details).filter { $0.label == "try" }
        #expect(!advice.isEmpty && advice.allSatisfy { $0.text.hasPrefix("a selector for the element") })
    }

    @Test func aDefaultIsAStandInAndNoValueFromElsewhere() throws {
        let config = selectors("stories", row: "tr.athing", "score: {select: '.score', default: 1}")
        #expect(try report(config, on: "news").verdict == .passed)
    }
}
