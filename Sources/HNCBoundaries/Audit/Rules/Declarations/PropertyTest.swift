import HNCSupport

/// Picks stored properties: those with one of the names in `property`, and those with one of the types in `type`.
struct PropertyTest: Sendable {
    /// A name, or a group of types. In brackets, a collection of such.
    private struct TypePattern: Sendable {
        let isCollection: Bool
        let name: Glob
        let group: String?
    }

    struct Match {
        let file: FileID
        let property: Property
    }

    static let keys = ["property", "type", "injected"]

    private let names: [Glob]
    private let types: [TypePattern]
    private let isInjected: Bool?

    init(_ settings: Settings, names known: ConfigNames) throws {
        names = try settings.filledStrings("property")?.map(Glob.init(name:)) ?? []
        types = try (settings.filledStrings("type") ?? []).map { text in
            let isCollection = text.hasPrefix("[") && text.hasSuffix("]")
            let name = isCollection ? String(text.dropFirst().dropLast()) : text
            let group = try settings.placingErrors(at: "type") { try Selection([name], names: known).groups.first }
            return TypePattern(isCollection: isCollection, name: Glob(name: name), group: group)
        }
        isInjected = try settings.bool("injected")
        guard !names.isEmpty || !types.isEmpty else {
            throw settings.error("it needs the key \"property\" or \"type\"")
        }
    }

    func matches(in scope: RuleScope) throws -> [Match] {
        let index = try scope.project.types()
        var found: [Match] = []
        for file in scope.files {
            for (position, declaration) in index.outlines[file].declarations.enumerated() {
                let place = CodeLocation(file: file, declaration: position)
                guard !declaration.properties.isEmpty, declaration.kind != .protocol, scope.covers(place) else {
                    continue
                }
                // What a nested helper stores is not a property of the type around it.
                guard scope.from.contains(file) || index.declared[file][position].map(scope.from.isInGroup) == true
                else { continue }
                let picked = declaration.properties.filter { property in
                    (isInjected == nil || isInjected == declaration.injected.contains(property.name))
                        && picks(property, at: place, in: index)
                }
                found += picked.map { Match(file: file, property: $0) }
            }
        }
        return found
    }

    private func picks(_ property: Property, at place: CodeLocation, in index: TypeIndex) -> Bool {
        if names.contains(where: { $0.matches(name: property.name) }) { return true }
        guard !types.isEmpty else { return false }
        return property.types.contains { written in
            let type = index.type(named: written, at: place)
            let name = String(written.split(separator: ".").last ?? "")
            return types.contains { pattern in
                guard pattern.isCollection == (property.shape == .collection) else { return false }
                if let group = pattern.group { return type.flatMap { index.groups[group]?[$0] } ?? false }
                if pattern.name.matches(name: name) || pattern.name.matches(name: written) { return true }
                return type.map { index.conforms($0, to: pattern.name) } ?? false
            }
        }
    }
}
