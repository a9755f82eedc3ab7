import HNParser

/// How an outline's elements are told apart, and what a finding calls them.
extension Outline {
    /// Leaves out all classes but the first, and those of a link, since hooks guard them.
    var key: String {
        if isLabel { return "\"\(name)\"" }
        if let route { return "a[\(route)]" }
        if let first = classes.first { return "\(tag).\(first)" }
        return heading.map { "\(name) \"\($0)\"" } ?? name
    }

    /// What tells the rows of a profile apart, such as "karma:".
    private var heading: String? { children.first?.label.flatMap { $0.hasSuffix(":") ? $0 : nil } }

    var isLink: Bool { route != nil }

    /// Its children, without users' words.
    var parts: [Outline] { children.filter { !$0.isContent } }

    var holdsContent: Bool { children.contains(where: \.isContent) }

    /// Itself and all below it.
    var subtree: [Outline] { [self] + children.flatMap(\.subtree) }

    /// HN's own words in it, if it has nothing else.
    var label: String? {
        guard children.count == 1, children[0].isLabel, !children[0].isContent else { return nil }
        return children[0].name
    }

    var phrase: String {
        guard let route else { return name == Self.rowTag ? "the row" : key.showingSpaces }
        // The toggle's label is only a sign in brackets.
        if let label, !label.hasPrefix("[") { return "the \"\(label.showingSpaces)\" link" }
        if route == "-" { return name }
        return route == Self.content ? "the title's link" : "the link to \(route)"
    }

    /// For a new element, whose own name may say little: `tr with button.loadmore`.
    var fullPhrase: String {
        let telling = subtree.first { !$0.isLabel && (!$0.classes.isEmpty || !["tr", "td", "div"].contains($0.tag)) }
        guard let telling, telling != self else { return classes.isEmpty || isLink ? phrase : name }
        return "\(name) with \(telling.name == "a" ? "a link" : telling.name)"
    }

    /// As HTML, with `…` for what lies deeper than `depth`.
    func markup(depth: Int) -> String {
        if isLabel { return name.showingSpaces }
        let inner = depth > 0 ? children.map { $0.markup(depth: depth - 1) }.joined(separator: " ") : label
        let content = inner ?? (children.isEmpty ? "" : Self.content)
        if name == Self.rowTag { return children.isEmpty ? "…" : content }
        var attributes = classes.isEmpty ? "" : " class=\"\(classes.joined(separator: " "))\""
        if let id = name.split(separator: "#").dropFirst().first { attributes += " id=\"\(id)\"" }
        if let route { attributes += " href=\"\(route)\"" }
        return ["img", "br", "input"].contains(tag)
            ? "<\(tag)\(attributes)>" : "<\(tag)\(attributes)>\(content)</\(tag)>"
    }
}

extension String {
    /// Scrapers split at HN's no-break space, so its loss must show.
    fileprivate var showingSpaces: String { replacing("\u{A0}", with: "&nbsp;") }
}
