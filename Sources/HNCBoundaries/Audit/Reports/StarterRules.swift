import HNCSupport

/// Rules by which every module may import what it imports today, and nothing more.
package struct StarterRules {
    /// One JSON object each, by name and in order.
    package private(set) var rules: [(name: String, text: String)] = []
    /// What they do not guard.
    package private(set) var leftOut = [
        "tests", "system frameworks without UI, such as CoreData", "layers inside one module (see --preset)",
    ]

    /// - Parameter audit: One with the general rules.
    /// - Throws: If a name cannot be written as JSON.
    package init(_ audit: Audit) throws {
        func quoted(_ text: String) throws -> String { try JSON.text(text, pretty: false) }
        for (module, imports) in Self.imports(in: audit.project).sorted(by: { $0.key < $1.key }) {
            let name = Self.name(ofRuleFor: module)
            let list = try imports.sorted().map(quoted).joined(separator: ", ")
            let head = "\"name\": \(try quoted(name)), \"kind\": \"allow\", \"from\": \(try quoted(module))"
            rules.append((name, "{ \(head), \"among\": \"\(Allow.Among.allButSystem.rawValue)\", \"to\": [\(list)] }"))
        }
        for result in audit.results where result.outcome.skipReason == nil {
            let name = result.rule.name
            if let gap = result.outcome.unjudged.first {
                leftOut.append("\(name), since \(gap.path) could not be read whole")
            } else {
                rules.append((name, "{ \"name\": \"\(name)\", \"kind\": \"\(name)\" }"))
            }
        }
        let unowned = audit.project.files.filter { $0.module == nil }.map(\.path)
        if !unowned.isEmpty { leftOut.append("\(counted(unowned.count, "file")) of no module, such as \(unowned[0])") }
    }

    /// True for a rule of a config that `init` wrote, in this release or an earlier one.
    package static func wrote(_ rule: JSON) -> Bool {
        guard let keys = rule.object?.keys, Set(keys).isSubset(of: ["name", "kind", "from", "to", "among"]) else {
            return false
        }
        if rule["kind"] == "allow" { return rule["name"]?.string == rule["from"]?.string.map(name(ofRuleFor:)) }
        return keys.count == 2 && rule["name"] == rule["kind"]
            && Architecture.generalRules.contains(rule["kind"]?.string ?? "")
    }

    static func name(ofRuleFor module: String) -> String { "\(module)-imports" }

    /// By the name of each module, what it imports and what that hands on through `@_exported`.
    private static func imports(in project: Project) -> [String: Set<String>] {
        var imports: [String: Set<String>] = [:]
        for module in Set(project.files.compactMap(\.module)) where !project.modules[module].isTest {
            let direct = project.imports.edges(of: module)
            let reached = Set(
                direct.compactMap(\.target).flatMap { [$0] + project.imports.exports(of: $0) })
            let edges = direct + reached.flatMap(project.imports.edges).filter(\.statement.isExported)
            imports[project.modules[module].name, default: []].formUnion(
                edges.filter { !$0.isOfSystem }.map { edge in
                    edge.target.map { project.modules[$0].name } ?? edge.statement.module
                })
        }
        return imports
    }
}
