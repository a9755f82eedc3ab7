import HNCFiles

extension Audit {
    /// Rules that the tree passes today, one JSON object each: every module may import what it imports now.
    package func starterRules() throws -> [String] {
        var imports: [String: Set<String>] = [:]
        for module in Set(project.files.compactMap(\.module)) where !project.modules[module].isTest {
            let direct = project.imports.edges(of: module).compactMap(\.target)
            let reached = direct + direct.flatMap(project.imports.exports)
            imports[project.modules[module].name, default: []].formUnion(
                reached.map { other in project.modules[other].name })
        }
        func quoted(_ text: String) throws -> String { try JSON.text(text, pretty: false) }
        let allowed = try imports.sorted { left, right in left.key < right.key }.map { module, targets in
            let (name, list) = (
                try quoted("\(module)-imports"), try targets.sorted().map(quoted).joined(separator: ", ")
            )
            return "{ \"name\": \(name), \"kind\": \"allow\", \"from\": \(try quoted(module)), \"to\": [\(list)] }"
        }
        let passing = results.map { result in (result.rule.name, result.outcome) }.filter { _, outcome in
            outcome.violations.isEmpty && outcome.unjudged.isEmpty && outcome.skipReason == nil
        }
        return allowed + passing.map { name, _ in "{ \"name\": \"\(name)\", \"kind\": \"\(name)\" }" }
    }
}
