import Findings
import HNCSupport

extension Audit {
    private enum Box: Hashable {
        case module(ModuleID)
        case folder(String)
    }

    /// The modules, and in place of one that is divided and that nothing imports, its folders.
    package func graphWithFolders() throws -> Graph {
        let listed = results.first { $0.rule.kind is FolderLists }?.outcome.folders
        let folders = try listed ?? project.folderGraph(of: project.swiftFiles(in: project.dividedNamespaces))
        let isImported = project.modules.each { module in
            project.imports.incoming[module].contains { !project.modules[project.imports.links[$0].importer].isTest }
        }
        let whole = Set(
            project.files.indices.filter { project.files[$0].module.map { isImported[$0] } ?? false }.map {
                project.namespaces[$0]
            })
        let folderOfFile = project.files.each {
            whole.contains(project.namespaces[$0]) ? nil : folders.folderOfFile[$0]
        }
        let divided = Set(
            project.files.indices.filter { folderOfFile[$0] != nil }.compactMap { project.files[$0].module })
        let modules = project.modules.indices.filter { !project.modules[$0].isTest && !divided.contains($0) }
        return graph(of: modules, andFolders: folderOfFile, in: folders)
    }

    /// The folders of one module.
    package func graph(inside name: String) throws -> Graph {
        let modules = try modules(named: name)
        let files = project.files.indices.filter { project.files[$0].module.map(modules.contains) ?? false }
        let folders = try project.folderGraph(of: files.filter { project.files[$0].source.isSwift })
        return graph(of: [], andFolders: folders.folderOfFile, in: folders)
    }

    private func graph(of modules: [ModuleID], andFolders folderOfFile: PerFile<String?>, in folders: FolderGraph)
        -> Graph
    {
        func box(_ file: FileID) -> Box? {
            folderOfFile[file].map(Box.folder) ?? project.files[file].module.map(Box.module)
        }
        func importedBox(_ edge: Project.Edge) -> Box? { edge.target.map(Box.module) }
        let imports = project.imports.byFile.joined().filter { $0.target != nil }.map { edge in
            Graph.Pair(from: box(edge.file), to: importedBox(edge))
        }
        let uses = folders.links.values.joined().map { Graph.Pair(from: Box.folder($0.from), to: .folder($0.to)) }
        let broken = brokenPairs(nodeOfFile: box, nodeOfImport: importedBox)
        let paths = Set(folderOfFile.compactMap(\.self)).sorted()
        let names = FolderNames(paths, avoiding: Set(modules.map { project.modules[$0].name }))
        return Graph(
            of: paths.map(Box.folder) + modules.map(Box.module), pairs: Set(imports + uses), broken: broken
        ) { box in
            switch box {
            case .module(let module): project.modules[module].name
            case .folder(let folder): names[folder]
            }
        }
    }
}
