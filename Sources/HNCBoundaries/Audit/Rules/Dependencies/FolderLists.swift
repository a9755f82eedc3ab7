import Findings
import HNCSupport

/// `folders`: each folder of a module uses only the folders on its list, and every folder has a list.
struct FolderLists: RuleKind {
    static let name = "folders"
    static let keys = ["uses"]
    static let anyFolder = "*"

    /// By each folder's path from the root.
    private var lists: [String: [String]] = [:]
    private let listedFolders: FolderNames

    init(_ settings: Settings, names: ConfigNames) throws {
        let uses = try settings.required("uses") { try settings.section($0, keys: nil) }
        guard !uses.keys.isEmpty else { throw settings.error("it is empty, so nothing would be checked", key: "uses") }
        for key in uses.keys { lists[Paths.resolve(key, in: ""), default: []] += try uses.required(key, uses.strings) }
        listedFolders = FolderNames(lists.keys)
    }

    var readsTypes: Bool { true }

    /// A folder's entry in `uses`.
    static func line(for folder: String, using used: [String]) throws -> String {
        "\(try JSON.text(FolderNames.path(of: folder), pretty: false)): \(try JSON.line(listing: Set(used).sorted()))"
    }

    func judge(_ scope: RuleScope) throws -> RuleOutcome {
        let project = scope.project
        let layout = FolderLayout(parts: lists.keys)
        let files = project.swiftFiles(in: Set(scope.files.map { project.namespaces[$0] })).filter {
            !scope.except.contains($0)
        }
        let graph = try FolderGraph(layout.parts(of: files, in: project), in: project)
        let names = FolderNames(graph.folders + lists.keys)
        // The files beside the listed folders need no line until they use something, or are used.
        let newFolders = Set(graph.folders.filter { lists[$0] == nil && !layout.isDivided($0) })

        var outcome = RuleOutcome(folders: graph)
        let allowed = allowedFolders(among: names, mistakes: &outcome.aboutConfig)
        func rejects(_ from: String, _ to: String) -> Bool {
            guard from != to, !newFolders.contains(from), !newFolders.contains(to) else { return false }
            return allowed[from, default: []].isDisjoint(with: [to, Self.anyFolder])
        }
        outcome.violations = try graph.links.values.joined().filter { rejects($0.from, $0.to) }.flatMap { link in
            try violations(link, in: graph, names: names, scope)
        }
        outcome.ambiguous = graph.ambiguousLinks.filter { link in link.to.contains { rejects(link.from, $0) } }.map(
            \.use)
        outcome.aboutConfig += try newFolders.sorted().map { try finding(forNew: $0, in: graph, names: names, project) }
        outcome.aboutConfig += lists.keys.sorted().filter { isGone($0, from: project) }.map(finding(forGone:))
        return outcome
    }

    /// A name means a listed folder before any other.
    private func allowedFolders(among all: FolderNames, mistakes: inout [Finding]) -> [String: Set<String>] {
        var allowed: [String: Set<String>] = [:]
        var unclear: [String: [String]] = [:]
        for (folder, list) in lists {
            for name in list {
                var meant = name == Self.anyFolder ? [name] : listedFolders.folders(called: name)
                if meant.isEmpty { meant = all.folders(called: name) }
                if meant.count != 1 { unclear[name] = meant }
                allowed[folder, default: []].formUnion(meant)
            }
        }
        mistakes += unclear.sorted { $0.key < $1.key }.map { name, meant in
            let problem = meant.isEmpty ? "is no folder that \"uses\" lists" : "could be \(listed(meant))"
            let step = meant.isEmpty ? "take it off the lists" : "write one of: \(listed(meant.map { all[$0] }))"
            return Finding(
                .rulesName, .error, "a list names \"\(name)\", which \(problem)", details: [.init("next", step)])
        }
        return allowed
    }

    private func isGone(_ folder: String, from project: Project) -> Bool {
        !project.tree.isPopulated(folder) && !project.tree.isPassedOver(folder)
    }

    private func violations(_ link: FolderGraph.Link, in graph: FolderGraph, names: FolderNames, _ scope: RuleScope)
        throws
        -> [Violation]
    {
        let cycle = graph.cycle(through: link).map { ", and that makes a cycle: \(graph.text(of: $0))" } ?? ""
        let kept = lists[link.from, default: []].filter { !names.folders(called: $0).isEmpty }
        let line = try Self.line(for: link.from, using: kept + [names[link.to]])
        return link.uses.map { use in
            let usage = "\(names[link.from]) \(use.verb) \(use.name) from \(names[link.to])"
            var violation = scope.violation(use, "\(usage), which is not on its list\(cycle)")
            violation.details = [
                .init("next", "to allow it, change that folder's line in \"uses\""), .init("config", line),
            ]
            return violation
        }
    }

    private func finding(forNew folder: String, in graph: FolderGraph, names: FolderNames, _ project: Project) throws
        -> Finding
    {
        let first = project.files.indices.first { graph.folderOfFile[$0] == folder }.map { project.files[$0].path }
        var finding = project.finding(
            .modulesUnruled, .error, at: first ?? folder, SourcePosition(),
            "no list says what the folder \(folder) may use")
        finding.add("next", "if it may use these, add this line to \"uses\"")
        finding.add(
            "config", try Self.line(for: folder, using: graph.links[folder, default: []].map { names[$0.to] }) + ",")
        for name in Set(lists.values.joined()).sorted() where names.folders(called: name).contains(folder) {
            guard let meant = listedFolders.folders(called: name).first else { continue }
            finding.add("and", "write \"\(names[meant])\" for \"\(name)\" on the lists")
        }
        return finding
    }

    private func finding(forGone folder: String) -> Finding {
        var finding = Finding(.rulesName, .error, "\"uses\" lists \(folder), which has no Swift file")
        finding.add("next", "if it has moved, write its new name in its line and on the lists; if not, delete the line")
        return finding
    }
}
