import HNCSupport

/// Knows the words in which a program tells of its own run: the clock, a duration, or the size of a page.
struct Measurements {
    private static let units = Words.set("ms s sec secs second seconds bytes kb mb chars characters")
    private static let subjects = Words.set("elapsed took duration runtime latency pid memory size length")
    /// How long a start may have lasted.
    private static let minutesBack = 15

    /// The hours and minutes that the clock has shown, as pairs of hashes.
    private let times: Set<[UInt64]>

    init(at now: Int = Platform.unixSeconds) {
        let moments = (-1...Self.minutesBack).map { now - $0 * 60 }
        times = Set(moments.flatMap(ValueSpelling.timesOfDay(at:)).map { Words($0).hashes })
    }

    /// True for a line or a key that is about nothing else.
    static func isAboutRun(_ words: some Sequence<Words.Word>) -> Bool { words.contains { subjects.contains($0.hash) } }

    /// True for such a line, and for one that has a number with such a unit.
    static func areIn(_ words: [Words.Word]) -> Bool {
        isAboutRun(words) || zip(words, words.dropFirst()).contains { $0.isNumber && units.contains($1.hash) }
    }

    /// Without the number that follows a word such as "took". A count may share the line.
    static func withoutNamed(_ words: ArraySlice<Words.Word>) -> [Words.Word] {
        var kept: [Words.Word] = []
        var rest = words
        while let subject = rest.firstIndex(where: { subjects.contains($0.hash) }) {
            kept += rest[..<subject]
            rest = rest[subject...].drop { !$0.isNumber }.drop(while: \.isNumber)
        }
        return kept + rest
    }

    /// Without each time of day that is now, and each number that has such a unit.
    func removed(from words: ArraySlice<Words.Word>) -> [Words.Word] {
        var kept: [Words.Word] = []
        var isInClock = false
        for word in words {
            // A row's own time may be taken for the clock, and must keep the zeros that every row has after its seconds.
            if isInClock, word.isNumber, word.isLabelled || word.length > 0 { continue }
            isInClock = word.isLabelled && kept.last.map { times.contains([$0.hash, word.hash]) } ?? false
            if isInClock {
                kept.removeLast()
            } else if Self.units.contains(word.hash), kept.last?.isNumber ?? false {
                let fraction = kept.removeLast()
                // The whole part of "0.32 s" stands right before its fraction.
                if let whole = kept.last, whole.isNumber,
                    fraction.offset - whole.offset <= max(Int32(whole.length), 1) + 1
                {
                    kept.removeLast()
                }
            } else {
                kept.append(word)
            }
        }
        return kept
    }
}
