import HNCSupport

/// The architectures that ship with the tool. Each is the `boundaries` section of a config.
package enum Preset: String, CaseIterable, Sendable {
    case layered, clean
    case featureFolders = "feature-folders"
    case mvvmC = "mvvm-c"
    case relux

    package var text: String {
        let bytes =
            switch self {
            case .layered: PackageResources.layered_json
            case .clean: PackageResources.clean_json
            case .featureFolders: PackageResources.feature_folders_json
            case .mvvmC: PackageResources.mvvm_c_json
            case .relux: PackageResources.relux_json
            }
        return String(decoding: bytes, as: UTF8.self)
    }

    func settings() throws -> Settings? {
        try Settings(JSON(parsing: text.utf8), keys: ["version", "boundaries"]).section(
            "boundaries", keys: Architecture.keys)
    }
}
