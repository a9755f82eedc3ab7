import HNCSupport

/// The manifests whose lists of dependencies a rule reads.
struct ManifestKinds: Sendable {
    enum Kind: String, CaseIterable { case swiftpm, tuist }

    static let key = "manifests"

    private let kinds: [Kind]

    init(_ settings: Settings) throws {
        _ = try settings.filledStrings(Self.key)
        kinds = try settings.choices(Self.key) ?? [.swiftpm]
    }

    func includes(_ module: Module) -> Bool {
        switch module.origin {
        case .package: kinds.contains(.swiftpm)
        case .tuist: kinds.contains(.tuist)
        case .convention: kinds.contains(.swiftpm) && module.manifest?.hasSuffix(".swift") == true
        case .config, .xcode, .topFolder: false
        }
    }

    func skipReason(in project: Project) -> String {
        let advice = "; for Tuist's, give it \"\(Self.key)\": \"tuist\""
        let hasTuist = !kinds.contains(.tuist) && project.modules.contains { $0.origin == .tuist }
        return "it applies to no target of a Package.swift" + (hasTuist ? advice : "")
    }
}
