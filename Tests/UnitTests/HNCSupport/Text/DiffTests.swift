import HNCSupport
import HNMarkup
import Testing

struct DiffTests {
    @Test func editsAtBothEndsOfALongTextAreTwoSmallHunks() {
        let old = (0..<20_000).map { number in number % 3 == 0 ? "" : "line \(number)" }
        var new = old
        (new[1], new[19_999]) = ("first", "last")
        let expected = [
            "@@ -1,5 +1,5 @@", " ", "-line 1", "+first", " line 2", " ", " line 4",
            "@@ -19997,4 +19997,4 @@", " line 19996", " line 19997", " ", "-line 19999", "+last",
        ]
        #expect(UnifiedDiff.hunks(old, new) == expected)
    }

    @Test(arguments: 1...30) func applyingTheHunksGivesTheNewText(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let old = (0..<random.roll(0...400)).map { _ in String(random.roll(0...seed * 20)) }
        let new = old.flatMap { line in random.pick([[line], [line], [line], [line], [line], [], ["x", line], ["y"]]) }
        var (result, position) = ([String](), 0)
        for line in UnifiedDiff.hunks(old, new) {
            if line.hasPrefix("@@") {
                let numbers = line.split { character in !character.isNumber }.compactMap { digits in Int(digits) }
                let start = numbers[0] - min(numbers[1], 1)
                result += old[position..<start]
                position = start
            } else {
                if !line.hasPrefix("+") {
                    #expect(old[position] == line.dropFirst())
                    position += 1
                }
                if !line.hasPrefix("-") { result.append(String(line.dropFirst())) }
            }
        }
        #expect(result + old[position...] == new)
    }
}
