import HNCSupport

struct Violation {
    let file: FileID
    let position: SourcePosition
    let message: String
    /// What a baseline knows it by, with the rule and the file. It holds no line number.
    let subject: String
    /// The module that is wrongly imported.
    var target: ModuleID?
}

/// What one kind of rule checks.
protocol RuleKind: Sendable {
    /// The keys of this kind, beside those that every rule has.
    static var keys: [String] { get }
    /// What the scan must look for.
    var patterns: [CodePattern] { get }

    init(_ settings: Settings, layers: Layers) throws

    /// - Parameters:
    ///   - files: The files that the rule applies to.
    ///   - context: The project.
    /// - Returns: The violations in those files.
    /// - Throws: If a file cannot be read.
    func violations(in files: [FileID], _ context: RuleContext) throws -> [Violation]
}

extension RuleKind {
    var patterns: [CodePattern] { [] }
}

struct RuleContext {
    let project: Project
    let types: TypeIndex
    let from: Selection
    /// Where this rule's patterns stand among each file's hits.
    let patterns: Range<Int>

    func hits(in file: FileID) -> ArraySlice<[CodePattern.Hit]> { project.tree.files[file].hits[patterns] }
}

struct Rule: Sendable {
    private static let kinds: [String: any RuleKind.Type] = [
        "allow": Allow.self, "forbid": Forbid.self, "independent": Independent.self, "no-cycles": NoCycles.self,
        "declared-imports": DeclaredImports.self, "forbid-code": ForbidCode.self, "require-code": RequireCode.self,
        "require-modifier": RequireModifier.self,
    ]
    private static let sharedKeys = ["name", "kind", "reason", "from", "except", "includeTests"]

    static let keys = sharedKeys + Set(kinds.values.flatMap { $0.keys }).sorted()

    let name: String
    let reason: String?
    let kind: any RuleKind
    let from: Selection
    /// A preset names layers that a tree may well lack. A user's rule that matches nothing is a mistake.
    let isUsers: Bool
    private let except: Selection
    private let includesTests: Bool

    init(_ settings: Settings, layers: Layers, isUsers: Bool) throws {
        name = try settings.required("name", settings.string)
        reason = try settings.string("reason")
        let kindName = try settings.required("kind", settings.string)
        guard let type = Self.kinds[kindName.lowercased()] else {
            throw settings.error("unknown kind \"\(kindName)\"\(hint(for: kindName, among: Self.kinds.keys.sorted()))")
        }
        if let foreign = settings.keys.first(where: { !Self.sharedKeys.contains($0) && !type.keys.contains($0) }) {
            throw settings.error("a rule of kind \"\(kindName)\" takes no \"\(foreign)\"")
        }
        kind = try type.init(settings, layers: layers)
        from = Selection(try settings.strings("from") ?? ["*"], layers: layers)
        except = Selection(try settings.strings("except") ?? [], layers: layers)
        includesTests = try settings.bool("includeTests") ?? false
        self.isUsers = isUsers
    }

    func files(in project: Project) -> [FileID] {
        project.tree.files.indices.filter { file in
            from.contains(file: file, in: project) && !except.contains(file: file, in: project)
                && !project.tree.files[file].isManifest && (includesTests || !project.isTest(file))
        }
    }
}
