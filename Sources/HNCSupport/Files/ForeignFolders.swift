/// Tells, by a folder's name, whether it holds other people's code or what a build wrote.
package enum ForeignFolders {
    private static let ofTools: Set = [".build", "DerivedData", "Pods", "Carthage", "node_modules", "SourcePackages"]
    private static let byCustom = Set(ofTools.map { $0.lowercased() }).union([
        "bower_components", "vendor", "vendors", "vendored", "third_party", "third-party", "thirdparty",
        "site-packages", "venv", "dist", "build", "target",
    ])

    /// Only a tool gives a folder such a name.
    package static func isCertain(_ name: String) -> Bool { ofTools.contains(name) }

    /// Also the names that are only a custom. A Swift module may have one of those, such as `Vendor`.
    package static func isLikely(_ name: String) -> Bool { byCustom.contains(name.lowercased()) }
}
