import HNCFiles
import HNCText

/// An extension or a userscript. Either is installed as an extension that runs the probe first.
package struct PageScript: Sendable {
    package enum Kind: String, Sendable, CaseIterable { case `extension`, userscript }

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
    /// The text of its content scripts.
    var code = ""

    /// - Throws: If it cannot be read, or is not of that kind.
    package init(_ kind: Kind, at path: String) throws {
        self.path = path
        switch kind {
        case .extension: try readExtension()
        case .userscript: try readUserscript()
        }
    }

    var hasBackground: Bool { manifest["background"] != nil }

    /// - Parameter route: Such as `item?id=1`.
    package func runs(on route: String) -> Bool {
        pages.contains { patterns in patterns.match("\(Self.origin)/\(route)") }
    }

    /// True if its code names a path, as code does that treats that page otherwise than others.
    package func mentions(path: String) -> Bool {
        ["'", "\"", "`"].contains { quote in code.contains(literal: "/\(path)\(quote)") }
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
