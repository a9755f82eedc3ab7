import HNCSupport

extension Audit {
    /// Rules that the tree passes today, one JSON object each: every module may import what it imports now.
    package func starterRules() throws -> [String] {
        var imports: [String: Set<String>] = [:]
        for (index, module) in zip(project.modules.indices, project.modules) where !module.isTest {
            let direct = project.edgesByModule[index].compactMap(\.target)
            let exported = direct.flatMap { project.chains(from: $0, exportedOnly: true) }.compactMap(\.edge.target)
            imports[module.name, default: []].formUnion((direct + exported).map { project.modules[$0].name })
        }
        let allowed = try imports.sorted { $0.key < $1.key }.map { module, targets in
            let list = try targets.sorted().map { try JSON.text($0, pretty: false) }.joined(separator: ", ")
            let (name, from) = (try JSON.text("\(module)-imports", pretty: false), try JSON.text(module, pretty: false))
            return "{ \"name\": \(name), \"kind\": \"allow\", \"from\": \(from), \"to\": [\(list)] }"
        }
        return allowed
            + ["no-cycles", "declared-imports"].filter(passes).map { "{ \"name\": \"\($0)\", \"kind\": \"\($0)\" }" }
    }
}
