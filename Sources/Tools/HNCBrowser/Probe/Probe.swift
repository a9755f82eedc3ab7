/// The script that runs before the user's, in each of its worlds, and watches what it asks of the page.
enum Probe {
    static let name = "__hncontract"
    static let file = "hncontract-probe.js"

    static let source = "(() => {\n\(watching)\n\(waiting)\n\(comparing)\n\(reporting)\n})();\n"

    private static let reporting = #"""
        async function report(html, comparesPage, storage) {
            isWatching = false;
            const served = new DOMParser().parseFromString(html, "text/html");
            const isOwn = ({ selector, found }) => {
                try {
                    return Boolean(found.size && selector && !selector.includes(":scope") && !served.querySelector(selector));
                } catch {
                    return false;
                }
            };
            const seen = {
                queries: [...queries.values()].map(({ last, ...query }) => ({
                    ...query, found: [...query.found], tags: [...query.tags], isOfOwnElements: isOwn(query),
                    isCleanUp: last?.isConnected === false && last.nodeName === "TR" && !last.hasChildNodes(),
                })),
                edits: comparesPage ? edits(served) : [],
                events: [...events],
            };
            const now = await stored();
            for (const area of areas.filter(area => JSON.stringify(now[area]) !== JSON.stringify(storage[area] ?? {}))) {
                await chrome.storage[area].clear();
                await chrome.storage[area].set(storage[area] ?? {});
            }
            return JSON.stringify(seen, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
        }

        // The nodes whose value a screenshot may show.
        function shownNodes(root) {
            return Array.from(root.childNodes).flatMap(node => {
                if (node.nodeType === Node.TEXT_NODE || ["input", "textarea"].includes(node.localName)) return [node];
                if (["script", "style"].includes(node.localName)) return [];
                return [...shownNodes(node), ...(node.shadowRoot ? shownNodes(node.shadowRoot) : [])];
            });
        }

        let shown = [];
        const textOf = node => (node.data ?? node.value).toWellFormed();

        function texts() {
            shown = shownNodes(document);
            return shown.map(textOf);
        }

        function replaceTexts(masked) {
            shown.forEach((node, position) => {
                if (textOf(node) !== masked[position]) node[node.localName ? "value" : "data"] = masked[position];
            });
        }

        Object.defineProperty(globalThis, "\#(name)", { value: { settle, stored, report, texts, replaceTexts } });
        """#
}
