import Checks
import HNCSupport
import HNParser
import Testing

@testable import TestHelpers

@Suite(.needsCorpus) struct CorpusParserTests {
    func differences(_ expected: JSON, _ actual: JSON?, at place: String) -> [String] {
        if let fields = expected.object { return fields.flatMap { differences($1, actual?[$0], at: "\(place).\($0)") } }
        if let items = expected.array, let found = actual?.array, items.count == found.count {
            return items.indices.flatMap { differences(items[$0], found[$0], at: "\(place)[\($0)]") }
        }
        func squeezed(_ json: JSON?) -> JSON? {
            json?.string.map { .string(String($0.unicodeScalars.filter { !$0.properties.isWhitespace })) } ?? json
        }
        return squeezed(expected) == squeezed(actual) ? [] : [place]
    }

    @Test(arguments: Corpus.names.filter { $0 >= "2019" })
    func readsWhatIsExpectedAndBreaksNoInvariant(name: String) throws {
        let bytes = try Corpus.bytes(name)
        let expected = try JSON(file: "\(Corpus.folder)/expected/\(name).json")
        #expect(differences(expected, try JSON(encoding: PageParser.parse(bytes)), at: "") == [])
        #expect(
            try checker().check(html: bytes, only: [.invariants]).verdict
                == (name.contains("error") ? .inconclusive : .passed))
    }

    @Test(arguments: ["2026-11-10_news_640e", "2026-11-10_item-ask_cd8e", "2026-11-10_user_1bb6"])
    func aCutPageNeverPasses(name: String) throws {
        let bytes = try Corpus.bytes(name)
        let checker = try checker()
        let frameEnd = try #require(bytes.firstRange(of: "</table></center>".utf8)).lowerBound + "</table".count
        for step in 1...200 {
            #expect(
                try checker.check(html: Array(bytes.prefix(frameEnd * step / 200)), only: [.invariants])
                    .verdict
                    == .inconclusive)
        }
    }
}
