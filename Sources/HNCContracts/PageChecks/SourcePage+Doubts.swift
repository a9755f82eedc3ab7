extension SourcePage {
    /// What the invariants and the API say against our reading, whichever checks were chosen.
    package var doubts: Doubts {
        guard let model else { return Doubts() }
        let violations = Invariants().all.flatMap { $0.violations(in: model) }
        var misread = Set(violations.flatMap(\.misreadFields)).union(apiComparison?.disputedFields ?? [])
        // We take a comment's parent from its depth.
        if misread.contains("parent") { misread.insert("depth") }
        return Doubts(unreadFields: Set(violations.flatMap(\.unreadFields)), misreadFields: misread)
    }
}
