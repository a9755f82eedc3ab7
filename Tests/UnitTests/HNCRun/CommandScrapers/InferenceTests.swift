import HNCSupport
import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import HNCRun
@testable import TestHelpers

struct InferenceTests {
    /// A scraper of lists that runs in this process.
    struct Lister: Program {
        var shape: @Sendable ([JSON]) -> JSON = JSON.array
        let row: @Sendable (Story, _ html: String) -> JSON?
        var commandLine: String? { nil }

        func output(for page: ProgramInput) throws -> JSON {
            let html = String(decoding: page.bytes, as: UTF8.self)
            return shape(try PageParser.parse(html).stories.compactMap { story in row(story, html) })
        }
    }

    func infer(_ row: @escaping @Sendable (Story, String) -> JSON?) throws -> Inference {
        try Inference(Lister(row: row), declaredAs: [:]) { _ in }
    }

    static func text(_ value: String?) -> JSON { value.map(JSON.string) ?? .null }

    @Test func findsEachFieldByItsValuesAndTheSkippedRowsByTheirKind() throws {
        let inference = try infer { story, _ in
            story.isJob ? nil : ["head": Self.text(story.title), "by": ["name": Self.text(story.author)], "own": "x"]
        }
        #expect(inference.entry["fields"] == ["title": "head", "author": "by.name"])
        #expect(inference.entry["skips"] == ["job"])
        #expect(inference.remarks.contains("It prints none of these rows, so the entry skips them: job."))
        #expect(inference.entry["subset"] == nil)
    }

    @Test func aFieldThatIsLostTodayIsLearnedFromAnEarlierMarkup() throws {
        let inference = try infer { story, html in
            ["head": Self.text(story.title), "by": Self.text(html.contains("hnuser") ? story.author : nil)]
        }
        #expect(inference.entry["fields"] == ["title": "head", "author": "by"])
        #expect(inference.remarks.last == "It read more before November 2026 than it does today, so `check` will fail.")
    }

    @Test func aFilterOfItsOwnMakesItASubset() throws {
        let inference = try infer { story, _ in story.id.isMultiple(of: 2) ? ["head": Self.text(story.title)] : nil }
        #expect(inference.entry["subset"] == .bool(true))
        #expect(inference.remarks.contains { $0.hasPrefix("Warning: on /news it drops 1") && $0.contains("subset") })
    }

    @Test func aFewLostRowsAreAFaultAndNoFilter() throws {
        let inference = try infer { story, _ in
            story.score == 1 ? nil : ["id": JSON(story.id), "head": Self.text(story.title)]
        }
        #expect(inference.entry["subset"] == nil)
        // It drops most of /newest, which must be guarded once the fault is mended.
        #expect(inference.entry["routes"] == nil)
        #expect(inference.remarks.contains { $0.hasPrefix("On /news it drops 1 of 30 rows") }, "\(inference.remarks)")
    }

    @Test func aKeyWithAFieldsNameIsMappedThoughItIsMostlyWrong() throws {
        let inference = try infer { story, _ in
            ["head": Self.text(story.title), "points": story.score.map { JSON($0 < 100 ? $0 : $0 / 10) } ?? .null]
        }
        #expect(inference.entry["fields"] == ["title": "head", "score": "points"])
        #expect(inference.remarks.contains { $0.hasPrefix(#"On /news it misreads "score""#) }, "\(inference.remarks)")
    }

    @Test func swappedKeysAreNamed() throws {
        let inference = try infer { story, _ in
            [
                "title": Self.text(story.title), "points": story.commentCount.map { JSON($0) } ?? .null,
                "comments": story.score.map { JSON($0) } ?? .null,
            ]
        }
        #expect(inference.remarks.count { $0.hasPrefix("Warning: ") } == 2)
    }

    func infer(shape: @escaping @Sendable ([JSON]) -> JSON) throws -> Inference {
        let lister = Lister(shape: shape) { story, _ in ["id": JSON(story.id), "title": Self.text(story.title)] }
        return try Inference(lister, declaredAs: [:]) { _ in }
    }

    @Test func storiesInColumnsOrByIDAreRefused() {
        let columns = refusal { try infer(shape: { rows in ["title": .array(rows.compactMap { $0["title"] })] }) }
        let byID = refusal {
            try infer(shape: { rows in .object(Dictionary(rows.map { ($0["id"]?.summary ?? "", $0) }) { $1 }) })
        }
        #expect([columns, byID].allSatisfy { $0.hasPrefix("the command prints stories, but not as rows") })
    }

    @Test func storiesThatArePrintedTwiceAreAFault() throws {
        let inference = try infer(shape: { rows in .array(rows + rows) })
        #expect(inference.entry["kinds"] == ["stories"])
        #expect(inference.remarks.contains { $0.hasPrefix("On /news it adds 30 rows") }, "\(inference.remarks)")
    }

    @Test func aFilterThatKeepsNothingAndGroupsOfStoriesAreToldAsSuch() {
        #expect(refusal { try infer { _, _ in nil } }.contains("If its filter keeps none of our invented rows"))
        let grouped = refusal { try infer(shape: { rows in .array(rows.map { ["site": "a", "all": [$0]] }) }) }
        #expect(grouped.hasPrefix("the command prints stories, but not as rows"))
    }

    struct ThreadReader: Program {
        var commandLine: String? { nil }

        func output(for input: ProgramInput) throws -> JSON {
            let page = try ParsedPage(input.bytes).page
            let story = page.story ?? page.stories.first
            let comments = page.comments.map { ["id": JSON($0.id), "by": text($0.author)] as JSON }
            return [
                "title": text(story?.title), "link": text(story?.url), "points": JSON(7), "comments": .array(comments),
            ]
        }
    }

    @Test func aReaderOfThreadsIsNoFilterOfListsAndItsWrongKeyIsNamed() throws {
        let inference = try Inference(ThreadReader(), declaredAs: [:]) { _ in }
        #expect(inference.entry["kinds"]?.array?.contains("stories") == false && inference.entry["subset"] == nil)
        #expect(
            inference.remarks.contains { $0.hasPrefix(#"Left out what matches no field: "points"."#) },
            "\(inference.remarks)")
    }

    @Test func outputWithoutOurValuesIsRefused() {
        #expect(refusal { try infer { _, _ in ["own": "x"] } }.hasPrefix("the command printed no value of our pages"))
    }
}
