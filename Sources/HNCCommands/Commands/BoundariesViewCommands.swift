import Checks
import HNCBoundaries
import HNCReporting
import HNCSupport

/// The `boundaries` commands that show a tree, and judge nothing.
extension Command {
    static let boundariesModules = Command(
        name: "boundaries modules", operands: "[ROOT]", operandCount: 0...1,
        summary: "List the modules, and where each came from",
        options: [.evaluateManifests, .format(["text", "json"]), .output]
    ) { call in
        let list = ModuleList(try call.boundaries(root: call.operands.first).project())
        try call.outputs.write(.modules) { format, _ in format == "json" ? try JSON.text(list) : list.text }
        return 0
    }

    static let boundariesWhy = Command(
        name: "boundaries why", operands: "A B [ROOT]", operandCount: 2...3,
        summary: "Show the shortest chain by which A depends on B",
        options: [.preset, .evaluateManifests, .format(["text", "json"]), .output]
    ) { call in
        let tree = try call.boundaries(root: call.operands.dropFirst(2).first)
        let chain = try DependencyChain(
            from: call.operands[0], to: call.operands[1], in: tree.project(), architecture: tree.architecture)
        try call.outputs.write(.chain) { format, _ in format == "json" ? try JSON.text(chain) : chain.text }
        return chain.steps.isEmpty ? 1 : 0
    }

    static let boundariesImports = Command(
        name: "boundaries imports", operands: "PATH…", operandCount: 1...Int.max,
        summary: "List the imports of Swift files",
        options: [.format(["text", "json"]), .output]
    ) { call in
        let found = try Import.all(atPaths: call.operands).flatMap { file, imports in
            imports.map { (file: file, line: $0.line, module: $0.module) }
        }
        try call.outputs.write(.imports) { format, _ in
            guard format == "json" else {
                return found.map { file, line, module in "\(file):\(line): \(module)".printable.loggable + "\n" }
                    .joined()
            }
            return try JSON.text(
                found.map { file, line, module in
                    ["file": JSON.string(file), "line": JSON(line), "module": .string(module)]
                })
        }
        return 0
    }

    static let boundariesGraph = Command(
        name: "boundaries graph", operands: "[ROOT]", operandCount: 0...1,
        summary: "Draw the modules, folders or layers, and the violations",
        options: [
            .preset, modules, inside, layers, around, simplify, .evaluateManifests,
            .format(GraphFormat.allCases.map(\.rawValue)),
            .output,
        ]
    ) { call in
        guard [modules, inside, layers, around].count(where: call.has) <= 1 else {
            throw call.usage("give only one of --modules, --inside, --layers and --around")
        }
        let audit = try call.boundaries(root: call.operands.first).audit()
        let graph =
            if let name = call.value(around) {
                try audit.graph(around: name)
            } else if let name = call.value(inside) {
                try audit.graph(inside: name)
            } else if call.has(layers) {
                try audit.layerGraph()
            } else {
                try call.has(modules) ? audit.moduleGraph : audit.graphWithFolders()
            }
        let shown = call.has(simplify) ? graph.simplified : graph
        try call.outputs.write(.graph) { format, _ in try GraphFormat(named: format, for: "--format").render(shown) }
        return 0
    }

    private static let modules = Option(name: "modules", help: "Draw an app as one box, and not its folders")
    private static let inside = Option(name: "inside", value: "MODULE", help: "Draw only this module's folders")
    private static let layers = Option(name: "layers", help: "Draw the layers in place of the modules")
    private static let simplify = Option(name: "simplify", help: "Leave out the imports that follow from others")
    private static let around = Option(
        name: "around", value: "NAME", help: "Draw only this module or folder and its neighbours")
}
