extension Probe {
    /// Hands out the texts that a screenshot may show, and takes them back without their secrets.
    static let masking = #"""
        function nodesWithText(root) {
            return Array.from(root.childNodes).flatMap(node => {
                if (node.nodeType === Node.TEXT_NODE || ["input", "textarea"].includes(node.localName)) return [node];
                if (["script", "style"].includes(node.localName)) return [];
                return [...nodesWithText(node), ...(node.shadowRoot ? nodesWithText(node.shadowRoot) : [])];
            });
        }

        let shownNodes = [];
        const textKey = node => (node.localName ? "value" : "data");

        function shownTexts() {
            shownNodes = nodesWithText(document);
            return shownNodes.map(node => node[textKey(node)].toWellFormed());
        }

        function replaceShownTexts(masked) {
            shownNodes.forEach((node, position) => {
                if (node[textKey(node)] !== masked[position]) node[textKey(node)] = masked[position];
            });
        }
        """#
}
