/// The part of a project that one rule applies to.
struct RuleScope {
    let project: Project
    let from: SelectedCode
    /// Those that it holds whole, and those with a type that it holds.
    let files: [FileID]
    /// Those that it would hold if it included tests.
    let testFiles: [FileID]
    let except: SelectedCode
    /// Where the rule's patterns stand among each file's hits.
    private let patterns: Range<Int>

    init(of rule: BoundaryRule, in project: Project, patterns: Range<Int>) throws {
        let from = try SelectedCode(rule.from, in: project, mayBeOutside: false)
        let except = try SelectedCode(rule.except, in: project)
        self.project = project
        self.from = from
        self.except = except
        self.patterns = patterns
        let selected = from.touchedFiles.filter { !except.contains($0) }
        files = selected.filter { rule.includesTests || !project.isTest($0) }
        testFiles = rule.includesTests ? [] : selected.filter(project.isTest)
    }

    /// The modules of its files.
    var modules: Set<ModuleID> { Set(files.compactMap { project.files[$0].module }) }

    /// For each of its files, the folder that makes it a member of `from`: what a pattern's `*` stands for, or else
    /// what the pattern names. Nil if it is a member by its module.
    var folders: PerFile<String?> {
        let patterns = from.selection.patterns(in: project.layers)
        var folders = project.files.each { _ in String?.none }
        for id in files {
            let file = project.files[id]
            if let glob = patterns.files.first(where: { $0.matches(file.source.parts) }) {
                folders[id] = glob.unit(of: file.source.parts) ?? glob.withoutAnyFolders
            } else if let guess = file.guess, guess.name != project.name(of: id),
                patterns.modules.contains(where: {
                    $0.matches(name: guess.name) && !$0.matches(name: project.name(of: id))
                })
            {
                folders[id] = guess.folder
            }
        }
        return folders
    }

    func covers(_ place: CodeLocation) -> Bool { from.contains(place) && !except.contains(place) }

    func excepts(path: String) -> Bool { except.selection.matches(path: path) }

    /// The types that it holds. One that is only nested in such a type is not among them.
    func types(in index: TypeIndex) -> [TypeID] {
        files.flatMap { file in
            index.declared[file].enumerated().compactMap { position, type in
                guard let type, index.types[type].file == file, index.types[type].index == position else { return nil }
                return from.contains(type, in: file) && !except.isInGroup(type) ? type : nil
            }
        }
    }

    /// For each of the rule's patterns, its hits in the covered part of a file.
    func hits(in file: FileID) throws -> [[CodePattern.Hit]] {
        let all = Array(project.files[file].source.hits[patterns])
        guard from.namesTypes || except.namesTypes else { return all }
        let outline = try project.types().outlines[file]
        // An import stands outside every type, and serves them all.
        let lastImport = project.files[file].source.imports.last?.position.line ?? 0
        return all.map { hits in
            hits.filter { hit in
                let place = CodeLocation(file: file, declaration: outline.declaration(at: hit.position))
                return covers(place) || (place.declaration == nil && hit.position.line <= lastImport)
            }
        }
    }

    func violation(in file: FileID, at position: SourcePosition, _ message: String, subject: String) -> Violation {
        Violation(path: project.files[file].path, position: position, message: message, subject: subject, file: file)
    }

    /// Only a file's first use of a name is reported.
    func violation(_ use: Use, _ message: String) -> Violation {
        var violation = violation(in: use.place.file, at: use.position, message, subject: use.name)
        violation.declaringFile = use.declaringFile
        violation.isOncePerFile = true
        return violation
    }

    /// A violation that stands at a type's declaration.
    func violation(of type: TypeID, in index: TypeIndex, must demand: String) -> Violation {
        let file = index.types[type].file
        let name = index.types[type].qualifiedName
        let described = project.described(name, in: project.fileLayers[file])
        return violation(in: file, at: index[type].position, "\(described) must \(demand)", subject: name)
    }
}
