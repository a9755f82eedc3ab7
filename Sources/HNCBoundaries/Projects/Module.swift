struct Module: Sendable {
    enum Origin: String, Sendable {
        case config
        case package = "swiftpm"
        case tuist, xcode
        /// A folder such as `Sources/Core`.
        case convention
        /// A top folder. It may well be only a part of a target.
        case topFolder = "folder"
    }

    enum Role: String, Sendable {
        case library, app, test
        case appExtension = "extension"
    }

    let name: String
    /// Its folder, relative to the root.
    let folder: String
    let origin: Origin
    let role: Role
    /// The file that declares it, or that failed to.
    var manifest: String?
    /// Nil if it was not read from a manifest.
    var target: Manifest.Target?

    init(
        name: String, folder: String, origin: Origin, role: Role, manifest: String? = nil,
        target: Manifest.Target? = nil
    ) {
        self.name = name
        self.folder = folder
        self.origin = origin
        self.role = role
        self.manifest = manifest
        self.target = target
    }

    var isTest: Bool { role == .test }

    var isApp: Bool { role == .app || role == .appExtension }

    /// True if only the names of folders speak for it.
    var isGuessed: Bool { target == nil && origin != .config }

    var importNames: Set<String> { target?.importNames ?? [name] }

    /// The module that an `import` in its files loads, which `-module-alias` may have changed.
    func realName(of imported: String) -> String { target?.aliases[imported] ?? imported }

    /// The name by which a target is imported.
    static func importName(_ target: String) -> String {
        String(target.map { character in character.isLetter || character.isNumber ? character : "_" })
    }
}

extension Module.Role {
    /// - Parameter product: Xcode's product type or Tuist's, such as `com.apple.product-type.app-extension` or `uiTests`.
    init(product: String) {
        let kind = product.lowercased()
        if kind.contains("test") {
            self = .test
        } else if kind.contains("extension") {
            self = .appExtension
        } else if kind.contains("framework") || kind.contains("library") || kind.contains("macro") {
            self = .library
        } else {
            self = .app
        }
    }
}
