/// The script that runs before the user's, in each of its worlds, and watches what it asks of the page.
enum Probe {
    static let name = "__hncontract"
    static let file = "hncontract-probe.js"

    static let source = "(() => {\n\(watching)\n\(waiting)\n\(comparing)\n\(reporting)\n})();\n"

    private static let watching = #"""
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

        // `results` gives what the call found. Calls that differ only in a number, such as an id, count as one.
        function note(kind, text, results, selector) {
            if (!isWatching) return;
            isWatching = false;
            try {
                const stack = frames();
                const name = kind === "selector" ? text.replace(/\d{3,}/g, "") : kind === "position" ? "" : text;
                const key = [kind, name, ...stack.map(frame => `${frame.url}:${frame.line}:${frame.column}`)].join(" ");
                if (!queries.has(key) && queries.size < 5000) {
                    queries.set(key, { key, kind, text, selector, frames: stack, found: new Set(), tags: new Set() });
                    lastNews = performance.now();
                }
                const query = queries.get(key);
                for (const result of query?.found.size < 12 ? results() : []) {
                    if (!query.found.size) Object.assign(query, { text, selector });
                    const row = (result.closest ? result : result.parentElement)?.closest(".athing")?.id ?? "";
                    const words = (result.textContent ?? "").slice(0, 200).replace(/\s+/g, "").slice(0, 30);
                    if (!query.found.has(`${row} ${words}`)) lastNews = performance.now();
                    query.tags.add(result.nodeName ?? "");
                    query.last = result;
                    if (query.found.add(`${row} ${words}`).size >= 12) break;
                }
            } catch {
                // The script must not meet an error of ours.
            } finally {
                isWatching = true;
            }
        }

        function watch(owner, name, after) {
            const entry = Object.getOwnPropertyDescriptor(owner, name), part = entry?.get ? "get" : "value";
            if (!entry) return;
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
            },
        });
        // Each load must make the same choices.
        let seed = 1;
        Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
        watch(EventTarget.prototype, "addEventListener", (_, [type]) => {
            if (/^(click|dblclick|key|mouse|pointer|touch|submit|change|input|scroll)/.test(type)) events.add(String(type));
        });
        """#

    private static let waiting = #"""
        const later = setTimeout.bind(globalThis), pause = time => new Promise(done => later(done, time));
        const timers = new Set();
        let depth = 0;

        // Delays of up to 5 s are shortened and waited for. A timer that sets itself again is waited for three times.
        for (const [start, stop] of [["setTimeout", "clearTimeout"], ["setInterval", "clearInterval"]]) {
            const original = globalThis[start];
            globalThis[start] = (work, delay, ...rest) => {
                if (delay > 5000) events.add("a timer of over 5 s");
                if (typeof work !== "function" || delay > 5000) return original(work, delay, ...rest);
                const own = depth + 1;
                const id = original(() => {
                    if (timers.delete(id)) lastNews = performance.now();
                    // What awaits the timer goes on before this is undone.
                    depth = own;
                    later(() => (depth = 0));
                    work(...rest);
                }, delay > 50 ? 50 + (delay - 50) / 10 : delay);
                if (own <= 3) timers.add(id);
                return id;
            };
            watch(globalThis, stop, (_, [id]) => void timers.delete(id));
        }

        const isOfExtension = Boolean(globalThis.chrome?.runtime?.id);
        const areas = isOfExtension && chrome.storage ? ["local", "sync"] : [];
        if (isOfExtension) {
            globalThis.browser ??= chrome;
            (chrome.extension ??= {}).getURL ??= chrome.runtime.getURL;
            const send = chrome.runtime.sendMessage;
            chrome.runtime.sendMessage = (...given) => {
                const ticket = {}, done = () => timers.delete(ticket) && (lastNews = performance.now());
                timers.add(ticket);
                later(done, 1000);
                const reply = typeof given.at(-1) === "function" && given.pop();
                return reply ? send(...given, answer => (done(), reply(answer))) : send(...given).finally(done);
            };
        } else if (window === top) {
            localStorage.clear();
            sessionStorage.clear();
            globalThis.navigation?.addEventListener("navigate", event => {
                if (!event.destination.sameDocument) event.preventDefault();
            });
        }

        async function stored() {
            return Object.fromEntries(await Promise.all(areas.map(async area => [area, await chrome.storage[area].get()])));
        }

        // True if the script was not quiet from the start.
        async function settle(quiet) {
            const start = performance.now();
            do {
                await stored();
                await pause(quiet);
            } while ((timers.size || performance.now() - lastNews < quiet) && performance.now() - start < 1000);
            return timers.size > 0 || lastNews > start;
        }
        """#

    private static let comparing = #"""
        // The tags, classes, attributes and texts of each item's rows, in order. The rest is under "".
        function contents(root, ids) {
            const rows = new Map([["", new Map()]]);
            (function read(parent, outer) {
                let row = outer;
                for (let node = parent.firstChild; node; node = node.nextSibling) {
                    if (ids.has(node.id)) row = node.id;
                    else if (node.className === "morespace") row = outer;
                    const own = rows.get(row) ?? rows.set(row, new Map()).get(row);
                    if (node.nodeType === Node.TEXT_NODE && node.data.trim()) own.set("text " + node.data.trim(), "writes text");
                    if (node.nodeType !== Node.ELEMENT_NODE) continue;
                    own.set(`<${node.localName}>`, `adds <${node.localName}>`);
                    for (const name of node.classList) own.set("." + name, `adds .${name.replace(/\d+/g, "")}`);
                    for (const { name, value } of node.attributes) {
                        if (name !== "class") own.set(`${name}=${value}`, `sets ${name}`);
                    }
                    read(node, row);
                    if (node.shadowRoot) read(node.shadowRoot, row);
                }
            })(root, "");
            return rows;
        }

        function edits(served) {
            const ids = new Set(Array.from(served.querySelectorAll("tr.athing[id]"), row => row.id));
            const before = contents(served, ids), after = contents(document, ids);
            const anywhere = new Set([...before.values()].flatMap(row => [...row.keys()]));
            const kept = [...before.keys()].filter(row => after.has(row)), order = [...after.keys()];
            return [...before].flatMap(([row, old]) => {
                if (!after.has(row)) return [{ row, kind: "removes the row" }];
                // What has moved out of a row is nothing new.
                const added = [...after.get(row)].filter(([part]) => !(row ? old : anywhere).has(part));
                const kinds = new Set(added.map(([, kind]) => kind));
                if (added.some(([part]) => /\b(NaN|undefined|Invalid Date)\b/.test(part) && !part.startsWith("."))) {
                    kinds.add("\#(Trace.Edit.nonsense)");
                }
                if ([...old.keys()].some(part => part.startsWith("text ") && !after.get(row).has(part))) kinds.add("removes text");
                if (kept.indexOf(row) !== order.indexOf(row)) kinds.add("moves the row");
                return [...kinds].map(kind => ({ row, kind }));
            });
        }
        """#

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

        Object.defineProperty(globalThis, "\#(name)", { value: { settle, stored, report } });
        """#
}
