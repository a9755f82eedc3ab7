import HNCSupport

/// `require-modifier`: such a stored property has one of these modifiers, such as `weak`.
struct RequireModifier: RuleKind {
    static let keys = ["modifier"] + PropertyTest.keys

    let readsTypes = true
    private let test: PropertyTest
    private let modifiers: [String]

    init(_ settings: Settings, names: ConfigNames) throws {
        modifiers = try settings.required("modifier", settings.filledStrings)
        test = try PropertyTest(settings, names: names)
    }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        let matches = try test.matches(in: scope)
        guard !matches.isEmpty else { return RuleOutcome(skipReason: "there is no such stored property") }
        let wanted = Set(modifiers.map { modifier in String(modifier.drop { $0 == "@" }) })
        return RuleOutcome(
            violations: matches.filter { wanted.isDisjoint(with: $0.property.modifiers) }.map { match in
                let name = match.property.name
                let message = "the stored property \(name) must be \(modifiers.joined(separator: " or "))"
                return scope.violation(in: match.file, at: match.property.position, message, subject: name)
            })
    }
}

/// `forbid-property`: there is no such stored property.
struct ForbidProperty: RuleKind {
    static let keys = PropertyTest.keys

    let readsTypes = true
    private let test: PropertyTest

    init(_ settings: Settings, names: ConfigNames) throws { test = try PropertyTest(settings, names: names) }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        RuleOutcome(
            violations: try test.matches(in: scope).map { match in
                let name = match.property.name
                return scope.violation(
                    in: match.file, at: match.property.position, "the stored property \(name) is forbidden here",
                    subject: name)
            })
    }
}
