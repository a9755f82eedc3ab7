import Testing

@testable import HNCBoundaries

struct ShortestPathsTests {
    /// A link is the names of its two ends.
    func search(to end: Character?) -> ShortestPaths<Character, String> {
        let links = ["ab", "ac", "bd", "be", "ce", "df", "ea", "fe"]
        func leaving(_ node: Character) -> [String] { links.filter { link in link.first == node } }
        return ShortestPaths(from: leaving("a"), node: \.last, onward: leaving) { link in link.last == end }
    }

    @Test func ofEquallyShortPathsTheEarlierWins() {
        #expect(search(to: "e").arrival == ["ab", "be"])
        #expect(search(to: "a").arrival == ["ab", "be", "ea"])
        #expect(search(to: "z").arrival == nil)
    }

    @Test func withoutAnEndItReachesAllAndStops() {
        #expect(search(to: nil).paths.mapValues(\.length) == ["b": 1, "c": 1, "d": 2, "e": 2, "f": 3, "a": 3])
    }
}
