import HNCSupport

/// An extension or a userscript. Either is installed as an extension that runs the probe first.
package struct PageScript: Sendable {
    package enum Kind: String, Sendable, CaseIterable { case `extension`, userscript }

    /// One that the manifest names.
    struct Stylesheet: Sendable {
        let file: String
        let text: String
        let pages: PagePatterns
    }

    package static let origin = "https://news.ycombinator.com"

    /// The folder or the file, as the user named it.
    package let path: String
    /// What it needs and we cannot give it.
    package internal(set) var missing: [String] = []
    /// The user's file for each of the extension's that is not a plain copy from `path`.
    var originals: [String: String] = [:]
    /// The extension's own files, by their names.
    var madeFiles: [String: String] = [:]
    var manifest: [String: JSON] = [:]
    var pages: [PagePatterns] = []
    var contentScripts: [String] = []
    var stylesheets: [Stylesheet] = []
    /// The text of its content scripts.
    var code = ""

    private let kind: Kind
    /// By absolute path, what stands in for the content of a file.
    private let replacedFiles: [String: [UInt8]]

    /// - Throws: If it cannot be read, or is not of that kind.
    package init(_ kind: Kind, at path: String) throws { try self.init(kind, at: path, replacing: [:]) }

    private init(_ kind: Kind, at path: String, replacing files: [String: [UInt8]]) throws {
        self.kind = kind
        self.path = path
        replacedFiles = files
        switch kind {
        case .extension: try readExtension()
        case .userscript: try readUserscript()
        }
    }

    /// The extension's folder or the userscript, and each script by name, since `scan` else passes over a minified one.
    var sourcePaths: [String] { [path] + Set(contentScripts + originals.values).subtracting([path]).sorted() }

    /// The user's files that the browser puts into a page.
    var pageFiles: [String] { Set(contentScripts + originals.values + stylesheets.map(\.file)).sorted() }

    /// The same script, with other content in some files, by their absolute paths.
    package func replacing(_ files: [String: [UInt8]]) throws -> PageScript {
        try PageScript(kind, at: path, replacing: files)
    }

    func replacement(for file: String) -> [UInt8]? { replacedFiles.isEmpty ? nil : replacedFiles[Paths.absolute(file)] }

    func text(of file: String) throws -> String {
        try replacement(for: file).map { String(decoding: $0, as: UTF8.self) } ?? Files.text(file)
    }

    /// True if one of its files has a key or a password, which it could draw where no filter can read it.
    var holdsSecret: Bool {
        guard kind == .extension else { return madeFiles.values.contains(where: Secrets.areIn(message:)) }
        let names = try? FolderWalk.files(
            under: path, entering: { _, name in !ForeignFolders.isCertain(name) }, named: { !$0.hasPrefix(".") })
        return (names ?? []).contains { (try? text(of: Paths.join(path, $0))).map(Secrets.areIn(message:)) ?? false }
    }

    var hasBackground: Bool { manifest["background"] != nil }

    /// - Parameter route: Such as `item?id=1`.
    package func runs(on route: String) -> Bool {
        pages.contains { $0.match("\(Self.origin)/\(route)") }
    }

    /// True if its code names a path, as code does that treats that page otherwise than others.
    package func mentions(path: String) -> Bool {
        ["'", "\"", "`"].contains { code.contains(literal: "/\(path)\($0)") }
    }

    func install(in folder: String) throws {
        if Files.isFolder(path) { try copyFiles(to: folder) }
        let probes = ["MAIN", "ISOLATED"].map { world -> JSON in
            [
                "matches": [.string(Self.origin + "/*")], "js": [.string("\(world)-\(Probe.file)")],
                "run_at": "document_start", "world": .string(world),
            ]
        }
        var whole = manifest
        whole["content_scripts"] = .array(probes + (manifest["content_scripts"]?.array ?? []))
        // The browser runs a file only once in a page, even for two worlds.
        let own = [
            "manifest.json": try JSON.text(whole), "MAIN-\(Probe.file)": Probe.source,
            "ISOLATED-\(Probe.file)": Probe.source,
        ]
        for (name, text) in madeFiles.merging(own, uniquingKeysWith: { _, ours in ours }) {
            try Files.write(text.utf8, to: Paths.join(folder, name))
        }
    }
}
