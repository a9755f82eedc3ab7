import HNCSupport
import Testing

@testable import HNCRun
@testable import TestHelpers

struct ExtensionManifestTests {
    private func script(_ manifest: String) throws -> PageScript {
        let sandbox = try Sandbox(["manifest.json": manifest])
        return try withExtendedLifetime(sandbox) { try PageScript(.extension, at: sandbox.path) }
    }

    private func installed(_ files: [String: String]) throws -> [String: String] {
        let (source, target) = (try Sandbox(files), try Sandbox())
        try withExtendedLifetime(source) { try PageScript(.extension, at: source.path).install(in: target.path) }
        return try target.contents()
    }

    @Test(arguments: [
        (#""matches": ["<all_urls>"]"#, ["news", "item?id=1"]),
        (#""matches": ["*://*.news.ycombinator.com/news"]"#, ["news"]),
        (#""matches": ["*://*.combinator.com/*", "news.ycombinator.com"]"#, []),
        (#""matches": ["<all_urls>"], "exclude_matches": ["*://*/item*"]"#, ["news"]),
        (#""matches": ["<all_urls>"], "exclude_globs": ["*/news"]"#, ["item?id=1"]),
    ])
    func aContentScriptRunsWhereItsEntrySays(entry: String, routes: [String]) throws {
        #expect(try ["news", "item?id=1"].filter(script(#"{"content_scripts": [{\#(entry)}]}"#).runs) == routes)
    }

    @Test(arguments: [("scripting", true), ("storage", false)])
    func aWorkerReachesItsHostsOnlyIfItMayInjectScripts(permission: String, runs: Bool) throws {
        let manifest = """
            {"background": {"service_worker": "w.js"}, "permissions": ["\(permission)"],
             "host_permissions": ["https://news.ycombinator.com/*"]}
            """
        #expect(try script(manifest).runs(on: "news") == runs)
    }

    @Test func aManifestOfVersion2IsRewrittenForVersion3() throws {
        let manifest = try script(
            """
            {"manifest_version": 2, "permissions": ["storage", "https://a.example/*", "<all_urls>"],
             "web_accessible_resources": ["a.png"], "content_security_policy": "script-src 'self'"}
            """
        ).manifest
        #expect(manifest["manifest_version"] == JSON(3))
        #expect(manifest["permissions"] == ["storage"])
        #expect(manifest["host_permissions"] == ["https://a.example/*", "<all_urls>"])
        #expect(manifest["web_accessible_resources"] == [["resources": ["a.png"], "matches": ["<all_urls>"]]])
        #expect(manifest["content_security_policy"] == nil)
    }

    @Test(arguments: [
        ("classic", "importScripts(\"/a.js\", \"/b.js\");\n"), ("module", "import \"/a.js\";\nimport \"/b.js\";\n"),
    ])
    func backgroundScriptsAreLoadedInOrderByAWorker(type: String, ending: String) throws {
        let script = try script(#"{"background": {"scripts": ["a.js", "/b.js"], "type": "\#(type)"}}"#)
        let worker = try #require(script.manifest["background"]?["service_worker"]?.string)
        #expect(script.madeFiles[worker]?.hasSuffix(ending) == true)
        #expect(script.manifest["background"]?["type"]?.string == type)
    }

    @Test func aBackgroundPageIsNamedAsMissing() throws {
        let script = try script(#"{"background": {"page": "back.html"}}"#)
        #expect(script.missing == ["its background page"])
        #expect(!script.hasBackground)
    }

    @Test func typeScriptIsRefusedThoughTheFileIsThere() {
        let files = ["manifest.json": #"{"content_scripts": [{"js": ["a.ts"]}]}"#, "a.ts": "let a: number"]
        #expect(refusal { try installed(files) }.contains("a.ts is no built script; build the extension"))
    }

    @Test func packagesAndReservedNamesAreNotInstalled() throws {
        let names = ["_locales/en/messages.json", "_metadata/a.json", "lib/a.js", "node_modules/b/b.js"]
        let files = Dictionary(uniqueKeysWithValues: (names + ["manifest.json"]).map { name in (name, "{}") })
        #expect(try names.filter(installed(files).keys.contains) == ["_locales/en/messages.json", "lib/a.js"])
    }

    @Test func aPackageThatTheManifestNamesIsInstalled() throws {
        let manifest = #"{"content_scripts": [{"js": ["node_modules/b/b.js"]}]}"#
        #expect(
            try installed(["manifest.json": manifest, "node_modules/b/b.js": "b()"])["node_modules/b/b.js"] == "b()")
    }
}
