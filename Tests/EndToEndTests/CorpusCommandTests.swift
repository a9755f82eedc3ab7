import HNCSupport
import Testing

@testable import TestHelpers

@Suite(.needsCorpus) struct CorpusCommandTests {
    @Test(arguments: Array(Corpus.table("../cases/pages.tsv").dropFirst()))
    func aSavedPageGivesItsRightResult(line: [String]) async throws {
        let sandbox = try Sandbox()
        let path = "\(Corpus.shared)/cases/pages/\(line[0]).html"
        let result = await sandbox.run(line[1], path)
        #expect(String(result.code) == line[2], "\(result)")
        let recorded = await sandbox.run("record", path, "--route", "news")
        #expect(result.code != 3 || recorded.code == 3)
        #expect(try !sandbox.contents().values.contains { text in text.contains("oriel_b") })
    }

    @Test func findsExactlyThreeBreaksInFourteenMonthsOfFrontPages() async throws {
        let result = try await Sandbox().shell(
            "tar xf \(Corpus.folder.shellQuoted)/front-pages.tar.xz && hncontract timeline . --format json")
        let findings = try #require(result.json["findings"]?.array, "\(result)")
        func pages(_ severity: JSON) -> [String] {
            findings.filter { $0["severity"] == severity }.map { Paths.stem(of: $0["file"]?.string ?? "") }
        }
        #expect(result.code == 1)
        #expect(pages("error") == ["2024-09-04T2123", "2024-10-23T1900", "2025-06-29T2141"])
        #expect(pages("warning") == [])
        #expect(Set(pages("note")).count <= 20)
        #expect(findings.contains { $0["severity"] == "note" && $0["message"]?.string?.contains("submission") == true })
    }

    @Test(arguments: Corpus.names.filter { $0 < "2019" })
    func failsOnMarkupFromBefore2018(name: String) async throws {
        #expect(try await Sandbox().run("parse", Corpus.path(name)).code == 1)
    }

    @Test func agreesWithTheCompilersParser() async throws {
        let folder = Corpus.shared + "/imports/"
        let result = try await Sandbox().run(
            "boundaries", "imports", folder + "Decoys.swift.txt", folder + "Forms.swift.txt", "--format", "json")
        let found = result.json.array?.map {
            [
                String(($0["file"]?.string ?? "").dropFirst(folder.count)), "\($0["line"]?.integer ?? 0)",
                $0["module"]?.string ?? "",
            ]
        }
        #expect(found == Array(Corpus.table("../imports/expected.tsv").dropFirst()))
    }
}
