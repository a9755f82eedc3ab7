import HNMarkup
import Testing

@testable import HNCRehearsal

struct GroupedTrialsTests {
    @Test(arguments: 0..<20) func groupsGiveWhatSingleTrialsWould(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let changes = (0..<60).map { _ in
            GroupedTrials.Change(subject: "\(random.roll(0...40))", risk: random.pick([0.02, 0.3, 1]))
        }
        let harmful = Set(changes.indices.filter { _ in random.one(in: 2 + seed) })
        var trials = GroupedTrials(Dictionary(uniqueKeysWithValues: zip(changes.indices, changes)))
        let results = try trials.run { group in
            #expect(Set(group.map { changes[$0].subject }).count == group.count)
            var trial = Trial()
            trial.record(harmful.isDisjoint(with: group) ? .survives : .failsLoudly, "\(group)")
            return trial
        }
        #expect(results.count == changes.count)
        #expect(Set(results.filter { $0.value.outcome != .survives }.keys) == harmful)
        #expect(harmful.allSatisfy { results[$0]?.message == "[\($0)]" })
    }
}
