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
        madeFiles["manager.js"] = Self.manager(info: try JSON.text(info), resources: try JSON.text(resources))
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

    /// The common functions of Tampermonkey, Violentmonkey and Greasemonkey. Values last as long as the page.
    private static func manager(info: String, resources: String) -> String {
        #"""
        (() => {
            const values = new Map(), resources = \#(resources), nothing = () => 0;
            const { noteOutput, noteHandler } = \#(Probe.name), send = (...given) => noteOutput("sends", given);
            const addElement = (...given) => {
                const [parent, tag, { textContent = "", ...attributes } = {}] = given[0] instanceof Node ? given : [null, ...given];
                const element = Object.assign(document.createElement(tag), { textContent });
                for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
                return (parent ?? document.head ?? document.documentElement).appendChild(element);
            };
            const request = async options => {
                const { url, method, headers, data: body, responseType } = options;
                let answer, responseText;
                try {
                    answer = await fetch(url, { method, headers, body });
                    responseText = await answer.text();
                } catch (error) {
                    return void options.onerror?.({ error: String(error), status: 0 });
                }
                const readers = { json: JSON.parse, document: text => new DOMParser().parseFromString(text, "text/html") };
                const response = (readers[responseType] ?? String)(responseText);
                const result = { status: answer.status, finalUrl: answer.url, readyState: 4, responseText, response };
                options.onload?.(result);
                return result;
            };
            const functions = {
                getValue: (key, fallback) => (values.has(key) ? values.get(key) : fallback),
                setValue(key, value) {
                    values.set(key, value);
                    noteOutput("stores", [key, value]);
                },
                deleteValue: key => void values.delete(key),
                listValues: () => [...values.keys()],
                addStyle: textContent => addElement("style", { textContent }),
                getResourceText: name => resources[name],
                getResourceURL: name => "data:," + encodeURIComponent(resources[name]),
                xmlhttpRequest: request, addElement, log: console.log, notification: send, openInTab: send,
                setClipboard: send, download: send, unregisterMenuCommand: nothing,
                registerMenuCommand: (_, handler) => noteHandler(handler) ?? 0,
                addValueChangeListener: nothing, removeValueChangeListener: nothing,
            };
            const info = { scriptHandler: "hncontract", script: \#(info) };
            Object.assign(globalThis, { unsafeWindow: globalThis, GM_info: info, GM: { info, xmlHttpRequest: request } });
            for (const [name, work] of Object.entries(functions)) {
                globalThis["GM_" + name] = work;
                GM[name] = async (...given) => work(...given);
            }
            GM.getResourceUrl = GM.getResourceURL;
        })();
        """#
    }
}
