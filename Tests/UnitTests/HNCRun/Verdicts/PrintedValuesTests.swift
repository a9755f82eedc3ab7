import HNCSupport
import HNMarkup
import Testing

@testable import HNCRun

struct PrintedValuesTests {
    func values(in text: String) -> [JSON] { PrintedValues.all(in: Array(text.utf8)).map(\.value) }

    @Test(arguments: [
        #"{"title": "it's \u201cé\ud83e\udd86", "score": 5, "by": null}"#,
        #"[INFO] (1 of 2) got {'title': "it's “\xe9\U0001f986", 'score': 5, 'by': None} today"#,
        "{'by': None,\n 'score': 5,\n 'title': (\"it's \"\n   '“é🦆')}",
        "{\n  title: \"it's \" +\n    '“é🦆',\n  score: 5,\n  by: undefined\n}",
        #"{:title=>"it's “é🦆", :score=>5, :by=>nil}"#, #"Story(title="it's “é🦆", score=5, by=None)"#,
        #"[{"title": "it's “é🦆", "score": 5, "by": null}, {"title": "cut"#,
    ])
    func oneRowIsReadAsEachLanguagePrintsIt(text: String) {
        #expect(values(in: text) == [["title": "it's “é🦆", "score": JSON(5), "by": .null]])
    }

    @Test func aCallOrABareTimeIsKeptAsText() {
        #expect(
            values(in: "{'a': datetime.timedelta(seconds=5), b: 2026-11-10T01:02:03.000Z}")
                == [["a": "datetime.timedelta(seconds=5)", "b": "2026-11-10T01:02:03.000Z"]])
    }

    @Test func twoLinesThatRanTogetherAreTwoValues() { #expect(values(in: #"{"a":1}{"a":2}"#).count == 2) }

    @Test func anyBytesAreReadWithoutATrap() {
        var random = SeededRandom(seed: 35)
        let signs = Array(#"{}[]()"'`\,:=>+ ux0aB"#.utf8) + [10]
        for _ in 0..<3000 {
            let bytes = (0..<random.roll(0...24)).map { _ in random.pick(signs) }
            let ranges = (PrintedValues.all(in: bytes) + CSVTables(in: bytes, isTable: true).found).map(\.range)
            #expect(ranges.allSatisfy { $0.upperBound <= bytes.count }, "\(String(decoding: bytes, as: UTF8.self))")
        }
    }

    @Test(arguments: [",", ";", "\t"]) func aTableStartsAtItsHeader(delimiter: String) {
        let text = "Fetching, please wait\nTitle|Points\r\n\"a \"\"b\"\"\nc\"|5\r\nDone\n".replacing(
            "|", with: delimiter)
        #expect(
            CSVTables(in: Array(text.utf8), isTable: false).found.map(\.value) == [
                .null, ["Title": "a \"b\"\nc", "Points": "5"],
            ])
    }
}
