import HNCFiles

/// The architectures that ship with the tool. Each is the `boundaries` section of a config.
package enum Preset: String, CaseIterable, Sendable {
    case layered, clean
    case featureFolders = "feature-folders"
    case mvvmC = "mvvm-c"
    case relux

    /// The rules that came with the second revision of baselines.
    private static let laterRules: Set = [
        "models-are-sendable", "ui-is-main-actor", "domain-has-no-framework", "repositories-serve-domain",
        "coordinators-share-a-protocol", "sub-coordinators-are-lazy", "no-child-arrays", "no-storyboards",
        "no-storyboard-files", "no-swiftui-app", "business-folders-have-no-ui", "business-names-no-ui",
        "ui-names-no-implementation", "domain-folders-are-independent", "types-are-nested", "views-are-relux-views",
        "views-take-no-environment-object", "only-containers-dispatch", "view-models-are-observable",
    ]

    static func revision(ofRule name: String) -> Int { laterRules.contains(name) ? 2 : 1 }

    package var text: String {
        switch self {
        case .layered: Self.layeredText
        case .clean: Self.cleanText
        case .featureFolders: Self.featureFoldersText
        case .mvvmC: Self.mvvmCText
        case .relux: Self.reluxText
        }
    }

    func settings() throws -> Settings? {
        try Settings(JSON(parsing: text.utf8), keys: ["version", "boundaries"]).section(
            "boundaries", keys: Architecture.keys)
    }
}
