import Findings
import HNCBytes
import HNCSupport

/// What reading one file gave, before any selector is judged.
struct ReadFile: Sendable {
    private static let savedPageSigns = WordFinder([#"id="hnmain""#, "id='hnmain'", #"id=\"hnmain\""#])
    /// The link by which any site shares an article.
    private static let shareLink = WordFinder(["submitlink"])
    private static let servedWords: Set = ["index", "templates", "views", "public", "static", "www"]
    private static let templateSigns = ["{% ", "<%", "<?php", "\"{{", ">{{"]
    private static let minifiedLine = 500

    let entry: SourceListing.Entry
    /// Nil unless it seeks something.
    private(set) var source: SourceFile?
    private(set) var uses: [SelectorUse] = []
    /// True if its path or its text names Hacker News.
    private(set) var namesSite = false
    /// True for a test, and for a page of HN that was saved.
    private(set) var isFixture = false
    private(set) var ownNames = OwnNames()
    /// The names of elements that it finds and then gives another address.
    private(set) var relinkedNames: Set<String> = []
    /// Empty unless it seeks something.
    private(set) var comments: [Range<Int>] = []
    /// True if it may be about HN, and was passed over as a build's output.
    private(set) var isMinified = false
    /// Why it was not read, or not all of it.
    private(set) var problems: [Check] = []

    /// Nil if nothing in it can be about HN.
    init?(_ entry: SourceListing.Entry, names: MarkupNames) {
        self.entry = entry
        let pathWords = entry.innerPath.lowercased().split { !$0.isLetter }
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
            guard isNamedForSite || names.mayConcern(file.bytes.filter { $0 != 0 }) else { return nil }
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
        isFixture = FileOrigin.isFixture(entry.innerPath) || (holdsPage && !Self.mayBeOwnPage(file))
        isMinified = !holdsPage && !entry.isNamed && Self.isMinified(file)
        guard !isMinified, !file.isOurReport else { return }
        guard !holdsPage else {
            ownNames = OwnNames(in: file.bytes, of: language, parts: OwnNames.Parts(), among: names)
            return
        }
        let finder = SelectorFinder(file.bytes, in: language, markupNames: names)
        ownNames = OwnNames(in: file.bytes, of: language, parts: finder.parts, among: names)
        relinkedNames = finder.relinkedNames
        problems = finder.misreadings.map { start in
            unread(
                "this string or comment is never closed, so what follows may be misread", at: file.position(of: start))
        }
        guard !finder.uses.isEmpty else { return }
        source = file
        uses = finder.uses
        comments = finder.comments
    }

    /// A copy of the site has HN's markup too, in a template or in the page that it serves.
    private static func mayBeOwnPage(_ file: SourceFile) -> Bool {
        guard file.entry.language.grammar == .page else { return false }
        return file.entry.innerPath.nameParts.contains(where: servedWords.contains)
            || templateSigns.contains(where: file.bytes.contains(literal:))
            || !file.bytes.contains(literal: "ycombinator.com")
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
        let lengths = (1...file.lineCount).lazy.map { file.range(ofLine: $0).count }
        return lengths.filter { $0 > minifiedLine }.reduce(0, +).isOverHalf(of: file.bytes.count)
    }
}
