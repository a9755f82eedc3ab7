import HNCSupport

extension PageScript {
    private static let moments = [
        "document-start": "document_start", "document-end": "document_end", "document-body": "document_end",
    ]

    mutating func readUserscript() throws {
        code = try text(of: path)
        let header = try header()
        func values(_ keys: String...) -> [String] { keys.flatMap { header[$0] ?? [] } }
        // Some managers leave the query out when they match.
        let matches = values("match").map(PagePatterns.expression(forMatch:)).map { one in
            one.hasSuffix("$") ? one.dropLast() + "(\\?.*)?$" : one
        }
        let included = matches + values("include").map(PagePatterns.expression(forGlob:))
        let excluded =
            values("exclude").map(PagePatterns.expression(forGlob:))
            + values("exclude-match").map(PagePatterns.expression(forMatch:))
        pages = [PagePatterns(included: included.isEmpty ? ["^"] : included, excluded: excluded)]

        var resources: [String: String] = [:]
        for entry in values("resource") {
            let name = String(entry.prefix { !$0.isWhitespace })
            resources[name] =
                try localFile(String(entry.dropFirst(name.count)).trimmed, for: "@resource").map { file in
                    try Files.text(file)
                } ?? ""
        }
        let info = ["name": values("name").first ?? "", "version": values("version").first ?? ""]
        madeFiles["manager.js"] = ScriptManager.source(info: try JSON.text(info), resources: try JSON.text(resources))
        var names = ["manager.js"]
        for file in try values("require").compactMap({ try localFile($0, for: "@require") }) + [path] {
            let name =
                "\(names.count)/\(Paths.name(of: file).filter { character in character.isASCII && (character.isLetter || character == ".") }).js"
            // A manager allows `return` and `await` at the top. The opening shares a line with the header's.
            madeFiles[name] =
                file == path
                ? "(async function () {\(code.replacing(/\A#!/, with: "//"))\n})();\n" : try text(of: file)
            originals[name] = file
            names.append(name)
        }
        let entry: JSON = [
            "matches": [.string(Self.origin + "/*")], "js": .array(names.map(JSON.string)), "world": "MAIN",
            "run_at": .string(Self.moments[values("run-at").first ?? ""] ?? "document_idle"),
        ]
        manifest = ["manifest_version": JSON(3), "name": "userscript", "version": "1", "content_scripts": [entry]]
    }

    /// The values of each `// @key`.
    private func header() throws -> [String: [String]] {
        let lines = code.lines.map(\.trimmed).drop { !$0.contains(literal: "==UserScript==") }
        guard !lines.isEmpty else { throw InputError(file: path, "it has no `// ==UserScript==` header") }
        var header: [String: [String]] = [:]
        for line in lines.prefix(while: { !$0.contains(literal: "==/UserScript==") }) {
            guard let entry = line.wholeMatch(of: /\/\/\s*@(\S+)\s+(.+)/) else { continue }
            header[entry.1.lowercased(), default: []].append(String(entry.2))
        }
        return header
    }

    /// Nil for one that is not on this machine, which is then missing.
    private mutating func localFile(_ address: String, for key: String) throws -> String? {
        let name = String(address.trimmingPrefix("file://").prefix { $0 != "#" })
        let file = Paths.join(Paths.folder(of: path), name)
        if !name.contains(literal: "://"), Files.hasContent(file) { return file }
        missing.append("\(key) \(address.clipped(to: 200))")
        return nil
    }
}
