import HNCSupport

/// The module map, and where each part came from: what `boundaries modules` prints.
package struct ModuleList: Encodable {
    package struct Entry: Encodable {
        package let name: String
        /// The manifest's path, or "config" or "folder".
        package let source: String
        let kind: String
        let role: String
        package let files: [String]
        /// Those of C, C++ and Objective-C.
        let cFiles: [String]
    }

    package struct Unread: Encodable {
        package let file: String
        package let reason: String
    }

    private let version = 1
    package let modules: [Entry]
    package let unread: [Unread]
    let unowned: [String]

    package init(_ project: Project) {
        let files = Dictionary(grouping: project.files, by: \.module)
        modules = zip(project.modules.indices, project.modules).map { id, module in
            let isGuessed = module.isGuessed
            let own = files[id, default: []].map(\.source)
            return Entry(
                name: module.name,
                source: isGuessed && module.origin != .tuist ? "folder" : module.manifest ?? "config",
                kind: isGuessed ? "folder" : module.origin.rawValue, role: module.role.rawValue,
                files: Set(own.filter(\.isSwift).map(\.path)).sorted(),
                cFiles: Set(own.filter { !$0.isSwift }.map(\.path)).sorted())
        }.sorted { ($0.name, $0.source) < ($1.name, $1.source) }
        let others = project.unreadBuilds.buildFiles.map { file in
            Unread(file: file.path, reason: "the files of \(file.system) are not read")
        }
        unread =
            others
            + project.manifests.flatMap { manifest in
                let computed = manifest.targets.filter { target in
                    !target.hasAllDependencies && manifest.origin == .package
                }
                let reason = "the dependencies of \(listed(computed.map(\.name), first: 20)) could not all be read"
                return [manifest.gap, computed.isEmpty ? nil : reason].compactMap(\.self).map { reason in
                    Unread(file: manifest.path, reason: reason)
                }
            }
        unowned = files[nil, default: []].map(\.path)
    }

    package var text: String {
        let width = modules.map(\.name.count).max() ?? 0
        var lines = modules.map { module in
            let padding = String(repeating: " ", count: width - module.name.count)
            let role = module.role == Module.Role.library.rawValue ? "" : ", \(module.role)"
            let guessed = module.kind == "folder" && module.source != "folder" ? " (guessed from its folders)" : ""
            let size = counted(module.files.count + module.cFiles.count, "file")
            let inC = module.cFiles.isEmpty ? "" : " (\(module.cFiles.count) in C or Objective-C)"
            return "\(module.name)\(padding)  \(size)\(inC)\(role), from \(module.source)\(guessed)"
        }
        lines += unread.map { "not read: \($0.file): \($0.reason)" }
        if !unowned.isEmpty { lines.append("in no module: \(listed(unowned, first: 10))") }
        return lines.map { $0.printable.loggable + "\n" }.joined()
    }
}
