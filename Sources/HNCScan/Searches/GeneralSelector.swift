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

    /// - Parameter untried: More conditions to leave out.
    init(of selector: String, in setting: SearchSetting, without untried: Set<String>) {
        let parts = SelectorParts(selector)
        isXPath = parts.readsAsXPath
        var copied = 0
        for step in parts.steps {
            let kept = parts.conditions(of: step).filter { !untried.contains($0) }.compactMap { condition in
                Self.isTransient(condition) ? Self.startOfID(in: condition) : condition
            }
            text += parts.text(copied..<step.lowerBound) + (kept.isEmpty ? "*" : kept.joined())
            copied = step.upperBound
        }
        text += parts.text(copied..<parts.bytes.count)
        if selector.hasPrefix(":scope >"), text.hasPrefix("* ") { text.removeFirst("* ".count) }
        if setting.start == .parent, !isXPath, !text.hasPrefix(">") { text = "> " + text }
        let wrappers = setting.unknownWrappers
        text = isXPath ? Self.anchored(path: text, notIn: wrappers) : Self.anchored(css: text, notIn: wrappers)
    }

    /// True if its first step is a child of the element that it starts from.
    static func opensWithChild(_ selector: String) -> Bool {
        guard SelectorParts(selector).readsAsXPath else {
            return [">", ":scope >"].contains(where: selector.hasPrefix)
        }
        let firstStep = selector.drop { "./".contains($0) }.prefix { !"/[".contains($0) }
        return !["//", ".//", "..", "*//"].contains(where: selector.hasPrefix) && !["html", "body"].contains(firstStep)
            && !firstStep.contains { "(:@".contains($0) }
    }

    /// True if the program fills in a part of it.
    static func hasPlaceholder(_ text: String) -> Bool {
        text.hasInterpolation || text.contains(anyOf: ["{", "%s", "%d", "%v", "%@", "%(", "%1$", "%i"])
    }

    /// What is known of an id such as `score_{n}`, as a condition.
    private static func startOfID(in condition: String) -> String? {
        let plain = condition.filter { !"\"' ".contains($0) }
        guard let opening = ["#", "[id=", "[@id="].first(where: plain.hasPrefix) else { return nil }
        let start = plain.dropFirst(opening.count).prefix { $0.isLetter || $0 == "_" }
        guard start.hasSuffix("_") else { return nil }
        return opening.contains("@") ? "[starts-with(@id, '\(start)')]" : "[id^='\(start)']"
    }

    /// True for a part of a step that is left out.
    static func isTransient(_ qualifier: String) -> Bool {
        if hasPlaceholder(qualifier) || qualifier.hasPrefix("::") || qualifier == "&" { return true }
        // The program joins the rest on.
        if qualifier.hasPrefix("["), !qualifier.hasSuffix("]") { return true }
        let numbers = qualifier.utf8.split { !$0.isDigit }
        if numbers.contains(where: { $0.count >= shortestItemNumber }) { return true }
        guard qualifier.hasPrefix(":") else { return qualifier == "#" || qualifier == "." }
        let names = qualifier.split(separator: ":").compactMap { String($0).words.first }
        return names.contains(where: transientPseudoClasses.contains)
    }

    private static func anchored(css: String, notIn wrappers: [String]) -> String {
        let anchor = "*" + wrappers.map { ":not(.\($0))" }.joined()
        let start = css.utf8.first?.isAny(of: ">+~") == true ? anchor + " " : ""
        let end = css.utf8.last?.isAny(of: ">+~") == true ? " *" : ""
        return start + css + end
    }

    private static func anchored(path: String, notIn wrappers: [String]) -> String {
        // Go's htmlquery takes the node that it is given for the root.
        var rest = path.dropFirst(path.hasPrefix("/") && opensWithChild(path) ? 1 : 0)
        let anchor = "//*" + wrappers.map { "[not(@class='\($0)')]" }.joined()
        while let function = valueFunctions.first(where: rest.hasPrefix) { rest = "(" + rest.dropFirst(function.count) }
        let groups = rest.prefix { $0 == "(" }
        rest = rest.dropFirst(groups.count)
        // Searching below each element in turn finds the same, at many times the cost.
        if rest.hasPrefix("*//") || rest.hasPrefix(".//") { rest = rest.dropFirst() }
        let start = rest.hasPrefix("/") || rest.hasPrefix("id(") ? "" : anchor + "/"
        // The first steps of a longer path leave its parentheses open.
        let open = groups.count + rest.count { $0 == "(" } - rest.count { $0 == ")" }
        return groups + start + rest + String(repeating: ")", count: max(0, open))
    }
}
