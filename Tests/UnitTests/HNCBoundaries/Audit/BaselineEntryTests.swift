import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct BaselineEntryTests {
    private func key(_ subject: String, in file: String = "a.swift") -> Baseline.Key {
        Baseline.Key(rule: "r", file: file, subject: subject)
    }

    private func read(counts: [Int]) throws -> Baseline {
        let entries = counts.map { count in #"{"rule": "r", "file": "a.swift", "subject": "A", "count": \#(count)}"# }
        let sandbox = try Sandbox(["b.json": #"{"version": 1, "violations": [\#(entries.joined(separator: ","))]}"#])
        return try withExtendedLifetime(sandbox) { try Baseline(file: sandbox["b.json"]) }
    }

    @Test func pruningLowersACountAndNeverRaisesOne() {
        let (fewer, more) = (key("fewer"), key("more"))
        let pruned = Baseline([fewer, fewer, fewer, more]).pruned(to: Baseline([fewer, fewer, more, more]))
        #expect(pruned.counts == [fewer: 2, more: 1])
    }

    @Test func anEntryThatAMergeDoubledAddsUp() throws { #expect(try read(counts: [1, 2]).counts == [key("A"): 3]) }

    @Test(arguments: [0, -1, 1_000_001]) func aCountOutOfRangeIsRefused(count: Int) {
        #expect(refusal { try read(counts: [count]) }.hasSuffix(#"b.json: each "count" must be from 1 to 1000000"#))
    }

    @Test func entriesAreWrittenByFileSoThatDiffsStaySmall() throws {
        let sandbox = try Sandbox()
        let keys = [key("Third", in: "b.swift"), key("Second"), key("Fourth", in: "c.swift"), key("First")]
        try Baseline(keys).write(to: sandbox["b.json"])
        let subjects = try sandbox.read("b.json").matches(of: /First|Second|Third|Fourth/).map(\.output)
        #expect(subjects == ["First", "Second", "Third", "Fourth"])
    }
}
