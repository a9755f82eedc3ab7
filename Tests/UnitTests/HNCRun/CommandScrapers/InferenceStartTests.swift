import HNCContracts
import HNCSupport
import HNParser
import Testing

@testable import HNCRun
@testable import TestHelpers

struct InferenceStartTests {
    /// Reads what our parser does, but for authors, which it finds only where they have their class.
    struct Reader: Program {
        let starts = Shared(0)
        var readsComments = false
        var crashesOnOnePoint = false
        var commandLine: String? { nil }

        func output(for input: ProgramInput) throws -> JSON {
            starts.update { $0 += 1 }
            let page = try ParsedPage(input.bytes).page
            if crashesOnOnePoint, page.stories.contains(where: { $0.score == 1 }) {
                throw ProgramFailure("exited with code 1", excerpt: "ValueError")
            }
            let hasAuthors = String(decoding: input.bytes, as: UTF8.self).contains("hnuser")
            func row(_ id: Int, _ author: String?, _ title: String?) -> JSON {
                let values: [String: JSON?] = [
                    "id": JSON(id), "by": hasAuthors ? author.map(JSON.string) : nil, "title": title.map(JSON.string),
                ]
                return .object(values.compactMapValues(\.self))
            }
            let comments = readsComments ? page.comments.map { row($0.id, $0.author, nil) } : []
            return .array(page.stories.map { row($0.id, $0.author, $0.title) } + comments)
        }
    }

    @Test func aCrashOnTheFrontPageIsTold() throws {
        let inference = try Inference(Reader(crashesOnOnePoint: true), declaredAs: [:]) { _ in }
        #expect(inference.remarks.contains("On /news it exited with code 1 (ValueError), so `check` will fail."))
    }

    @Test(arguments: [false, true]) func aFieldThatIsLostTodayIsFoundInTwelveStarts(readsComments: Bool) throws {
        let reader = Reader(readsComments: readsComments)
        let inference = try Inference(reader, declaredAs: [:]) { _ in }
        #expect(try JSON.text(inference.entry).contains(#"author" : "by""#))
        #expect(inference.entry["kinds"] == (readsComments ? ["stories", "item", "comments"] : ["stories"]))
        #expect(reader.starts.value <= 12)
    }
}
