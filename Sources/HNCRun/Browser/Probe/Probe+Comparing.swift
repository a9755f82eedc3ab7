extension Probe {
    /// Works out what the script has changed, from the page as it was served.
    static let comparing = #"""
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

        // How many distinct texts and attributes the page has more often than it was served with.
        function addedValueCount(served) {
            const surplus = new Map();
            function count(node, step) {
                const attributes = Array.from(node.attributes ?? [], ({ name, value }) => `${name}=${value}`);
                for (const value of node.nodeType === Node.TEXT_NODE ? [node.data.trim()] : attributes) {
                    surplus.set(value, (surplus.get(value) ?? 0) + step);
                }
                for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) count(child, step);
            }
            count(document, 1);
            count(served, -1);
            return [...surplus.values()].filter(times => times > 0).length;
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
}
