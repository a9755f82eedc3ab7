extension Probe {
    /// Tells when the script has settled, and gives each page a fresh start.
    static let waiting = #"""
        const later = setTimeout.bind(globalThis), pause = time => new Promise(done => later(done, time));
        const timers = new Set();
        let depth = 0;

        // Delays of up to 5 s are shortened and waited for. A timer that sets itself again is waited for three times.
        for (const [start, stop] of [["setTimeout", "clearTimeout"], ["setInterval", "clearInterval"]]) {
            const original = globalThis[start];
            globalThis[start] = (work, delay, ...rest) => {
                if (delay > 5000) {
                    events.add("a timer of over 5 s");
                    noteHandler(work);
                }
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
}
