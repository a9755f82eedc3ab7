import HNCBytes

/// Finds the sites besides Hacker News whose pages a file may search.
enum OtherSites {
    /// Hosts that have one of these in their names serve HN, or serve no pages to search.
    private static let harmlessHosts = [
        "ycombinator", "hacker-news.firebaseio", "algolia", "localhost", "127.0.0.1", "0.0.0.0", "w3.org", "api.",
        "hooks.", "cdn", "fonts.", "googleapis", "unpkg", "discord", "slack",
    ]
    /// Code may tell these apart without an address.
    private static let similarSites = ["lobste", "reddit", "slashdot", "producthunt", "tildes", "arclanguage"]
    private static let hostWords = ["host", "domain", "origin", "site", "location", "url"]
    private static let commonEndings: Set = ["com", "org", "net", "io", "rs", "dev", "news", "co", "app", "example"]
    private static let lineLimit = 500

    /// The first that the code names, or a userscript's header.
    static func first(in source: [UInt8], comments: [Range<Int>]) -> String? {
        var code = source
        for comment in comments where !source.text(comment.prefix(lineLimit)).contains(anyOf: ["@match", "@include"]) {
            for offset in comment where !code[offset].endsLine { code[offset] = UInt8(ascii: " ") }
        }
        return code.split(whereSeparator: \.endsLine).lazy.compactMap { line in
            first(inLine: String(decoding: line.prefix(lineLimit), as: UTF8.self).lowercased())
        }.first
    }

    /// The host of an address or of a match pattern, unless it is harmless.
    static func host(in address: some StringProtocol) -> String? {
        let host = String(address.prefix { $0.isLetter || $0.isNumber || ".-*".contains($0) })
        return (host.contains(".") || host == "*") && !host.contains(anyOf: harmlessHosts) ? host : nil
    }

    private static func first(inLine line: String) -> String? {
        // A crawler names its own home page, and a userscript its author's.
        guard !line.contains(anyOf: ["agent", "compatible;"]), !isAboutScript(line) else { return nil }
        let addresses = line.split(separator: "://", omittingEmptySubsequences: false).dropFirst()
        let quoted = line.contains(anyOf: hostWords) ? line.split { "\"'`".contains($0) }.filter(isHost) : []
        return (addresses + quoted).lazy.compactMap(host(in:)).first
            ?? similarSites.first(where: line.contains(literal:))
    }

    private static func isAboutScript(_ line: String) -> Bool {
        line.contains(anyOf: ["@namespace", "@homepage", "@support", "@update", "@download", "@icon", "@import"])
    }

    private static func isHost(_ text: Substring) -> Bool {
        let labels = text.split(separator: ".", omittingEmptySubsequences: false)
        let isPlain = labels.allSatisfy { label in
            !label.isEmpty && label.utf8.allSatisfy { $0.isOfName || $0.isAny(of: "-") }
        }
        return isPlain && labels.count > 1 && commonEndings.contains(String(labels[labels.count - 1]))
    }
}
