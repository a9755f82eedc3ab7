import HNMarkup
import Testing

@testable import HNCContracts

struct GroupedTrialsTests {
    @Test(arguments: 0..<20) func groupsGiveWhatSingleTrialsWould(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let changes = (0..<60).map { _ in
            GroupedTrials.Change(subject: "\(random.roll(0...40))", risk: random.pick([0.02, 0.3, 1]))
        }
        let harmful = Set(changes.indices.filter { _ in random.one(in: 2 + seed) })
        let results = try GroupedTrials.run(Dictionary(uniqueKeysWithValues: zip(changes.indices, changes))) { group in
            #expect(Set(group.map { changes[$0].subject }).count == group.count)
            var trial = Trial()
            trial.record(harmful.isDisjoint(with: group) ? .survives : .failsLoudly, "\(group)")
            return trial
        }
        #expect(results.count == changes.count)
        #expect(Set(results.filter { $0.value.outcome != .survives }.keys) == harmful)
        #expect(harmful.allSatisfy { results[$0]?.message == "[\($0)]" })
    }

    @Test(arguments: 0..<20) func aChangeThatAnotherHidesIsFound(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        // Two changes of each subject, as a class is dropped and renamed.
        let changes = (0..<40).map { GroupedTrials.Change(subject: "\($0 / 2)", risk: 0.02) }
        let harmful = random.roll(0...19)
        let hiding = (harmful + random.roll(1...19)) % 20
        let results = try GroupedTrials.run(Dictionary(uniqueKeysWithValues: zip(changes.indices, changes))) { group in
            let subjects = group.map { $0 / 2 }
            var trial = Trial()
            trial.record(subjects.contains(harmful) && !subjects.contains(hiding) ? .silentlyWrong : .survives)
            return trial
        }
        #expect(Set(results.filter { $0.value.outcome != .survives }.keys) == [2 * harmful, 2 * harmful + 1])
    }

    @Test func twentyChangesArePartedBySixGroups() {
        #expect(GroupedTrials.groups(separating: Array(0..<20)).count == 6)
    }
}
