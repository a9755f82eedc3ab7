import Findings
import HNCBytes
import HNCSupport
import HNMarkup

/// Weighs what the history says of one file's literals against where they stand in it.
struct FileReview: Sendable {
    /// A finding, with the edit that would end it.
    struct Item: Sendable {
        var finding: Finding
        /// Nil if none could be written soundly.
        var repair: Repair?
        /// For a dead literal, the positions in the history of the changes that it died of.
        var changes: [Int] = []

        /// True if `scan --fix` writes its repair.
        var isMendable: Bool { repair.map { $0.doubt == nil } ?? false }
    }

    /// What the reviews of all files share.
    struct Context: Sendable {
        let diagnoses: [SelectorLiteral: Diagnosis]
        let names: MarkupNames
        let project: Project
        let isProjectAboutSite: Bool
        let wording: ScanWording
    }

    /// After so many edits of one file have been tried one by one, the rest are left out.
    private static let singleTrialLimit = 50
    private static let walks = [
        ".children[", ".childNodes[", ".contents[", ".child(", "irstChild", "astChild", "extSibling", "next_sibling",
        "ElementSibling", ".parent",
    ].map { Array($0.utf8) }

    let file: SourceFile
    /// Those of its literals that have matched HN's markup, in order.
    let uses: [SelectorUse]
    private(set) var items: [Item] = []
    private let read: ReadFile
    let evidence: Evidence
    let context: Context

    init(_ read: ReadFile, source: SourceFile, uses: [SelectorUse], evidence: Evidence, in context: Context) throws {
        self.read = read
        file = source
        self.uses = uses
        self.evidence = evidence
        self.context = context
        let facts = FileFacts(of: read, source: source, uses: uses, in: context)
        for (index, use) in uses.enumerated() {
            guard let diagnosis = context.diagnoses[use.literal] else { continue }
            if let failure = diagnosis.failure {
                let finding = Finding(.scanUnread, .warning, "\(use.literal.shown) could not be judged: \(failure)")
                items.append(Item(finding: placed(finding, at: use)))
            } else if !diagnosis.breakages.isEmpty {
                items.append(try item(at: index, diagnosis, facts))
            } else if let name = diagnosis.goneName {
                let message =
                    "\(use.literal.shown.clipped(to: ScanWording.shownLimit)) rests on \(name), which HN has dropped; our pages cannot show what that does to it"
                // Prose may quote markup.
                let isProse = use.literal.form == .pattern && use.literal.text.first?.isUppercase == true
                if use.mapped.position < file.startOfTests, !isProse,
                    !facts.mayMeanOwnElements(by: use.literal.text.words)
                {
                    items.append(Item(finding: placed(Finding(.scanDead, .warning, message), at: use)))
                }
            } else if let unmatched = diagnosis.unmatched {
                addFinding(for: unmatched, at: index, facts)
            } else if evidence.allowsError, let reading = TimeReading(of: use, in: file) {
                addFinding(for: reading, of: use)
            }
        }
        applyComments()
        dropUnsoundEdits()
    }

    /// The first line on which it goes from element to element by position.
    var firstWalk: Int? {
        guard evidence.allowsError, !read.isFixture else { return nil }
        return Self.walks.compactMap { file.bytes.offset(of: $0) }.min().map(file.line(at:))
    }

    /// A note for each of `uses` that has no finding.
    var soundSelectors: [Finding] {
        let told = Set(items.map { [$0.finding.line, $0.finding.column] })
        let notes = uses.map { use in
            let verdict = context.diagnoses[use.literal]?.hasMatched ?? false ? "matches" : "was not judged"
            let note = Finding(
                .scan.member("found", "A selector for Hacker News"), .note,
                "\(use.literal.shown.clipped(to: ScanWording.shownLimit)) \(verdict)")
            return placed(note, at: use)
        }
        return notes.filter { !told.contains([$0.line, $0.column]) }
    }

    private func item(at index: Int, _ diagnosis: Diagnosis, _ facts: FileFacts) throws -> Item {
        let use = uses[index]
        let excuse = try excuse(at: index, diagnosis, facts)
        var item = Item(
            finding: placed(try context.wording.finding(for: diagnosis, of: use.literal, excuse: excuse), at: use))
        guard excuse?.isHarmless != true else { return item }
        item.changes = diagnosis.breakages.map { $0.isOfRealPage ? MarkupChange.history.count : $0.change }
        let isMitigated = diagnosis.breakages.allSatisfy { $0.mitigation != nil }
        guard excuse != .isInTest, !isMitigated, let suggestion = diagnosis.suggestion else { return item }

        let review = RepairReview(of: use, diagnosis, suggestion: suggestion, in: facts, names: context.names)
        do {
            item.repair = try review.repair(
                unless: (excuse == .isStyle ? nil : excuse?.rawValue) ?? lackOfEvidence(for: use))
            item.finding.add("by hand", item.repair?.doubt)
        } catch {
            item.finding.add("by hand", error.reason)
        }
        return item
    }

    private func lackOfEvidence(for use: SelectorUse) -> String? {
        if use.literal.setting.isStyle, !read.namesSite, !context.isProjectAboutSite {
            return "the style may be for the project's own pages"
        }
        return evidence.allowsEdit ? nil : "too little shows that this line is about Hacker News"
    }

    private mutating func addFinding(for unmatched: UnmatchedSelector, at index: Int, _ facts: FileFacts) {
        let use = uses[index]
        guard evidence.allowsError, use.mapped.position < file.startOfTests, !read.isFixture, !followsAnotherSite(use),
            !Fallbacks(file: file, uses: uses, diagnoses: context.diagnoses).haveLivingAlternative(at: index)
        else { return }
        let isSure = unmatched.isSurelyMisspelt && isSearched(use, facts)
        items.append(
            Item(finding: placed(context.wording.finding(for: unmatched, of: use.literal, isSure: isSure), at: use)))
    }

    private mutating func addFinding(for reading: TimeReading, of use: SelectorUse) {
        guard var finding = context.wording.timeFinding(for: use.literal, reading).map({ placed($0, at: use) }) else {
            return
        }
        if let line = context.wording.line(of: reading), line != finding.line {
            finding.line = line
            finding.column = 1
        }
        if !items.contains(where: { $0.finding.id == finding.id && $0.finding.line == finding.line }) {
            items.append(Item(finding: finding))
        }
    }

    private func placed(_ finding: Finding, at use: SelectorUse) -> Finding {
        var placed = finding
        let position = file.position(of: use.mapped.position)
        placed.file = file.path
        placed.line = position.line
        placed.column = position.column
        placed.subject = use.literal.text
        return placed
    }

    private mutating func applyComments() {
        var allowed = file.allowedLines
        for index in items.indices {
            var finding = items[index].finding
            guard let line = finding.line, let reason = allowed.reason(forBreaking: finding.rule, on: line) else {
                continue
            }
            finding.severity = .note
            finding.details = [Finding.Detail("allowed", reason.clipped(to: ScanWording.shownLimit))]
            items[index] = Item(finding: finding)
        }
        items += allowed.unused.map { entry in
            Item(
                finding: Finding(
                    .allow.member("unused"), .warning, file: file.path, line: entry.line, entry.comment.idleMessage))
        }
    }

    private mutating func dropUnsoundEdits() {
        // What is written comes first, so that no suggestion takes its place.
        let repaired = items.indices.filter { items[$0].repair != nil }
        let edited = repaired.filter { items[$0].isMendable } + repaired.filter { !items[$0].isMendable }
        guard !edited.isEmpty, !items.compactMap(\.repair?.spelling.edit).areSound(in: file) else { return }
        var kept: [Edit] = []
        for (count, index) in edited.enumerated() {
            let more = kept + [items[index].repair?.spelling.edit].compactMap(\.self)
            if count < Self.singleTrialLimit, more.areSound(in: file) {
                kept = more
            } else {
                items[index].repair = nil
                items[index].finding.add("by hand", "with it, the code around it would read otherwise")
            }
        }
    }
}
