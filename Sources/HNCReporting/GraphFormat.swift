import Findings
import HNCSupport

package enum GraphFormat: String, CaseIterable {
    case mermaid, dot

    package func render(_ graph: Graph) -> String {
        (self == .mermaid ? Self.mermaid(graph) : Self.dot(graph)).joined(separator: "\n") + "\n"
    }

    private static func mermaid(_ graph: Graph) -> [String] {
        let escapes: [Unicode.Scalar: String] = [
            "\"": "#quot;", "#": "#35;", "<": "#lt;", ">": "#gt;", "`": "#96;", "&": "#amp;",
        ]
        let violations = graph.edges.indices.filter { graph.edges[$0].isViolation }.map(String.init)
        return ["graph TD"] + graph.nodes.enumerated().map { "    m\($0)[\"\($1.printable.escaping(escapes))\"]" }
            + graph.edges.map { "    m\($0.from) -->\($0.isViolation ? "|violation|" : "") m\($0.to)" }
            + (violations.isEmpty
                ? [] : ["    linkStyle \(violations.joined(separator: ",")) stroke:red,stroke-width:2px"])
    }

    private static func dot(_ graph: Graph) -> [String] {
        let nodes = graph.nodes.enumerated().map {
            "    m\($0) [label=\"\($1.printable.escaping(["\"": "\\\"", "\\": "\\\\"]))\"];"
        }
        let edges = graph.edges.map {
            "    m\($0.from) -> m\($0.to)\($0.isViolation ? " [color=red, label=\"violation\"]" : "");"
        }
        return ["digraph modules {", "    node [shape=box];"] + nodes + edges + ["}"]
    }
}
