import HNCProjects

/// The rules that `init` wrote in earlier releases, each of which lists the modules that one imported. Those releases
/// knew no C targets, and the first took folders for the targets of Xcode and Tuist. An import that they could not
/// see is missing from the list, and is no violation.
struct EarlierStarterRules {
    private let project: Project
    /// What each module or folder may import.
    private var lists: [String: Set<String>] = [:]
    /// The names under which a module was unknown to them.
    private var unseen: Set<String> = []

    init(_ rules: [BoundaryRule], in project: Project) {
        self.project = project
        for rule in rules where rule.isFromEarlierInit {
            lists[rule.from.names[0]] = Set(rule.kind.references.flatMap(\.names))
        }
        guard !lists.isEmpty else { return }
        for (id, files) in Dictionary(grouping: project.files, by: \.module) {
            guard let id, case let module = project.modules[id], lists[module.name] == nil else { continue }
            let folders = Set(files.compactMap(\.guess?.name))
            let wasFolder =
                folders.isDisjoint(with: module.importNames) && folders.contains { name in lists[name] != nil }
            if wasFolder || !project.swiftModules.contains(id) { unseen.formUnion(module.importNames) }
        }
    }

    func couldNotSee(_ violation: Violation, of rule: BoundaryRule) -> Bool {
        guard rule.isFromEarlierInit, let edge = violation.edge, case let file = project.files[edge.file] else {
            return false
        }
        // For what arrives through `@_exported`, the subject starts with that module.
        let imported = [edge.statement.module, String(violation.subject.prefix { sign in sign != " " })]
        if !file.source.isSwift || imported.contains(where: unseen.contains) { return true }
        guard let folder = file.guess?.name, let list = lists[folder] else { return false }
        if folder == rule.from.names[0] { return imported.contains(folder) }
        // The file was judged by its folder's rule.
        return list.isSuperset(of: imported) || !project.modules.contains { module in module.name == folder }
    }
}
