import Foundation
import HNCSupport
import HNMarkup
import Testing

@testable import TestHelpers

/// The first release read JSON with Foundation, so all that this accepts must keep its value.
struct JSONTests {
    @Test func aWrongValueInAStoredListIsNamedByItsPosition() throws {
        struct Stored: Decodable { let rows: [Int] }
        let sandbox = try Sandbox(["a.json": #"{"version": 1, "rows": [1, "x"]}"#])
        let message = refusal { try JSON.stored(Stored.self, at: sandbox["a.json"], version: 1) }
        #expect(message.hasSuffix(#""rows.1" has a value of the wrong kind"#))
    }

    /// A value as Foundation reads it.
    struct Reference: Decodable {
        let json: JSON

        init(from decoder: any Decoder) throws {
            let value = try decoder.singleValueContainer()
            if value.decodeNil() {
                json = .null
            } else if let plain = (try? .string(value.decode(String.self))) ?? (try? .bool(value.decode(Bool.self)))
                ?? (try? JSON.number(value.decode(Double.self)))
            {
                json = plain
            } else if let items = try? value.decode([Reference].self) {
                json = .array(items.map(\.json))
            } else {
                json = .object(try value.decode([String: Reference].self).mapValues(\.json))
            }
        }
    }

    static let samples = [
        #"{"a": [1, -0.5, 2e3, 1E-2, true, false, null, {}, []], "b": {"a": 12345678901234567890}}"#,
        #"["\"\\\/\b\f\n\r\t", "\u00e9 é \ud83d\ude00", ""]"#, "\u{FEFF} [1,\r\n\t2,]",
        "// a\n{ /* b */ a_1: 'it\\'s \"x\"', $b: [+1, .5, 5., 0x1F], 'c': '\\x41', } // c",
        #"[{"a": 1, "b": 2}, {"a": 3, "b": 4}, {"b": 5, "a": 6}, {"a": 7}]"#,
        "{" + (0..<40).map { "\"k\($0)\": \($0)" }.joined(separator: ",") + "}",
    ]

    func reference(_ bytes: [UInt8], strict: Bool) -> JSON? {
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = !strict
        return try? decoder.decode(Reference.self, from: Data(bytes)).json
    }

    @Test(arguments: samples) func readsWhatFoundationReads(text: String) throws {
        let expected = try #require(reference(Array(text.utf8), strict: false))
        #expect(try JSON(parsing: text.utf8) == expected)
        #expect(try JSON(parsing: JSON.text(expected).utf8, strict: true) == expected)
    }

    @Test func strictIsRFC8259() throws {
        #expect(try JSON(parsing: #"["a\ud83d\u0062"]"#.utf8, strict: true) == ["a\u{FFFD}b"])
        for text in ["[1,]", #"{"a":1,}"#, "[NaN]", "[\u{1}1]"] {
            #expect(throws: (any Error).self) { try JSON(parsing: text.utf8, strict: true) }
        }
    }

    @Test(arguments: [true, false]) func agreesWithFoundationOnDamagedText(strict: Bool) throws {
        var random = SeededRandom(seed: 7)
        // Foundation crashes on some damaged numbers of JSON5.
        let signs = Array(("{}[],:\"'\\/* xu\n\t" + (strict ? "-+.0e" : "")).utf8)
        let texts =
            strict
            ? Array(Self.samples.prefix(2)) : [Self.samples[1], Self.samples[3].changing(#"\[.*\]"#, to: "[true]")]
        var (accepted, onlyByUs) = (0, 0)
        for _ in 0..<3000 {
            var bytes = Array(random.pick(texts).utf8)
            bytes[random.roll(0...bytes.count - 1)] = random.pick(signs)
            let ours = try? JSON(parsing: bytes, strict: strict)
            // Foundation takes a comma before a closing bracket for JSON, and refuses half of a surrogate pair.
            let text = String(decoding: bytes, as: UTF8.self)
            if strict, text.contains(/,\s*[\]}]/) || (try? ours.map { try JSON.text($0) })?.contains("\u{FFFD}") == true
            {
                continue
            }
            if let expected = reference(bytes, strict: strict) {
                accepted += 1
                #expect(ours == expected, "\(String(decoding: bytes, as: UTF8.self))")
            } else if ours != nil {
                onlyByUs += 1
            }
        }
        // Foundation refuses a few valid texts, such as `0e3`.
        #expect(onlyByUs * 10 < accepted)
    }

    @Test(arguments: [
        ("{\"a\": 1, \"a\": 2}", "stands twice"), ("[NaN]", "not valid"), ("[-\t1]", "not valid"),
        ("[1] 2", "not valid"), ("", "not valid"),
        ("['\\d']", "not valid"), ("[1 /* 2", "not valid"), (String(repeating: "[", count: 9000), "512 levels"),
    ])
    func refusesWithACause(text: String, cause: String) {
        #expect(refusal { try JSON(parsing: text.utf8) }.contains(cause))
    }
}
