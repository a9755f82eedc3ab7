import Findings
import HNCSupport

/// What one kind of rule checks.
protocol RuleKind: Sendable {
    /// The keys of this kind, beside those that every rule has.
    static var keys: [String] { get }
    /// What the scan must look for.
    var patterns: [CodePattern] { get }
    var fileNames: [Glob] { get }
    var readsTypes: Bool { get }
    /// The selections that it compares with, whose names may be misspelt.
    var references: [Selection] { get }

    init(_ settings: Settings, names: ConfigNames) throws

    func judge(_ scope: RuleScope) throws -> RuleOutcome
}

extension RuleKind {
    var patterns: [CodePattern] { [] }
    var fileNames: [Glob] { [] }
    var readsTypes: Bool { false }
    var references: [Selection] { [] }

    /// True for the kinds that say what a module may import.
    var judgesImports: Bool { !readsTypes && (self is Forbid || self is Independent) || self is Allow }
}

struct BoundaryRule: Sendable {
    enum Severity: String, CaseIterable { case error, warning, note, off }

    enum Author {
        /// It names layers that a tree may well lack. Any other rule that matches nothing is a mistake.
        case preset
        case user
        /// `boundaries init`. Its rules speak of modules, whatever layers are added beside them.
        case starter
    }

    private static let kinds: [String: any RuleKind.Type] = [
        "allow": Allow.self, "forbid": Forbid.self, "layers": OrderedLayers.self, "independent": Independent.self,
        FolderLists.name: FolderLists.self, "no-cycles": NoCycles.self, "declared-imports": DeclaredImports.self,
        "unused-dependencies": UnusedDependencies.self, "forbid-code": ForbidCode.self,
        "require-code": RequireCode.self, "forbid-files": ForbidFiles.self, "require-types": RequireTypes.self,
        "forbid-types": ForbidTypes.self, "common-protocol": CommonProtocol.self,
        "require-modifier": RequireModifier.self, "forbid-property": ForbidProperty.self,
    ]
    private static let sharedKeys = ["name", "kind", "reason", "severity", "from", "except", "includeTests"]

    static let keys = sharedKeys + Set(kinds.values.flatMap { $0.keys }).sorted()

    let name: String
    let reason: String?
    let severity: Severity
    let kind: any RuleKind
    let from: Selection
    let except: Selection
    let includesTests: Bool
    let author: Author

    init(_ settings: Settings, names known: ConfigNames, by author: Author) throws {
        var names = known
        names.putsModulesFirst = author == .starter
        name = try settings.required("name", settings.string)
        reason = try settings.string("reason")
        severity = try settings.choice("severity") ?? .error
        let kindName = try settings.required("kind", settings.string)
        guard let type = Self.kinds[kindName.lowercased()] else {
            throw settings.error("unknown kind \"\(kindName)\"\(hint(for: kindName, among: Self.kinds.keys.sorted()))")
        }
        if let foreign = settings.keys.first(where: { key in !Self.sharedKeys.contains(key) && !type.keys.contains(key)
        }) {
            throw settings.error("a rule of kind \"\(kindName)\" takes no \"\(foreign)\"")
        }
        kind = try type.init(settings, names: names)
        from = try settings.selection("from", names: names) ?? Selection(["*"], names: names)
        except = try settings.selection("except", names: names) ?? Selection()
        includesTests = try settings.bool("includeTests") ?? false
        self.author = author
    }

    var isUsers: Bool { author != .preset }

    var findingSeverity: Finding.Severity { Finding.Severity(rawValue: severity.rawValue) ?? .error }
}
