import Findings
import HNCBytes
import HNCFiles

/// What reading one file gave, before any selector is judged.
struct ReadFile: Sendable {
    private static let savedPageSigns = WordFinder([#"id="hnmain""#, "id='hnmain'", #"id=\"hnmain\""#])
    /// The link by which any site shares an article.
    private static let shareLink = WordFinder(["submitlink"])
    private static let minifiedLine = 500

    let entry: SourceListing.Entry
    /// Nil unless it seeks something.
    private(set) var source: SourceFile?
    private(set) var uses: [SelectorUse] = []
    /// True if its path or its text names Hacker News.
    private(set) var namesSite = false
    /// True for a test, and for a page of HN that was saved.
    private(set) var isFixture = false
    /// HN's names that stand in its markup, as in `class="hnuser"`.
    private(set) var namesInMarkup: Set<String> = []
    /// Those of them that it gives to elements of its own, in a template, in JSX or in a string. Empty unless it seeks something.
    private(set) var namesOfOwnElements: Set<String> = []
    /// True if it may be about HN, and was passed over as a build's output.
    private(set) var isMinified = false
    /// Why it was not read, or not all of it.
    private(set) var problems: [Check] = []

    /// Nil if nothing in it can be about HN.
    init?(_ entry: SourceListing.Entry, names: MarkupNames) {
        self.entry = entry
        let pathWords = entry.innerPath.lowercased().split { sign in !sign.isLetter }
        let isNamedForSite = names.namesSite(Array(entry.innerPath.utf8)) || pathWords.contains("hn")
        let file: SourceFile
        do {
            file = try SourceFile(entry)
        } catch {
            let isCode = entry.language.family != .data && entry.language.family != .other
            guard isCode || entry.isNamed else { return nil }
            let cause = "\(error)".dropFirst(entry.path.count + ": ".count)
            problems = [unread("it was not read: \(cause)", isInconclusive: isNamedForSite || entry.isNamed)]
            return
        }
        if file.isUTF16 {
            guard isNamedForSite || names.mayConcern(file.bytes.filter { byte in byte != 0 }) else { return nil }
            problems = [unread("it was not read: it is UTF-16; save it with the UTF-8 encoding")]
            return
        }
        guard !file.isBinary, isNamedForSite || names.mayConcern(file.bytes) else { return nil }
        namesSite = isNamedForSite || (names.namesSite(file.bytes) && !Self.shareLink.isFound(in: file.bytes))
        read(file, names: names)
    }

    private mutating func read(_ file: SourceFile, names: MarkupNames) {
        let language = entry.language
        let holdsPage =
            (language.grammar == .page || language.family == .data) && Self.savedPageSigns.isFound(in: file.bytes)
        isFixture = holdsPage || TestCode.isLikely(file: entry.innerPath)
        namesInMarkup = Self.names(inMarkupOf: file.bytes, among: names)
        isMinified = !holdsPage && !entry.isNamed && Self.isMinified(file)
        guard !holdsPage, !isMinified, !file.isOurReport else { return }
        let finder = SelectorFinder(file.bytes, in: language, markupNames: names)
        problems = finder.misreadings.map { start in
            unread(
                "this string or comment is never closed, so what follows may be misread", at: file.position(of: start))
        }
        guard !finder.uses.isEmpty else { return }
        (source, uses) = (file, finder.uses)
        if language.grammar == .component {
            namesOfOwnElements = namesInMarkup
        } else if language.family == .javaScript {
            namesOfOwnElements = Self.names(inMarkupOf: finder.ownMarkup, among: names)
                .union(Self.names(inMarkupOf: file.bytes, after: ["className="], among: names))
        }
    }

    private func unread(_ message: String, at position: SourceFile.Position? = nil, isInconclusive: Bool = true)
        -> Check
    {
        let finding = Finding(
            .scanUnread, .warning, file: entry.path, line: position?.line, column: position?.column, message)
        return Check("read \(entry.path)", [finding], isInconclusive: isInconclusive)
    }

    /// Most of it stands in very long lines.
    private static func isMinified(_ file: SourceFile) -> Bool {
        guard [.javaScript, .style].contains(file.entry.language.family), file.entry.language.grammar != .page,
            file.bytes.count > 2 * minifiedLine
        else { return false }
        let lengths = (1...file.lineCount).lazy.map { number in file.range(ofLine: number).count }
        return lengths.filter { length in length > minifiedLine }.reduce(0, +) * 2 > file.bytes.count
    }

    private static func names(
        inMarkupOf bytes: [UInt8], after attributes: [String] = ["class=", "className=", " id="],
        among names: MarkupNames
    ) -> Set<String> {
        var found: Set<String> = []
        for attribute in attributes.map({ text in Array(text.utf8) }) {
            var searched = 0
            while let start = bytes.offset(of: attribute, from: searched) {
                let value = bytes.end(from: start + attribute.count) { byte in byte.isAny(of: "\\\"'{") }
                searched = bytes.end(from: value) { byte in byte.isOfName || byte.isAny(of: " -") }
                guard bytes[at: start - 1] != UInt8(ascii: "@"), names.namesMark(bytes[value..<searched]) else {
                    continue
                }
                found.formUnion(bytes.text(value..<searched).words.filter(names.isDistinctive))
            }
        }
        return found
    }
}
