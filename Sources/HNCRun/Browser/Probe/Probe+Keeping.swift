extension Probe {
    /// Finds the elements that the script keeps for handlers which have not run.
    static let keeping = #"""
        // By their code, since each row may have its own copy of one function.
        const handlers = new Map(), keptNodes = new Set();
        const codeOf = work => Function.prototype.toString.call(work);

        function noteHandler(work) {
            if (typeof work !== "function" || handlers.size >= 40) return;
            // All bound functions have the same code.
            const code = work.name.startsWith("bound ") ? work.name : codeOf(work);
            if (!handlers.has(code)) handlers.set(code, work);
        }
        if (isOfExtension) watch(chrome.runtime.onMessage, "addListener", (_, [listener]) => noteHandler(listener));

        // Only the debugger can see a function's variables, so it hands them in. Those count that the code names.
        function keep(handler, scopes, boundTo) {
            const names = new Set(), seen = new Set([globalThis, document]);
            const variables = Array.from(scopes ?? [], scope => scope.object);
            const valueOf = (owner, name) => Object.getOwnPropertyDescriptor(owner, name)?.value;
            function follow(value, depth) {
                if (Object(value) !== value || seen.has(value) || seen.size > 20000 || depth > 4) return;
                seen.add(value);
                if (value instanceof Element) return void keptNodes.add(value);
                if (typeof value === "function") return codeOf(value).match(/[\w$]+/g).forEach(name => names.add(name));
                const isCollection = value instanceof Map || value instanceof Set;
                const inner = isCollection ? [...value] : Object.keys(value).map(name => valueOf(value, name));
                for (const one of inner) follow(one, depth + 1);
            }
            unwatched(() => {
                follow(handler, 0);
                follow(boundTo, 0);
                for (const name of names) {
                    const owner = variables.find(scope => Object.hasOwn(scope, name));
                    if (owner) follow(valueOf(owner, name), 0);
                }
            });
        }
        """#
}
