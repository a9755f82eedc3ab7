import HNCBytes
import HNCSelectors

/// A selector without what depends on the moment: the element that it starts from, what the program fills in, the
/// number of one item, and states such as `:hover`. It selects all that the selector could.
struct GeneralSelector {
    /// States, and what jQuery and Playwright add to pick among matches.
    private static let transientPseudoClasses: Set = [
        "scope", "hover", "focus", "focus-visible", "focus-within", "active", "visited", "link", "any-link", "target",
        "checked", "before", "after", "visible", "hidden", "first", "last", "even", "odd", "eq", "gt", "lt", "has-text",
    ]
    /// Functions of XPath that give a value even when they find nothing.
    private static let valueFunctions = ["string(", "normalize-space(", "count(", "number(", "boolean("]
    private static let shortestItemNumber = 5

    let isXPath: Bool
    private(set) var text = ""

    init(of selector: String) {
        let parts = SelectorParts(selector)
        isXPath = parts.readsAsXPath
        var copied = 0
        for step in parts.steps {
            let qualifiers = parts.qualifiers(of: step).map(parts.text)
            let kept = qualifiers.filter { qualifier in !Self.isTransient(qualifier) }
            text += parts.text(copied..<step.lowerBound) + (kept.isEmpty ? "*" : kept.joined())
            copied = step.upperBound
        }
        text += parts.text(copied..<parts.bytes.count)
        text = isXPath ? Self.anchored(path: text) : Self.anchored(css: text)
    }

    /// True for a part of a step that is left out.
    static func isTransient(_ qualifier: String) -> Bool {
        if qualifier.hasInterpolation || qualifier.hasPrefix("::") || qualifier == "&" { return true }
        if qualifier.contains(anyOf: ["{", "%s", "%d", "%v", "%@"]) { return true }
        // The program joins the rest on.
        if qualifier.hasPrefix("["), !qualifier.hasSuffix("]") { return true }
        let numbers = qualifier.utf8.split { byte in !byte.isDigit }
        if numbers.contains(where: { number in number.count >= shortestItemNumber }) { return true }
        guard qualifier.hasPrefix(":") else { return qualifier == "#" || qualifier == "." }
        let names = qualifier.split(separator: ":").compactMap { part in String(part).words.first }
        return names.contains(where: transientPseudoClasses.contains)
    }

    private static func anchored(css: String) -> String {
        let start = css.utf8.first?.isAny(of: ">+~") == true ? "* " : ""
        let end = css.utf8.last?.isAny(of: ">+~") == true ? " *" : ""
        return start + css + end
    }

    private static func anchored(path: String) -> String {
        var rest = path[...]
        while let function = valueFunctions.first(where: rest.hasPrefix) { rest = "(" + rest.dropFirst(function.count) }
        let groups = rest.prefix { character in character == "(" }
        rest = rest.dropFirst(groups.count)
        if rest.hasPrefix("*//") { rest = rest.dropFirst() }
        let start = rest.hasPrefix("/") || rest.hasPrefix("id(") ? "" : "//*/"
        // The first steps of a longer path leave its parentheses open.
        let open = groups.count + rest.count { sign in sign == "(" } - rest.count { sign in sign == ")" }
        return groups + start + rest + String(repeating: ")", count: max(0, open))
    }
}
