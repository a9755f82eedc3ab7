/// Whose types a file can name.
struct Visibility {
    let own: Project.Namespace
    let isTest: Bool
    let isCompiled: Bool
    /// With those that they export.
    private let imported: [ModuleID]

    static func ofEachFile(in project: Project) -> PerFile<Visibility> {
        let exports = project.modules.each { [$0] + project.imports.exports(of: $0) }
        return project.files.each { file in
            Visibility(
                own: project.namespaces[file], isTest: project.isTest(file),
                isCompiled: project.files[file].module != nil,
                imported: project.imports.byFile[file].compactMap(\.target).flatMap { exports[$0] })
        }
    }

    /// For a type of another file in the same module.
    func sees(_ type: DeclaredType, from home: Visibility) -> Bool {
        home.own == own && !type.isPrivate && (!home.isTest || isTest)
    }

    func imports(_ type: DeclaredType, from home: Project.Namespace) -> Bool {
        guard home != own, case .module(let module) = home else { return false }
        return !type.isPrivate && imported.contains(module)
    }
}
