import HNCBytes

/// What an outline keeps of a link.
extension Link {
    /// True for the toggle's link, in each of its spellings.
    var leadsNowhere: Bool { href.isEmpty || href.equals("#") || href.hasPrefix("javascript:") }

    /// True for a step through a thread. A browser that saves the page puts the page's address before the fragment.
    var isToComment: Bool {
        guard let mark = href.lastIndex(of: UInt8(ascii: "#")), href.from(mark + 1).integer != nil else { return false }
        return parameter("goto") == nil && parameter("how") == nil
    }

    /// Also true in an archive's copy, where a path of the archive's stands before the address.
    var isFullAddress: Bool {
        isAbsolute || href.part(0..<(href.firstIndex(of: UInt8(ascii: "?")) ?? href.count)).offset(of: "://") != nil
    }

    var isToKnownRoute: Bool { !isFromRoot && Routes.table[route.string] != nil }

    /// True for `/user?id=…`, and not for the longer paths of an archive's copy.
    private var isFromRoot: Bool { href.hasPrefix("/") && href.has(route, at: 1) && !route.isEmpty }

    /// Nil for a link to HN, also in the copy of an archive, whose addresses go on with HN's.
    private var outsideHost: Bytes? {
        guard isAbsolute, href.offset(of: "//news.ycombinator.com") == nil, !isToKnownRoute else { return nil }
        return href.split(maxSplits: 2) { $0.isAny(of: "/?#") }.dropFirst().first.map(Bytes.init(rebasing:))
    }

    /// As in `hide?id=`, another site's host, or `u/…` for a link whose value stands in its path.
    func writeRoute(to text: OutlineText) {
        if let outsideHost { return text.writeInRoute(outsideHost) }
        guard let mark = href.firstIndex(of: UInt8(ascii: "?")) else { return writeFolder(to: text) }
        if isFromRoot { text.write("/") }
        // HN sends some readers to `votex` and `replyx`.
        text.writeInRoute(route.equals("votex") || route.equals("replyx") ? route.part(0..<route.count - 1) : route)
        let query = href.from(mark + 1)
        text.write("?")
        text.writeInRoute(query.part(0..<(query.firstIndex { !$0.isOfName } ?? query.count)))
        text.write("=")
    }

    private func writeFolder(to text: OutlineText) {
        let folders = href.split(separator: UInt8(ascii: "/")).dropFirst(isAbsolute ? 2 : 0).dropLast()
        guard let folder = folders.first else { return text.writeInRoute(route) }
        text.writeInRoute(Bytes(rebasing: folder))
        text.write("/…")
    }
}
