import HNCSupport

/// The architectures that ship with the tool. Each is the `boundaries` section of a config.
package enum Preset: String, CaseIterable, Sendable {
    case layered, clean
    case featureFolders = "feature-folders"
    case mvvmC = "mvvm-c"
    case relux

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
