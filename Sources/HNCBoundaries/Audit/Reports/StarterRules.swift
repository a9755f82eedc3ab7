import HNCSupport

/// Rules by which every module may import what it imports today, and each folder of an app use what it uses today.
package struct StarterRules {
    /// One JSON object each, by name and in order.
    package private(set) var rules: [(name: String, text: String)] = []
    /// What they do not guard.
    package private(set) var leftOut = ["tests", "system frameworks without UI, such as CoreData"]
    /// The modules whose folders have lists.
    package let dividedModules: [String]

    /// - Parameters:
    ///   - audit: One with the general rules.
    ///   - earlier: The rules that these replace. What the user has chosen in them is kept.
    /// - Throws: If a file cannot be read, or a name cannot be written as JSON.
    package init(_ audit: Audit, replacing earlier: [JSON] = []) throws {
        let project = audit.project
        let imports = Self.imports(in: project)
        for (module, imported) in imports.sorted(by: { $0.key < $1.key }) {
            rules.append((Self.name(ofRuleFor: module), try Self.rule(for: module, importing: imported)))
        }
        let folders = StarterFolders(in: project, replacing: earlier.first { $0["kind"]?.string == FolderLists.name })
        dividedModules = folders.modules
        if !dividedModules.isEmpty { rules.append((FolderLists.name, try folders.rule())) }
        if dividedModules.count < imports.count {
            leftOut.append("the folders inside \(dividedModules.isEmpty ? "a module" : "the other modules")")
        }
        for result in audit.results {
            let name = result.rule.name
            let isInForce = earlier.contains { $0["name"]?.string == name }
            guard isInForce || result.outcome.skipReason == nil else { continue }
            if !isInForce, let gap = result.outcome.unjudged.first {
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
        guard let keys = rule.object?.keys, Set(keys).isSubset(of: ["name", "kind", "from", "to", "among", "uses"])
        else {
            return false
        }
        if rule["kind"] == "allow" { return rule["name"]?.string == rule["from"]?.string.map(name(ofRuleFor:)) }
        if rule["kind"]?.string == FolderLists.name { return rule["name"] == rule["kind"] }
        return keys.count == 2 && rule["name"] == rule["kind"]
            && Architecture.generalRules.contains(rule["kind"]?.string ?? "")
    }

    /// True for a rule about a module or about folders as `init` writes it, even if it has been edited since.
    static func hasShape(_ rule: Settings) throws -> Bool {
        let name = try rule.string("name")
        guard try rule.string("kind") == "allow" else {
            return try name == FolderLists.name && rule.string("kind") == name
        }
        return try rule.string("among") == Allow.Among.allButSystem.rawValue
            && rule.strings("from")?.map(Self.name(ofRuleFor:)) == name.map { [$0] }
    }

    static func rule(for module: String, importing imports: Set<String>) throws -> String {
        let name = try JSON.text(name(ofRuleFor: module), pretty: false)
        let head = "\"name\": \(name), \"kind\": \"allow\", \"from\": \(try JSON.text(module, pretty: false))"
        let list = try JSON.line(listing: imports.sorted())
        return "{ \(head), \"among\": \"\(Allow.Among.allButSystem.rawValue)\", \"to\": \(list) }"
    }

    static func name(ofRuleFor module: String) -> String { "\(module)-imports" }

    /// By the name of each module, what it imports and what that hands on through `@_exported`.
    static func imports(in project: Project) -> [String: Set<String>] {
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
