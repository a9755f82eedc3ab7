import HNCSupport

/// `common-protocol`: the types all conform to one protocol, whatever it is called. That which most of them have is
/// taken to be the one.
struct CommonProtocol: RuleKind {
    static let keys = ["ignore"]

    /// Conforming to these says nothing of a type's role.
    private static let commonplace = [
        "AnyObject", "Any", "NSObject", "NSObjectProtocol", "Sendable", "Equatable", "Hashable", "Identifiable",
        "ObservableObject", "Observable", "Custom*StringConvertible",
    ]

    let readsTypes = true
    private let ignored: [Glob]

    init(_ settings: Settings, names: ConfigNames) throws {
        ignored = (Self.commonplace + (try settings.strings("ignore") ?? [])).map(Glob.init(name:))
    }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        let index = try scope.project.types()
        let types = scope.types(in: index).filter(index.isConcrete)
        guard !types.isEmpty else { return RuleOutcome(skipReason: "its files declare no type") }
        let protocols = types.map { type in
            Set(index.ancestry(of: type).ancestors.filter { isCandidate($0, in: index) }.map(\.name))
        }
        let counts = Dictionary(protocols.joined().map { ($0, 1) }, uniquingKeysWith: +)
        let common = counts.keys.sorted().max { counts[$0, default: 0] < counts[$1, default: 0] }
        let demand = common.map { name in "conform to \(name), as \(counts[name, default: 0]) of \(types.count) do" }
        return RuleOutcome(
            violations: zip(types, protocols).filter { _, own in !(common.map(own.contains) ?? false) }.map { type, _ in
                scope.violation(of: type, in: index, must: demand ?? "conform to a protocol that all of its kind share")
            })
    }

    private func isCandidate(_ ancestor: Ancestry.Ancestor, in index: TypeIndex) -> Bool {
        ancestor.type.map { index[$0].kind == .protocol } ?? true
            && !ignored.contains(where: ancestor.matches)
    }
}
