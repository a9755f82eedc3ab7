import Testing

@testable import HNCRun

struct NameServerTests {
    static let question: [UInt8] = [0xAB, 0xCD, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 65, 2, 98, 99, 0, 0, 1, 0, 1]

    @Test func answersThatThereIsNoSuchName() {
        let refusal = NameServer.refusal(of: (Self.question + [0, 0, 41])[...])
        #expect(refusal?.name == "a.bc")
        #expect(refusal?.answer == [0xAB, 0xCD, 0x81, 0x83, 0, 1, 0, 0, 0, 0, 0, 0] + Self.question.dropFirst(12))
    }

    @Test(arguments: question.indices) func aQuestionThatIsCutGetsNoAnswer(length: Int) {
        #expect(NameServer.refusal(of: Self.question.prefix(length)) == nil)
    }
}
