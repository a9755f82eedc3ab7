/// The script that runs before the user's, in each of its worlds, and watches what it asks of the page.
enum Probe {
    static let name = "__hncontract"
    static let file = "hncontract-probe.js"

    static let source = "(() => {\n\(watching)\n\(waiting)\n\(comparing)\n\(masking)\n\(reporting)\n})();\n"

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
                valueCount: comparesPage ? addedValueCount(served) : 0,
                events: [...events],
            };
            const now = await stored();
            for (const area of areas.filter(area => JSON.stringify(now[area]) !== JSON.stringify(storage[area] ?? {}))) {
                await chrome.storage[area].clear();
                await chrome.storage[area].set(storage[area] ?? {});
            }
            return JSON.stringify(seen, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
        }

        Object.defineProperty(globalThis, "\#(name)", { value: { settle, stored, report, shownTexts, replaceShownTexts } });
        """#
}
