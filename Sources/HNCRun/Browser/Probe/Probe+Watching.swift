extension Probe {
    /// Records each thing that the script asks of the page.
    static let watching = #"""
        const queries = new Map(), events = new Set();
        let isWatching = true, lastNews = 0;

        function frames() {
            const { prepareStackTrace, stackTraceLimit } = Error;
            Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: 16 });
            const sites = new Error().stack;
            Object.assign(Error, { prepareStackTrace, stackTraceLimit });
            return sites
                .map(site => ({ url: site.getFileName(), line: site.getLineNumber(), column: site.getColumnNumber() }))
                .filter(frame => frame.url && frame.line && !frame.url.endsWith("\#(file)"));
        }

        function unwatched(work) {
            const was = isWatching;
            isWatching = false;
            try {
                return work();
            } catch {
                // The script must not meet an error of ours.
            } finally {
                isWatching = was;
            }
        }

        const openingOf = node => (node.textContent ?? "").slice(0, 200).replace(/\s+/g, "").slice(0, 30);

        // `results` gives what the call found. Calls that differ only in a number, such as an id, count as one.
        function note(kind, text, results, selector) {
            if (!isWatching) return;
            unwatched(() => {
                if (!queries.size) watchMoves();
                const stack = frames();
                const name = kind === "selector" ? text.replace(/\d{3,}/g, "") : kind === "position" ? "" : text;
                const key = [kind, name, ...stack.map(frame => `${frame.url}:${frame.line}:${frame.column}`)].join(" ");
                if (!queries.has(key) && queries.size < 5000) {
                    queries.set(key, { key, kind, text, selector, frames: stack, found: new Set(), tags: new Set() });
                    lastNews = performance.now();
                }
                const query = queries.get(key);
                for (const result of query?.found.size < 12 ? results() : []) {
                    if (!query.found.size) Object.assign(query, { text, selector, isOfMisplacedLink: true });
                    const row = (result.closest ? result : result.parentElement)?.closest(".athing")?.id ?? "";
                    const found = `${row} ${openingOf(result)}`;
                    if (!query.found.has(found)) lastNews = performance.now();
                    query.tags.add(result.nodeName ?? "");
                    query.isOfMisplacedLink &&= isMisplaced(result);
                    if (query.found.add(found).size >= 12) break;
                }
            });
        }

        function watch(owner, name, after, accessor = "get") {
            const entry = Object.getOwnPropertyDescriptor(owner, name), part = entry?.get ? accessor : "value";
            if (!entry?.configurable || !entry[part]) return;
            const apply = (original, self, given) => {
                const result = Reflect.apply(original, self, given);
                return (isWatching && after(result, given, self)) || result;
            };
            Object.defineProperty(owner, name, { ...entry, [part]: new Proxy(entry[part], { apply }) });
        }

        const listOf = result => (!result ? [] : result instanceof Node ? [result] : result);
        const classes = names => names.trim().split(/\s+/).map(name => "." + CSS.escape(name)).join("");
        const selectors = {
            querySelector: text => text, querySelectorAll: text => text, closest: text => text, matches: text => text,
            getElementsByClassName: classes, getElementsByTagName: text => text,
            getElementById: id => "#" + CSS.escape(id), getElementsByName: name => `[name="${name}"]`,
        };
        for (const { prototype } of [Document, DocumentFragment, Element]) {
            for (const [name, write] of Object.entries(selectors)) {
                watch(prototype, name, (result, [given], self) => {
                    const selector = write(String(given));
                    note("selector", selector, () => listOf(result === true ? self : result), selector);
                });
            }
        }
        const owners = new WeakMap();
        watch(Element.prototype, "classList", (list, _, self) => void owners.set(list, self));
        watch(DOMTokenList.prototype, "contains", (holds, [name], self) => {
            const selector = classes(String(name));
            note("selector", selector, () => (holds ? [owners.get(self) ?? {}] : []), selector);
        });
        // Reading the script's own result would use it up.
        watch(Document.prototype, "evaluate", (_, [path, context, resolver], self) => {
            note("selector", String(path), () => {
                const all = self.evaluate(path, context, resolver ?? null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
                return Array.from({ length: all.snapshotLength }, (_, position) => all.snapshotItem(position));
            });
        });
        watch(Element.prototype, "getAttribute", (value, [name], self) => {
            note("step", `getAttribute("${name}")`, () => (value === null ? [] : [self]));
        });
        const steps = [
            "firstChild", "lastChild", "nextSibling", "previousSibling", "parentNode", "parentElement",
            "firstElementChild", "lastElementChild", "nextElementSibling", "previousElementSibling",
        ];
        // Space between tags comes and goes, and is nothing that a script looks for.
        const shown = node => (node && (node.nodeType !== Node.TEXT_NODE || node.data.trim()) ? [node] : []);
        for (const { prototype } of [Node, Element]) {
            for (const name of steps) watch(prototype, name, node => note("step", name, () => shown(node)));
            for (const name of ["children", "childNodes"]) {
                watch(prototype, name, list => new Proxy(list, {
                    get(_, key) {
                        const value = list[key];
                        if (/^\d+$/.test(String(key))) note("position", `${name}[${key}]`, () => shown(value));
                        return key === "item" || key === "namedItem" ? value?.bind(list) : value;
                    },
                }));
            }
        }
        const noteTime = (time, given) => {
            // Nothing on HN is older than 2006, so an earlier time is a misreading.
            if (given.length === 1) note("time", "the time", () => (time > 1.1e12 ? [{}] : []));
        };
        watch(Date, "parse", noteTime);
        globalThis.Date = new Proxy(Date, {
            construct(original, given, subclass) {
                const date = Reflect.construct(original, given, subclass);
                noteTime(date, given);
                return date;
            },
        });
        // Each of jQuery's steps, such as `children("a")`, hands its result to `pushStack`.
        let library;
        Object.defineProperty(globalThis, "jQuery", {
            configurable: true,
            get: () => library,
            set(value) {
                library = value;
                if (value?.fn) watch(value.fn, "pushStack", (_, [found]) => note("selector", "a step of jQuery", () => Array.from(found)));
                if (value?.event) watch(value.event, "add", (_, [, , handler]) => noteHandler(handler));
            },
        });
        // Each load makes the same choices, unless the window's name holds another seed.
        const firstSeed = Number(window.name) || 1;
        let seed = firstSeed;
        Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
        """#
}
