import Findings
import HNCSupport

/// The names in a user's config that match nothing, as after a folder was renamed. One that leaves a rule with less to
/// check is an error. A preset may name what a tree lacks.
struct StaleNames {
    private static let guessesShown = 5

    let audit: Audit

    private var project: Project { audit.project }

    func findings() throws -> [Finding] {
        try project.layers.indices.flatMap(findings(about:)) + emptyModules()
            + audit.results.filter(\.rule.isUsers).flatMap(findings(about:))
    }

    // MARK: Layers and modules

    private func findings(about id: LayerID) throws -> [Finding] {
        let layer = project.layers[id]
        guard layer.isUsers, !layer.takesByRole else { return [] }
        guard project.fileLayers.contains(id) || project.outsideNames.include(anyOf: layer) else {
            return [try finding(forEmpty: layer)]
        }
        // A layer often gives a name and a pattern for either way of building it, so only exact entries must match.
        let deadFiles = layer.files.filter { glob in !project.files.contains { glob.matches($0.source.parts) } }
        let deadModules = layer.files.isEmpty ? layer.modules.filter { !matchesModule($0) } : []
        let dead =
            deadFiles.map { (key: "files", name: $0.description) }
            + deadModules.map { (key: "modules", name: $0.description) }
        return try dead.filter { !$0.name.hasPrefix("*") }.map { key, name in
            let message = "the layer \"\(layer.name)\" names \"\(name)\", which matches nothing here"
            return try finding(.layersUnmatched, message, key: key, replacing: name)
        }
    }

    private func finding(forEmpty layer: Layer) throws -> Finding {
        let message = "the layer \"\(layer.name)\" has no file"
        let takers = project.files.indices.lazy.filter { layer.holds(project.files[$0].source.parts) }
            .compactMap { project.fileLayers[$0] }
        guard let taker = takers.first.map({ project.layers[$0] }) else {
            let dead = (layer.files + layer.modules).first?.description ?? layer.name
            return try finding(
                .layersUnmatched, message, key: layer.files.isEmpty ? "modules" : "files", replacing: dead)
        }
        var finding = Finding(
            .layersUnmatched, .error, "\(message), since the layer \"\(taker.name)\" takes them first")
        finding.add("next", "give \"\(taker.name)\" only \"files\", and put it after \"\(layer.name)\"")
        return finding
    }

    private func matchesModule(_ glob: Glob) -> Bool {
        project.moduleNames.union(project.guessedNames).contains(where: glob.matches(name:))
            || project.outsideNames.include(glob.description)
    }

    private func emptyModules() throws -> [Finding] {
        try audit.configuredModules.filter { entry in !project.modules.contains { $0.name == entry.name } }.map {
            entry in
            let message = "the module \"\(entry.name)\" of the config has no file"
            return try finding(.rulesName, message, key: entry.name, replacing: entry.files[0].description)
        }
    }

    // MARK: Rules

    private func findings(about result: Audit.Result) throws -> [Finding] {
        let rule = result.rule
        var required = result.scope.from.unmatched.map { (key: "from", name: $0) }
        var harmless = result.scope.except.unmatched
        for selection in rule.kind.references where rule.author != .starter {
            let code = try SelectedCode(selection, in: project)
            for name in code.unmatched {
                let isOfModule = code.selection.moduleNames.contains(name)
                guard !isOfModule || !project.outsideNames.include(name) else { continue }
                // To allow a package that nothing imports any more takes no check away.
                if isOfModule, rule.kind is Allow {
                    if project.spelling(of: name) != nil { harmless.append(name) }
                } else {
                    required.append((rule.kind is OrderedLayers ? "order" : "to", name))
                }
            }
        }
        let errors = try required.filter { !isToldElsewhere($0.name, of: result) }.map { key, name in
            var finding = try finding(.rulesName, message(about: name, in: rule), key: key, replacing: name)
            finding.severity = rule.findingSeverity
            if key != "from", rule.kind.references.contains(where: { $0.moduleNames.contains(name) }) {
                finding.add(
                    "or", "if it is a package's, add to \"boundaries\": \"outside\": \(try JSON.line(listing: [name])),"
                )
            }
            return finding
        }
        // A pattern such as `**/Generated` is there for files that may come.
        return errors
            + harmless.filter { !$0.contains("*") }.map { Finding(.rulesName, .warning, message(about: $0, in: rule)) }
    }

    /// A layer of the user's has its own finding, and so has a rule of theirs that applies to no file.
    private func isToldElsewhere(_ name: String, of result: Audit.Result) -> Bool {
        if result.rule.author == .starter { return false }
        let isIdle = result.scope.files.isEmpty && result.rule.from.names.contains(name)
        return isIdle || project.layers.contains { $0.name == name }
    }

    private func message(about name: String, in rule: BoundaryRule) -> String {
        "the rule \"\(rule.name)\" names \"\(name)\", which matches nothing here"
            + (project.spelling(of: name).map { "; did you mean \"\($0)\"?" } ?? "")
    }

    // MARK: What to write instead

    private func finding(_ id: RuleID, _ message: String, key: String, replacing dead: String) throws -> Finding {
        var finding = Finding(id, .error, message)
        let guesses = project.spelling(of: dead).map { [$0] } ?? successors(of: dead, isPath: key == "files")
        guard let likeliest = guesses.first else {
            finding.add("next", "delete it, or write what has taken its place")
            return finding
        }
        finding.add(
            "next", "delete it, or write what has taken its place, such as \(listed(guesses, first: Self.guessesShown))"
        )
        finding.add("config", "in \(try JSON.text(key, pretty: false)): \(try JSON.text(likeliest, pretty: false))")
        return finding
    }

    /// The folders beside a dead path, or the modules beside a dead name, that the config does not name.
    private func successors(of dead: String, isPath: Bool) -> [String] {
        guard !dead.hasPrefix(TypeGroup.prefix) else { return [] }
        let selections = audit.results.flatMap {
            [$0.rule.from] + ($0.rule.kind is Allow ? [] : $0.rule.kind.references)
        }
        let patterns = project.layers.flatMap { $0.files + $0.modules }.map(\.description) + selections.flatMap(\.names)
        let namedInConfig = Set(patterns.flatMap { $0.split(separator: "/") }.map(String.init))
        let files = project.files.indices.filter { !project.isTest($0) }
        guard isPath || dead.contains("/") else {
            return Set(files.compactMap(project.module).map(\.name)).subtracting(namedInConfig).sorted()
        }
        let fixedStart = dead.split(separator: "/").prefix { !$0.contains("*") }.joined(separator: "/")
        let home = Paths.upwards(from: fixedStart).first(where: project.tree.isPopulated) ?? ""
        let layout = home.isEmpty ? FolderLayout(of: files, in: project) : FolderLayout(parts: [home + "/_"])
        let folders = Set(
            files.map { project.files[$0].source.folder }.filter { Paths.isInside($0, home) }.map(layout.part))
        return folders.filter { !layout.isDivided($0) && !namedInConfig.contains(Paths.name(of: $0)) }.sorted()
    }
}
