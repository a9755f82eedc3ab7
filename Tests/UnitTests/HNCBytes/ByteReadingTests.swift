import HNCBytes
import Testing

struct ByteReadingTests {
    // The published vectors of FNV-1a. Stored fingerprints rest on them.
    @Test(
        arguments: [
            ("", 0xCBF2_9CE4_8422_2325), ("a", 0xAF63_DC4C_8601_EC8C), ("foobar", 0x8594_4171_F739_67E8),
        ] as [(String, UInt64)])
    func theHashIsFNV1a(text: String, hash: UInt64) {
        #expect(UInt64(hashing: text.utf8) == hash)
    }

    @Test func onlyASCIIHasSpacesDigitsAndLetters() {
        func members(_ test: (UInt8) -> Bool) -> [UInt8] { (0...255).filter(test) }
        #expect(members(\.isSpace) == [9, 10, 11, 12, 13, 32])
        #expect(members(\.isDigit) == Array("0123456789".utf8))
        #expect(members(\.isLetter) == Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz".utf8))
    }

    @Test(arguments: [
        ("007", 7), ("999999999999999999", 999_999_999_999_999_999), ("9999999999999999999", nil), ("", nil),
        ("-1", nil), ("1 ", nil),
    ])
    func aNumberIsAllDigitsAndNeverOverflows(text: String, number: Int?) {
        #expect(text.withBytes(\.integer) == number)
    }

    @Test(arguments: [(0, 0), (1, 3), (4, nil), (99, nil)])
    func aSearchCountsFromTheStartOfTheArray(start: Int, offset: Int?) {
        #expect(Array("ab ab".utf8).offset(of: Array("ab".utf8), from: start) == offset)
    }

    @Test func lookingBackStopsAtItsLimit() {
        let bytes = Array("a 12345".utf8)
        #expect(bytes.start(before: 7, while: \.isDigit) == 2)
        #expect(bytes.start(before: 7, limit: 3, while: \.isDigit) == 4)
    }
}
