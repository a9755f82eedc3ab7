extension Probe {
    /// Records what the script does that the page does not show: what it listens to, reads, logs, stores and sends.
    static let effects = #"""
        const effects = [], readTexts = new Set();
        let readLength = 0;

        function spelled(given) {
            const shown = (_, value) => {
                if (value instanceof Node) return value.textContent;
                // Reading an iterator would use it up.
                return typeof value === "object" && value?.[Symbol.iterator] && !value.next ? Array.from(value) : value;
            };
            const spell = one => (typeof one === "object" ? JSON.stringify(one, shown) : typeof one === "function" ? "" : String(one));
            return given.map(spell).join(" ").slice(0, 100000);
        }

        function noteEffect(effect) {
            if (effects.length < 10000) effects.push(effect);
        }

        function noteOutput(kind, given) {
            unwatched(() => noteEffect({ kind, value: spelled(given), isMinor: true }));
        }

        const outputs = {
            logs: [[console, "log", "info", "debug", "table", "dir", "warn", "error"]],
            stores: [[Storage.prototype, "setItem"], ...areas.map(area => [chrome.storage[area], "set"])],
            sends: [
                [globalThis, "fetch", "open", "postMessage"], [XMLHttpRequest.prototype, "open", "send"],
                [Navigator.prototype, "sendBeacon"], [globalThis.Clipboard?.prototype ?? {}, "writeText"],
                [isOfExtension ? chrome.runtime : {}, "sendMessage"],
            ],
        };
        for (const [kind, owners] of Object.entries(outputs)) {
            for (const [owner, ...names] of owners) for (const name of names) watch(owner, name, (_, given) => noteOutput(kind, given));
        }

        const readable = [
            [Node, "textContent", "nodeValue"], [CharacterData, "data"], [HTMLElement, "innerText", "title"],
            [Element, "innerHTML", "outerHTML", "id", "getAttribute"],
            [HTMLAnchorElement, "href", "text", "host", "hostname", "pathname", "search"],
        ];
        for (const [{ prototype }, ...names] of readable) {
            for (const name of names) {
                watch(prototype, name, text => {
                    if (text && readLength < 1e6 && !readTexts.has(text)) readLength += readTexts.add(text) && text.length;
                });
            }
        }

        for (const { prototype } of [Element, HTMLElement]) {
            for (const name of ["click", "focus", "scrollIntoView"]) {
                watch(prototype, name, (_, given, node) => noteEffect({ kind: `calls ${name}()`, node }));
            }
        }

        const userEvents = /^((dbl|aux)?click|key|mouse|pointer|touch|submit|change|input|scroll|contextmenu|wheel|focus|blur|drag|copy)/;
        function noteListener(node, type, listener) {
            if (!userEvents.test(type) || !listener) return;
            events.add(type);
            noteHandler(listener.handleEvent?.bind(listener) ?? listener);
            noteEffect({ kind: `listens for ${type}`, node: node instanceof Node ? node : undefined });
        }
        watch(EventTarget.prototype, "addEventListener", (_, [type, listener], self) => noteListener(self, String(type), listener));
        for (const owner of [HTMLElement.prototype, Document.prototype, globalThis]) {
            for (const name of Object.getOwnPropertyNames(owner).filter(name => name.startsWith("on") && userEvents.test(name.slice(2)))) {
                watch(owner, name, (_, [listener], self) => noteListener(self, name.slice(2), listener), "set");
            }
        }

        // An element that is taken out, and is in the page in the end, has been moved. The parser is done by the first query.
        const takenOut = new Set();
        const moves = new MutationObserver(records => records.forEach(record => record.removedNodes.forEach(node => takenOut.add(node))));
        const watchMoves = () => moves.observe(document, { childList: true, subtree: true });

        function effectMarks() {
            const moved = [...takenOut].filter(node => node.nodeType === Node.ELEMENT_NODE);
            return [
                ...effects,
                ...moved.map(node => ({ kind: "moves an element", node, isMinor: true })),
                ...[...keptNodes].map(node => ({ kind: "\#(Trace.Mark.keeping)", node, isMinor: true })),
            ]
                .filter(({ node }) => !node || node === document || rowOf.has(node))
                .map(({ node, ...mark }) => ({ row: rowOf.get(node) ?? "", ...mark }));
        }
        """#
}
