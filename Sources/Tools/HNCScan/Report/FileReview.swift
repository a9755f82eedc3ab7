import Findings
import HNCBytes
import HNCText

/// Weighs what the history says of one file's literals against where they stand in it.
struct FileReview: Sendable {
    /// A finding, with the edit that would end it.
    struct Item: Sendable {
        var finding: Finding
        var edit: Edit?
        /// For a dead literal, the positions in the history of the changes that it died of.
        var changes: [Int] = []
    }

    /// A fallback stands this many lines away at most.
    private static let fallbackReach = 4
    private static let choiceSigns = ["??", "||", "?:", " or ", "orElse", "or_else", ".or("]
    private static let branchWords: Set = [
        "if", "else", "elif", "unless", "except", "catch", "guard", "rescue", "ifEmpty",
    ]

    /// `attr("title")`, `["title"]` or `.title`, unless it is being set; or Go's `attr:"title"`.
    private static let titleReading = try? Pattern(
        #"([(\[]:?["']?title["']?[\]),]|[)?]\.title\b)(?!\s*=[^=])|attr:"title""#)

    let file: SourceFile
    /// Those of its literals that have matched HN's markup.
    private(set) var uses: [SelectorUse] = []
    private(set) var items: [Item] = []
    private let diagnoses: [SelectorLiteral: Diagnosis]
    private let wording: ScanWording

    /// - Parameter namesSite: True if the file or its path says that it is about HN.
    init(
        _ file: SourceFile, uses candidates: [SelectorUse], namesSite: Bool, diagnoses: [SelectorLiteral: Diagnosis],
        wording: ScanWording
    ) throws {
        self.file = file
        self.diagnoses = diagnoses
        self.wording = wording
        let matched = candidates.filter { use in
            diagnoses[use.literal]?.hasMatched == true || diagnoses[use.literal]?.failure != nil
        }
        // `.title > a` could be for any site.
        guard namesSite || matched.contains(where: \.isDistinctive) else { return }
        uses = matched.sorted { left, right in left.mapped.position < right.mapped.position }
        let startOfTests = file.startOfTests
        for (index, use) in uses.enumerated() {
            guard let diagnosis = diagnoses[use.literal] else { continue }
            if let failure = diagnosis.failure {
                add(Finding(.scanUnread, .warning, "\(use.literal.shown) could not be judged: \(failure)"), at: use)
            } else if !diagnosis.breakages.isEmpty {
                try addBreakage(at: index, diagnosis, isInTest: use.mapped.position >= startOfTests)
            } else if readsTimestamp(use), let finding = wording.timestampFinding(for: use.literal) {
                add(finding, at: use)
            }
        }
    }

    private mutating func addBreakage(at index: Int, _ diagnosis: Diagnosis, isInTest: Bool) throws {
        let use = uses[index]
        let hasFallback =
            try diagnosis.hasOwnFallback
            || diagnosis.breakages.allSatisfy { breakage in try findsFallback(for: breakage, at: index) }
        let excuse: ScanWording.Excuse? =
            if hasFallback { .hasFallback } else if use.isStyle { .isStyle } else if isInTest { .isInTest } else { nil }
        let finding = try wording.finding(for: diagnosis, of: use.literal, excuse: excuse)
        add(finding, at: use, edit: finding.isError ? diagnosis.repair.flatMap(use.mapped.edit(to:)) : nil)
        if !hasFallback { items[items.count - 1].changes = diagnosis.breakages.map(\.change) }
    }

    private mutating func add(_ finding: Finding, at use: SelectorUse, edit: Edit? = nil) {
        var placed = finding
        let position = file.position(of: use.mapped.position)
        (placed.file, placed.line, placed.column) = (file.path, position.line, position.column)
        placed.subject = use.literal.text
        items.append(Item(finding: placed, edit: edit))
    }

    /// True if a selector nearby finds the same elements, and the code takes one or the other.
    private func findsFallback(for breakage: Breakage, at index: Int) throws -> Bool {
        let extent = uses[index].mapped.extent
        for other in uses[max(0, index - Self.fallbackReach)...].prefix(2 * Self.fallbackReach + 1) {
            let otherExtent = other.mapped.extent
            guard !extent.overlaps(otherExtent), let living = diagnoses[other.literal]?.living, !living.isEmpty else {
                continue
            }
            let between =
                min(extent.upperBound, otherExtent.upperBound)..<max(extent.lowerBound, otherExtent.lowerBound)
            guard file.line(at: between.upperBound) - file.line(at: between.lowerBound) <= Self.fallbackReach else {
                continue
            }
            let code = file.bytes.text(between)
            let isChoice = code.contains(anyOf: Self.choiceSigns)
            // In a list of selectors to try, only commas and other strings stand between the two.
            let isListed =
                !code.utf8.contains { byte in byte.isAny(of: ";:") } && code.trimmed.hasPrefix(",")
                && code.trimmed.hasSuffix(",")
            guard isChoice || isListed || code.words.contains(where: Self.branchWords.contains) else { continue }
            let isDirect = isChoice && !code.utf8.contains { byte in byte.isQuote || byte.isAny(of: ";,={") }
            if try living.contains(where: { search in try breakage.isCovered(by: search, isLenient: isDirect) }) {
                return true
            }
        }
        return false
    }

    /// True if it selects the age, and its `title` is taken there or in the next two lines.
    private func readsTimestamp(_ use: SelectorUse) -> Bool {
        let words = use.literal.text.words
        guard !use.isStyle, words.contains("age") else { return false }
        if words.drop(while: { word in word != "age" }).contains("title") { return true }
        guard words.last == "age" else { return false }
        var end = use.mapped.extent.upperBound
        for _ in 0..<3 { end = file.bytes.endOfLine(from: file.bytes.end(from: end, while: \.endsLine)) }
        let code = file.bytes.text(use.mapped.extent.upperBound..<end)
        return (try? Self.titleReading?.isFound(in: code)) == true
    }
}
