import HNCSupport

/// Rules by which every module may import what it imports today, and each folder of an app use what it uses today.
package struct StarterRules {
    private static let writtenKeys: Set = ["name", "kind", "from", "to", "among", "uses"]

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

    /// True for a rule that `init` wrote, in this release or an earlier one, and may write afresh: the user has added no
    /// key to it.
    package static func wrote(_ rule: JSON) -> Bool {
        guard let keys = rule.object?.keys, Set(keys).isSubset(of: writtenKeys),
            let name = rule["name"]?.string, let kind = rule["kind"]?.string
        else { return false }
        if Architecture.generalRules.contains(kind) { return name == kind && keys.count == 2 }
        return name == starterName(ofKind: kind, from: rule["from"]?.string.map { [$0] } ?? [])
    }

    /// True for a rule about a module or about folders as `init` writes it today, whatever keys it has gained since.
    static func hasShape(_ rule: Settings) throws -> Bool {
        guard let name = try rule.string("name"), let kind = try rule.string("kind") else { return false }
        guard try kind != "allow" || rule.string("among") == Allow.Among.allButSystem.rawValue else { return false }
        return name == starterName(ofKind: kind, from: try rule.strings("from") ?? [])
    }

    /// What `init` calls its rule for one module's imports, or for folders. Nil for any other rule.
    private static func starterName(ofKind kind: String, from: [String]) -> String? {
        if kind == "allow", from.count == 1 { return name(ofRuleFor: from[0]) }
        return kind == FolderLists.name ? kind : nil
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
