import Foundation
import HNCBytes

/// Finds a cycle of modules in a baseline, at whichever of its imports it was reported then.
///
/// `A → B → A` is reported as `B → A → B`, and in another file, once `A` is on a second cycle.
struct BaselineCycles {
    private let keysByCycle: [[String]: [Baseline.Key]]

    init(in baseline: Baseline) {
        let cycles = baseline.counts.keys.filter { $0.subject.contains(literal: NoCycles.arrow) }
        keysByCycle = Dictionary(grouping: cycles, by: Self.modules)
    }

    /// The baseline's key for the same cycle. For any other violation, its own key.
    func key(for violation: Violation, of rule: BoundaryRule) -> Baseline.Key {
        let own = Baseline.Key(violation, of: rule)
        guard !violation.otherSteps.isEmpty, let same = keysByCycle[Self.modules(in: own)], !same.contains(own) else {
            return own
        }
        let known = violation.otherSteps.lazy.compactMap { step in
            same.first { $0.rule == own.rule && $0.file == step.path }
        }
        return known.first ?? own
    }

    /// In the order of the cycle, from the one whose name sorts first.
    private static func modules(in key: Baseline.Key) -> [String] {
        let names = key.subject.components(separatedBy: NoCycles.arrow).dropFirst()
        guard let start = names.indices.min(by: { names[$0] < names[$1] }) else { return [] }
        return Array(names[start...] + names[..<start])
    }
}
