import HNCSupport

/// Tries a program under many changes with few starts. It makes several changes together, and splits only the groups
/// that the program does not survive. Each change that is blamed has been tried alone.
struct GroupedTrials {
    struct Change {
        /// Changes with one subject cannot be made together.
        let subject: String
        /// A guess at the chance that it breaks the program.
        var risk: Double
        /// Those of a subject for which this is true tend to break a program together, or not at all.
        var predictsSiblings = true
    }

    /// Tries the changes with these numbers together. Nil if they cannot be made together.
    typealias Attempt = @Sendable ([Int]) throws -> Trial?

    /// A group tells most if it is about as likely to pass as to fail.
    private static let groupRisk = 0.6
    private static let slightRisk = 0.01
    /// Few, so that later groups are made with what the earlier ones have shown.
    private static let groupsAtOnce = 2
    /// What the members of a failed group share. It is above 1, so that no half of them fits in one group with much else.
    private static let suspectsRisk = 1.1

    private var pending: [Int: Change]
    /// The groups that have failed, and in which no change has yet been found to be at fault.
    private var suspects: [Set<Int>] = []

    private init(_ changes: [Int: Change]) { pending = changes }

    /// How the program fares under each change.
    static func run(_ changes: [Int: Change], by trial: @escaping Attempt) throws -> [Int: Trial] {
        var results = try GroupedTrials(changes).results(by: trial)
        try findHiddenHarm(among: changes, in: &results, by: trial)
        return results
    }

    /// One change can send a program down a fallback that another does not touch. So the likeliest change of each
    /// harmless subject is tried again, and at least once without each of the others.
    private static func findHiddenHarm(
        among changes: [Int: Change], in results: inout [Int: Trial], by trial: @escaping Attempt
    ) throws {
        func survives(_ number: Int) -> Bool { results[number]?.outcome == .survives }
        let ranked = changes.filter(\.value.predictsSiblings).sorted(by: isRiskier)
        let subjects = Dictionary(grouping: ranked, by: \.value.subject).values.map { $0.map(\.key) }
        let harmless = subjects.filter { $0.allSatisfy(survives) }
        for group in groups(separating: harmless.map { $0[0] }.sorted()) {
            var again: [Int: Change] = [:]
            for number in group where survives(number) {
                again[number] = Change(subject: "\(number)", risk: slightRisk)
            }
            for (number, result) in try GroupedTrials(again).results(by: trial) { results[number] = result }
        }
        let siblings = harmless.filter { !survives($0[0]) }.flatMap { $0.dropFirst() }
        for (number, result) in try runSingly(siblings, by: trial) { results[number] = result }
    }

    private static func isRiskier(_ left: (key: Int, value: Change), than right: (key: Int, value: Change)) -> Bool {
        (-left.value.risk, left.key) < (-right.value.risk, right.key)
    }

    static func runSingly(_ numbers: [Int], by trial: @escaping Attempt) throws -> [Int: Trial] {
        let results = try Parallel.map(numbers) { try trial([$0]) }
        return Dictionary(uniqueKeysWithValues: zip(numbers, results)).compactMapValues(\.self)
    }

    /// As few groups as it takes for each number to be in one without any given other. Each number joins half of the
    /// groups, and no two join the same half.
    static func groups(separating numbers: [Int]) -> [[Int]] {
        guard numbers.count > 1 else { return [] }
        func halves(of count: Int) -> [Int] { (0..<1 << count).filter { $0.nonzeroBitCount == count / 2 } }
        var count = 2
        while halves(of: count).count < numbers.count { count += 1 }
        let memberships = zip(numbers, halves(of: count))
        return (0..<count).map { group in
            memberships.filter { _, bits in bits >> group & 1 == 1 }.map { number, _ in number }
        }
    }

    private consuming func results(by trial: @escaping Attempt) throws -> [Int: Trial] {
        var results: [Int: Trial] = [:]
        while !pending.isEmpty {
            let groups = Array(nextGroups().prefix(Self.groupsAtOnce))
            for (group, result) in zip(groups, try Parallel.map(groups, trial)) {
                let survives = result?.outcome == .survives
                guard survives || group.count == 1 else {
                    suspects = suspects.filter { !$0.isSuperset(of: group) } + [Set(group)]
                    continue
                }
                for number in group {
                    results[number] = result
                    settle(number, survives: survives)
                }
            }
        }
        return results
    }

    /// One change of each subject, so that the others can learn from it.
    private func nextGroups() -> [[Int]] {
        var subjects: Set<String> = []
        let due = weighted.sorted(by: Self.isRiskier)
            .filter { _, change in subjects.insert(change.subject).inserted }
        var groups: [(members: [Int], risk: Double)] = []
        for (number, change) in due {
            if let roomy = groups.firstIndex(where: { $0.risk + change.risk <= Self.groupRisk }) {
                groups[roomy] = (groups[roomy].members + [number], groups[roomy].risk + change.risk)
            } else {
                groups.append(([number], change.risk))
            }
        }
        return groups.map { $0.members.sorted() }
    }

    /// One of each suspect group is to blame, so together they no longer fit in a group.
    private var weighted: [Int: Change] {
        var changes = pending
        for group in suspects {
            let total = group.compactMap { pending[$0]?.risk }.reduce(0, +)
            for number in group {
                let share = (pending[number]?.risk ?? 0) * Self.suspectsRisk / total
                if share > changes[number]?.risk ?? 0 { changes[number]?.risk = share }
            }
        }
        return changes
    }

    private mutating func settle(_ number: Int, survives: Bool) {
        suspects = suspects.filter { survives || !$0.contains(number) }.map { group in
            group.subtracting([number])
        }
        .filter { !$0.isEmpty }
        guard let change = pending.removeValue(forKey: number), change.predictsSiblings else { return }
        for (other, sibling) in pending where sibling.subject == change.subject && sibling.predictsSiblings {
            pending[other]?.risk = survives ? Self.slightRisk : 1
        }
    }
}
