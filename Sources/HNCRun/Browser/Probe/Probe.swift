/// The script that runs before the user's, in each of its worlds, and watches what it does.
enum Probe {
    static let name = "__hncontract"
    static let file = "hncontract-probe.js"

    static let source = "(() => {\n\(parts.joined(separator: "\n"))\n})();\n"

    private static let parts = [watching, waiting, keeping, effects, styling, comparing, masking, reporting]

    private static let reporting = #"""
        async function report(html, comparesPage, styles, storage) {
            isWatching = false;
            const served = new DOMParser().parseFromString(html, "text/html");
            const ids = new Set(Array.from(served.querySelectorAll("tr.athing[id]"), row => row.id));
            const before = comparesPage ? contents(served, ids) : new Map(), after = contents(document, ids);
            const isOwn = ({ selector, found }) => {
                const canTell = found.size && selector && !selector.includes(":scope");
                return Boolean(canTell && unwatched(() => !served.querySelector(selector)));
            };
            const seen = {
                queries: [...queries.values(), ...(comparesPage ? styleQueries(styles) : [])].map(query => ({
                    ...query, found: [...query.found], tags: [...query.tags], isOfOwnElements: isOwn(query),
                })),
                marks: [...changes(before, after), ...effectMarks()],
                served: Object.fromEntries([...before].map(([row, parts]) => [row, [...namesOf(parts)].join("\0")])),
                read: [...readTexts].join(" "),
                events: [...events],
                usesChance: seed !== firstSeed,
            };
            const now = await stored();
            for (const area of areas.filter(area => JSON.stringify(now[area]) !== JSON.stringify(storage[area] ?? {}))) {
                await chrome.storage[area].clear();
                await chrome.storage[area].set(storage[area] ?? {});
            }
            return JSON.stringify(seen, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
        }

        Object.defineProperty(globalThis, "\#(name)", {
            value: {
                settle, stored, report, shownTexts, replaceShownTexts, noteOutput, noteHandler, keep,
                handlers: () => [...handlers.values()],
            },
        });
        """#
}
