extension Probe {
    /// Works out what the script has changed, from the page as it was served.
    static let comparing = #"""
        // The item that each node belongs to. The rest of the page is "".
        const rowOf = new WeakMap();

        // While a comment's text was a span, an open paragraph drew the reply link into it. No script means that link.
        const isMisplaced = node => Boolean((node.closest ? node : node.parentElement)?.closest(".commtext .reply"));
        const isEmptyRow = node => node.nodeName === "TR" && !node.hasChildNodes();

        function partsOf(node) {
            const part = (name, kind, value = "") => ({ name, kind, value, node });
            if (node.nodeType === Node.TEXT_NODE) {
                const text = node.data.trim();
                return text ? [part("text " + text, "\#(Trace.Mark.text)", text)] : [];
            }
            if (node.nodeType !== Node.ELEMENT_NODE) return [];
            const attributes = Array.from(node.attributes).flatMap(({ name, value }) => {
                if (name === "class") {
                    return Array.from(node.classList, one => part("." + one, "adds ." + one.replace(/\d+/g, ""), one));
                }
                const values = name === "style" ? declarationsOf(node.style) : [value];
                return values.map(one => part(`${name}=${one}`, `sets ${name}`, one));
            });
            return [part(`<${node.localName}>`, `adds <${node.localName}>`), ...attributes];
        }

        // The tags, classes, attributes and texts of each item's rows, in order.
        function contents(root, ids) {
            const rows = new Map([["", []]]);
            (function read(parent, outer) {
                let row = outer;
                for (let node = parent.firstChild; node; node = node.nextSibling) {
                    if (ids.has(node.id)) row = node.id;
                    else if (node.className === "morespace") row = outer;
                    if (node.className === "reply" && isMisplaced(node)) continue;
                    rowOf.set(node, row);
                    (rows.get(row) ?? rows.set(row, []).get(row)).push(...partsOf(node));
                    read(node, row);
                    if (node.shadowRoot) read(node.shadowRoot, row);
                }
            })(root, "");
            return rows;
        }

        const namesOf = parts => new Set(parts.map(part => part.name));
        const isText = part => part.kind === "\#(Trace.Mark.text)";

        // The parts that `others` does not have as often.
        function surplus(parts, others) {
            const counts = new Map();
            for (const { name } of others) counts.set(name, (counts.get(name) ?? 0) + 1);
            return parts.filter(({ name }) => counts.set(name, (counts.get(name) ?? 0) - 1).get(name) < 0);
        }

        function changes(before, after) {
            const all = [...before.values()].flat(), anywhere = namesOf(all);
            const newTexts = namesOf(surplus([...after.values()].flat().filter(isText), all));
            const kept = [...before.keys()].filter(row => after.has(row)), order = [...after.keys()];
            return [...before].flatMap(([row, old]) => {
                if (!after.has(row)) return [{ row, kind: "removes the row" }];
                const had = namesOf(old), has = namesOf(after.get(row));
                // What has moved out of a row is nothing new.
                const isNew = part => (isText(part) ? row || newTexts.has(part.name) : !(row ? had : anywhere).has(part.name));
                // An attribute that the row already has may be the script's value, or a copy of HN's markup.
                const isRepeated = part => Boolean(row) && part.kind.startsWith("sets") && had.has(part.name);
                const added = surplus(after.get(row), old).filter(part => isNew(part) || isRepeated(part));
                const marks = added.map(({ name, kind, value }) => ({
                    row, kind, [had.has(name) ? "copies" : "adds"]: name, isMinor: isRepeated({ name, kind }),
                    // A copy of HN's class names is no value of the script's.
                    value: kind.startsWith("sets") && value.split(" ").every(word => anywhere.has("." + word)) ? "" : value,
                }));
                if (added.some(({ name }) => /\b(NaN|undefined|Invalid Date)\b/.test(name) && !name.startsWith("."))) {
                    marks.push({ row, kind: "\#(Trace.Edit.nonsense)" });
                }
                for (const part of old.filter(({ name, node }) => !has.has(name) && !isEmptyRow(node))) {
                    const removal = isText(part) ? { kind: "removes text", value: part.value } : { kind: "removes " + part.name, isMinor: true };
                    marks.push({ row, removes: part.name, ...removal });
                }
                const place = order.indexOf(row);
                if (kept.indexOf(row) !== place) marks.push({ row, kind: "moves the row", value: `to place ${place}` });
                return marks;
            });
        }
        """#
}
