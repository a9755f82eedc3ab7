import HNCBytes
import HNCSupport

/// Guesses a server's routes from the strings in its source. A wrong guess costs only a 404.
struct SourceRoutes {
    private static let endings = [
        ".py", ".js", ".mjs", ".cjs", ".ts", ".go", ".rb", ".php", ".java", ".kt", ".rs", ".swift", ".cs", ".ex",
        ".html",
    ]
    private static let fileLimit = 200
    private static let sizeLimit = 256 << 10
    private static let routeLimit = 40
    /// On such a line, a path is what other routes are put under.
    private static let prefixSigns = ["prefix", ".use(", "mount", "include(", "requestmapping", "group(", "scope("]
    /// A route with one of these words would spoil the others.
    private static let harmful: Set = [
        "shutdown", "quit", "exit", "stop", "kill", "restart", "delete", "remove", "clear", "reset", "hide", "logout",
    ]
    private static let systemFolders = ["/tmp", "/usr", "/etc", "/var", "/home", "/dev", "/proc", "/bin", "/opt"]
    private static let pageEndings = ["json", "xml", "rss", "atom", "html", "csv", "txt", "php"]
    /// On the invented site, any id leads to a thread and any name to a profile.
    private static let fillings = [
        (word: "id", value: String(InventedItems.sampleIDs.thread)), (word: "page", value: "1"),
        (word: "user", value: "pg"), (word: "count", value: "30"), (word: "limit", value: "30"),
    ]

    private var paths: [String] = []
    private var prefixes: [String] = []

    /// `/` comes first.
    static func all(of scraper: RunScraper) -> [String] {
        func isOwn(_ name: String) -> Bool { !ForeignFolders.isLikely(name) && !name.lowercased().hasPrefix("test") }
        let names = try? FolderWalk.files(
            under: scraper.folder, entering: { _, name in scraper.isInProject && isOwn(name) },
            named: { name in isOwn(name) && endings.contains(where: name.hasSuffix) }, unreadable: { _ in })
        let others = (names ?? []).sorted { $0.count < $1.count }.map { Paths.join(scraper.folder, $0) }
        let files = (scraper.scripts + others).prefix(fileLimit)
        return all(in: files.compactMap { try? Files.read($0, limit: sizeLimit) })
    }

    static func all(in sources: [[UInt8]]) -> [String] {
        var found = SourceRoutes()
        for source in sources { found.read(source) }
        let joined = found.prefixes.flatMap { prefix in found.paths.map { prefix + $0 } }
        var seen: Set<String> = []
        return Array((["/"] + found.paths + joined).filter { seen.insert($0).inserted }.prefix(routeLimit))
    }

    private mutating func read(_ source: [UInt8]) {
        for quote in source.indices where source[quote].isAny(of: "\"'`") {
            let end = source.end(from: quote + 1) { $0.isOfName || $0.isAny(of: "/-.:<>{}?=&") }
            guard source[at: end] == source[quote] else { continue }
            let before = source.text(source.start(before: quote, limit: 80) { !$0.endsLine }..<quote).trimmed
            // Django's routes have no slash before them.
            let literal = (before.hasSuffix("path(") ? "/" : "") + source.text((quote + 1)..<end)
            guard !before.hasSuffix("+"), let path = Self.path(in: literal) else { continue }
            if !paths.contains(path), paths.count < Self.routeLimit { paths.append(path) }
            let line = before + source.text(end..<min(source.endOfLine(from: end), end + 80))
            if path != "/", line.lowercased().contains(anyOf: Self.prefixSigns), prefixes.count < Self.routeLimit {
                prefixes.append(path.hasSuffix("/") ? String(path.dropLast()) : path)
            }
        }
    }

    private static func path(in literal: String) -> String? {
        guard literal.hasPrefix("/"), !literal.hasPrefix("//"), harmful.isDisjoint(with: literal.lowercased().words),
            !systemFolders.contains(where: { Paths.isInside(literal, $0) })
        else { return nil }
        let name = literal.prefix { $0 != "?" }.split(separator: "/").last ?? ""
        guard !name.contains(".") || pageEndings.contains(where: { name.hasSuffix("." + $0) }) else { return nil }
        let segments = literal.split(separator: "/", omittingEmptySubsequences: false).map(filling)
        return segments.contains(nil) ? nil : segments.compactMap(\.self).joined(separator: "/")
    }

    /// Nil for a parameter, such as `<name>`, `{name}` or `:name`, for which we know no value.
    private static func filling(_ segment: Substring) -> String? {
        guard segment.utf8.contains(where: { $0.isAny(of: ":<>{}") }) else { return String(segment) }
        guard segment.utf8.first?.isAny(of: ":<{") ?? false else { return nil }
        return fillings.first { segment.lowercased().contains(literal: $0.word) }?.value
    }
}
