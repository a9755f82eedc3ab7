import Foundation
import HNCSupport

extension PageScript {
    private static let sizeLimit = 200 << 20
    /// The rest is about the browser's own surface, which a page does not show.
    private static let essentialKeys: Set = [
        "manifest_version", "name", "version", "default_locale", "permissions", "optional_permissions",
        "host_permissions", "content_scripts", "web_accessible_resources", "background", "action", "commands",
        "content_security_policy",
    ]

    /// For a browser that has refused the manifest, as it may one for Firefox. A key such as `omnibox` is what makes its
    /// API exist, so the rest goes only if the refusal names no key. Nil if nothing can go.
    func withoutKeys(blamedIn refusal: String) -> PageScript? {
        let spare = manifest.keys.filter { !Self.essentialKeys.contains($0) }
        let named = spare.filter { refusal.contains(anyOf: ["'\($0)", $0.replacing(literal: "_", with: " ") + " '"]) }
        var smaller = self
        for key in named.isEmpty ? spare : named { smaller.manifest[key] = nil }
        return spare.isEmpty ? nil : smaller
    }

    mutating func readExtension() throws {
        let file = Paths.join(path, "manifest.json")
        guard Files.isFolder(path), Files.exists(file) else {
            throw InputError(
                file: path, "it is no folder with a manifest.json; build the extension, and name the result")
        }
        let written = try JSON(file: file)
        manifest = written.object ?? [:]
        manifest["manifest_version"] = JSON(3)
        if written["manifest_version"]?.integer == 2 { convertFromVersion2() }
        // No key is pressed, and Chromium refuses some shortcuts that Firefox has.
        manifest["commands"] = manifest["commands"]?.object.map { commands in
            .object(commands.mapValues { ["description": $0["description"] ?? "command"] })
        }
        try adaptBackground()
        for entry in manifest["content_scripts"]?.array ?? [] {
            let patterns = PagePatterns(
                included: Self.texts(entry["matches"]).map(PagePatterns.expression(forMatch:)),
                excluded: Self.texts(entry["exclude_matches"]).map(PagePatterns.expression(forMatch:))
                    + Self.texts(entry["exclude_globs"]).map(PagePatterns.expression(forGlob:)))
            pages.append(patterns)
            for name in Self.texts(entry["css"]) {
                let sheet = Paths.join(path, String(name.trimmingPrefix("/")))
                // The browser refuses an extension that lacks one.
                stylesheets.append(Stylesheet(file: sheet, text: (try? text(of: sheet)) ?? "", pages: patterns))
            }
            for name in Self.texts(entry["js"]) {
                let script = Paths.join(path, String(name.trimmingPrefix("/")))
                guard Files.exists(script), !name.hasSuffix(".ts"), !name.hasSuffix(".tsx") else {
                    throw InputError(file: file, "\(name) is no built script; build the extension, and name the result")
                }
                contentScripts.append(script)
                code += try text(of: script)
            }
        }
        // It may then put its scripts into the page by itself.
        if hasBackground, Self.texts(manifest["permissions"]).contains("scripting") {
            pages.append(
                PagePatterns(included: Self.texts(manifest["host_permissions"]).map(PagePatterns.expression(forMatch:)))
            )
        }
    }

    func copyFiles(to folder: String) throws {
        let needsPackages = try JSON.text(manifest).contains(literal: "node_modules")
        let names = try FolderWalk.files(
            under: path, entering: { _, name in name != "node_modules" || needsPackages }, named: { _ in true })
        var size = 0
        // The browser refuses names of this form that are not its own.
        for name in names where !name.hasPrefix("_") || name.hasPrefix("_locales/") {
            let file = Paths.join(path, name)
            let bytes = try replacement(for: file) ?? Files.read(file, limit: Self.sizeLimit)
            size += bytes.count
            guard size <= Self.sizeLimit else {
                throw InputError(file: path, "it is over the limit of \(Self.sizeLimit >> 20) MB")
            }
            let copy = URL(fileURLWithPath: Paths.join(folder, name))
            try Scratch.makeFolders(Paths.folder(of: copy.path))
            try Data(bytes).write(to: copy)
        }
    }

    /// Chromium no longer loads that version, in which Firefox's extensions are still written.
    private mutating func convertFromVersion2() {
        let permissions = Self.texts(manifest["permissions"])
        func isHost(_ permission: String) -> Bool { permission.contains("://") || permission == "<all_urls>" }
        manifest["permissions"] = .array(permissions.filter { !isHost($0) }.map(JSON.string))
        manifest["host_permissions"] = .array(permissions.filter(isHost).map(JSON.string))
        manifest["web_accessible_resources"] = manifest["web_accessible_resources"].map { files in
            [["resources": files, "matches": ["<all_urls>"]]]
        }
        manifest["content_security_policy"] = nil
        manifest["optional_permissions"] = nil
        manifest["browser_action"] = nil
        manifest["page_action"] = nil
        manifest["action"] = [:]
    }

    /// Chromium runs background scripts only as a service worker.
    private mutating func adaptBackground() throws {
        guard let background = manifest["background"], background["service_worker"] == nil else {
            manifest["background"] = manifest["background"].flatMap(\.object).map { own in
                .object(own.filter { key, _ in key == "service_worker" || key == "type" })
            }
            return
        }
        let scripts = try Self.texts(background["scripts"]).map { name in
            try JSON.text("/" + name.trimmingPrefix("/"), pretty: false)
        }
        guard !scripts.isEmpty else {
            manifest["background"] = nil
            return missing.append("its background page")
        }
        let isModule = background["type"] == "module"
        madeFiles["hncontract-worker.js"] =
            isModule
            ? scripts.map { "import \($0);\n" }.joined()
            : "self.window = self; self.browser ??= chrome;\n"
                + "for (const api of [chrome, browser]) api.browserAction = api.pageAction = chrome.action;\n"
                + "self.localStorage = { getItem(key) { return this[key] ?? null }, setItem(key, value) { this[key] = `${value}` } };\n"
                + "importScripts(\(scripts.joined(separator: ", ")));\n"
        manifest["background"] = ["service_worker": "hncontract-worker.js", "type": isModule ? "module" : "classic"]
    }

    private static func texts(_ list: JSON?) -> [String] { list?.array?.compactMap(\.string) ?? [] }
}
