extension Probe {
    /// Makes a query of each selector in the script's stylesheets.
    static let styling = #"""
        // Splits at a mark that is in no brackets and no quotes.
        function split(text, mark) {
            const pieces = [""];
            let depth = 0;
            for (const token of text.match(/"(?:\\.|[^"\\])*"|\\.|[^]/g) ?? []) {
                if (token === "(" || token === "[") depth++;
                if (token === ")" || token === "]") depth--;
                if (token === mark && !depth) pieces.push("");
                else pieces[pieces.length - 1] += token;
            }
            return pieces.map(piece => piece.trim()).filter(Boolean);
        }

        const declarationsOf = style => split(style?.cssText ?? "", ";");
        const pseudoElements = /::[\w-]+(\([^)]*\))?/g;
        const states = /(?<!:not\():(hover|active|focus(-\w+)?|visited|target)\b/g;

        function* styleRules(rules, outer) {
            for (const rule of rules) {
                const selectors = rule instanceof CSSStyleRule ? split(rule.selectorText, ",") : [];
                const whole = selectors.map(selector => (outer ? selector.replaceAll("&", outer) : selector));
                for (const selector of whole) yield { selector, declarations: declarationsOf(rule.style) };
                const parent = whole.length > 1 ? `:is(${whole.join(", ")})` : whole[0];
                if (rule.cssRules) yield* styleRules(rule.cssRules, parent ?? outer);
            }
        }

        // A page cannot see the stylesheets of a manifest, so their texts are handed in.
        function ownSheets(texts) {
            const given = texts.map(text => {
                const sheet = new CSSStyleSheet();
                sheet.replaceSync(text);
                return sheet;
            });
            return [...given, ...document.adoptedStyleSheets, ...Array.from(document.styleSheets).filter(sheet => !sheet.href)];
        }

        // The rows and the rest of the page are two queries, since a rule for titles may go on matching the More link.
        function styleQueries(texts) {
            const selectors = new Map();
            for (const { selector, declarations } of ownSheets(texts).flatMap(sheet => [...styleRules(sheet.cssRules)])) {
                if (declarations.length) selectors.set(selector, [...(selectors.get(selector) ?? []), ...declarations]);
            }
            return [...selectors].slice(0, 2000).flatMap(([text, declarations]) => {
                const selector = text.replace(pseudoElements, "").replace(states, ":is(*)");
                const nodes = unwatched(() => Array.from(document.querySelectorAll(selector))) ?? [];
                return [true, false].map(isOfRows => {
                    const own = nodes.filter(node => rowOf.has(node) && Boolean(rowOf.get(node)) === isOfRows);
                    return {
                        key: `style ${isOfRows} ${text}`, kind: "style", text, selector, declarations, frames: [],
                        found: new Set(own.slice(0, 300).map(node => `${rowOf.get(node)} ${openingOf(node)}`)),
                        tags: new Set(own.map(node => node.nodeName)),
                    };
                });
            });
        }
        """#
}
