import HNCSupport

/// `require-types`: each type is so, as in "view models are `@MainActor`".
struct RequireTypes: RuleKind {
    static let keys = TypeTest.keys

    let readsTypes = true
    private let test: TypeTest

    init(_ settings: Settings, names: ConfigNames) throws { test = try TypeTest(demanding: settings, names: names) }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        let index = try scope.project.types()
        let types = scope.types(in: index).filter { scope.from.isInGroup($0) || index.isWritten($0) }
        guard !types.isEmpty else { return RuleOutcome(skipReason: "its files declare no type") }
        return RuleOutcome(
            violations: types.compactMap { type in
                let unmet = test.demands.filter { !$0.isMet(by: type, in: index) }
                guard !unmet.isEmpty else { return nil }
                return scope.violation(of: type, in: index, must: unmet.map(\.description).joined(separator: " and "))
            })
    }
}

/// `forbid-types`: no type is so, as in "no `App` with `@main`".
struct ForbidTypes: RuleKind {
    static let keys = TypeTest.keys

    let readsTypes = true
    private let test: TypeTest

    init(_ settings: Settings, names: ConfigNames) throws { test = try TypeTest(demanding: settings, names: names) }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        let index = try scope.project.types()
        let types = scope.types(in: index)
        guard !types.isEmpty else { return RuleOutcome(skipReason: "its files declare no type") }
        let demand =
            (test.demands.count > 1 ? "not both " : "not ") + test.demands.map(\.description).joined(separator: " and ")
        return RuleOutcome(
            violations: types.filter { test.passes($0, in: index) }.map { type in
                scope.violation(of: type, in: index, must: demand)
            })
    }
}

extension TypeIndex {
    /// True for a type with values that is no macro's work.
    fileprivate func isWritten(_ type: TypeID) -> Bool {
        isConcrete(type) && self[type].name != Declaration.previewName
    }
}
