import HNCSupport
import Testing

@testable import TestHelpers

extension BrowserTests {
    @Test func aManagerHasBatchStorageAndCrossesOrigins() async throws {
        let body = """
            await GM.setValues({ colour: "red", spare: 1 });
            GM_deleteValues(["spare"]);
            const { colour, spare } = GM_getValues({ colour: "blue", spare: 2 });
            await fetch("https://hacker-news.firebaseio.com/v0/topstories.json");
            const url = "https://" + document.querySelector(".sitestr").textContent + "/";
            const { responseXML } = await GM.xmlHttpRequest({ url, headers: { "X-Key": "1" } });
            if (colour !== "red" || spare !== 2 || responseXML.title !== "An article") throw new Error("no");
            for (const row of document.querySelectorAll("tr.athing")) row.style.color = colour;
            """
        let (result, _) = try await run(["a.user.js": Self.userscript(body)], "--userscript", "a.user.js")
        #expect(result.findings("rule").isEmpty && result.compared["edited"] == 30, "\(result)")
    }

    @Test func aManifestKeepsEachKeyThatTheBrowserTakes() async throws {
        let keys =
            #", "omnibox": {"keyword": "hn"}, "icons": {"16": "lost.png"}, "background": {"service_worker": "w.js"}"#
        let files = [
            "e/manifest.json": Self.manifest(keys), "e/style.css": "",
            "e/w.js": "chrome.omnibox.onInputEntered.addListener(() => {});"
                + "chrome.runtime.onMessage.addListener((message, sender, reply) => reply('red'));",
            "e/content.js": "chrome.runtime.sendMessage('').then(colour => "
                + "document.querySelectorAll('tr.athing').forEach(row => (row.style.color = colour)));",
        ]
        let (result, _) = try await run(files, "--extension", "e")
        #expect(result.findings("rule").isEmpty && result.compared["edited"] == 30, "\(result)")
    }

    @Test(arguments: [("browser.browserAction.onClicked.addListener(() => {});", 0), ("missing();", 3)])
    func aFirefoxExtensionsWorkerRunsOrIsNamed(opening: String, code: Int32) async throws {
        let keys = """
            , "browser_action": {}, "background": {"scripts": ["w.js"]},
            "commands": {"open": {"suggested_key": {"default": "Ctrl+Alt+H"}}}
            """
        let files = [
            "e/manifest.json": Self.manifest(keys, version: 2), "e/style.css": "",
            "e/w.js": opening + "chrome.runtime.onMessage.addListener((message, sender, reply) => reply('red'));",
            "e/content.js": "browser.runtime.sendMessage('').then(colour => "
                + "document.querySelectorAll('tr.athing').forEach(row => (row.style.color = colour)));",
        ]
        let (result, _) = try await run(files, "--extension", "e")
        #expect(result.code == code && result.output.contains("worker is gone") == (code == 3), "\(result)")
    }

    @Test func aBrowserThatDoesNotStartHidesNoOther() async throws {
        let body = "document.querySelectorAll('tr.athing').forEach(row => (row.style.color = 'red'));"
        let sandbox = try Sandbox(["a.user.js": Self.userscript(body), "snap/chromium": "#!/bin/sh\nexit 64\n"])
        let result = await sandbox.shell("chmod +x snap/*; PATH=$PWD/snap:$PATH hncontract run --userscript a.user.js")
        #expect(result.code == 0, "\(result)")
    }
}
