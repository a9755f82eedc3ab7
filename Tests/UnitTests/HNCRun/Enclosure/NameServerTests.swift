import Testing

@testable import HNCRun

struct NameServerTests {
    static let question: [UInt8] = [0xAB, 0xCD, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 65, 2, 98, 99, 0, 0, 1, 0, 1]

    @Test func answersThatThereIsNoSuchName() {
        let answer = NameServer.answer(to: (Self.question + [0, 0, 41])[...]) { $0 != "a.bc" }
        #expect(answer == [0xAB, 0xCD, 0x81, 0x83, 0, 1, 0, 0, 0, 0, 0, 0] + Self.question.dropFirst(12))
    }

    @Test func aKnownNameHasOurAddressAndNoOtherRecord() throws {
        let answer = try #require(NameServer.answer(to: Self.question[...]) { $0 == "a.bc" })
        #expect(answer[2..<8] == [0x81, 0x80, 0, 1, 0, 1] && answer.suffix(6) == [0, 4, 127, 0, 0, 80])

        let ipv6 = Self.question.dropLast(4) + [0, 28, 0, 1]
        #expect(NameServer.answer(to: ipv6) { _ in true }?[2..<8] == [0x81, 0x80, 0, 1, 0, 0])
    }

    @Test(arguments: question.indices) func aQuestionThatIsCutGetsNoAnswer(length: Int) {
        #expect(NameServer.answer(to: Self.question.prefix(length)) { _ in true } == nil)
    }
}
