import Findings
import HNCScan
import HNCSupport

/// What `scan` finds dead in the files that a script puts into a page. A run vouches only for those that it has used.
struct ScannedSelectors {
    struct Selector {
        let finding: Finding
        /// In the source, if the file is built.
        let line: ScriptLines.Line
        /// Nil unless the code uses it where it stands and with no query, as in `className === "hnuser"`.
        let placeOfUse: ScriptLines.Place?
    }

    /// The changes that they died of, newest first.
    private(set) var blamedChanges: [Int] = []
    /// Those that `scan` is sure of.
    private var dead: [Finding] = []
    private var literals: [ScanResult.DeadLiteral] = []

    init(in script: PageScript, now: ObservedPages) {
        guard let scan = try? SourceScan(now: now, isDeclared: true).run(on: script.pageFiles) else { return }
        literals = scan.deadLiterals
        blamedChanges = Set(literals.flatMap(\.changes)).sorted(by: >)
        // One in a stylesheet is a warning, however sure.
        let styles = literals.filter { $0.isMendable && !$0.finding.isError }.map(\.finding)
        dead = scan.checks().flatMap(\.findings).filter(\.isError) + styles
    }

    /// As they are once some have been mended.
    func without(_ repairs: [ScanResult.DeadLiteral]) -> ScannedSelectors {
        var rest = self
        for mended in repairs.map(\.finding) {
            rest.dead.removeAll { ($0.file, $0.line, $0.column) == (mended.file, mended.line, mended.column) }
        }
        return rest
    }

    /// The changes that killed a name which the code compares with a text. No query comes up empty for those.
    func changesOfComparedNames(lines: ScriptLines) -> Set<Int> {
        let compared = literals.filter { literal in
            let finding = literal.finding
            guard finding.isError, let file = finding.file, let line = finding.line else { return false }
            return Self.isCompared(
                at: ScriptLines.Place(file: file, line: line, column: finding.column ?? 1), lines: lines)
        }
        return Set(compared.flatMap(\.changes))
    }

    /// Those that none of the queries, from all markups, accounts for.
    func unused(by queries: [Trace.Query], lines: ScriptLines) -> [Selector] {
        dead.compactMap { finding in
            guard let file = finding.file, let number = finding.line,
                let line = lines.line(in: file, line: number, column: finding.column ?? 1), !line.isForeign,
                !queries.contains(where: { Self.uses(finding, at: line, query: $0, lines: lines) })
            else { return nil }
            let place = ScriptLines.Place(file: file, line: number, column: finding.column ?? 1)
            let isUsedInPlace = finding.id == .scanFormat || Self.isCompared(at: place, lines: lines)
            return Selector(finding: finding, line: line, placeOfUse: isUsedInPlace ? place : nil)
        }
    }

    private static func uses(_ finding: Finding, at line: ScriptLines.Line, query: Trace.Query, lines: ScriptLines)
        -> Bool
    {
        guard finding.id != .scanFormat else { return false }
        let literal = finding.subject ?? ""
        let isOfLibrary = query.frames.first.flatMap(lines.line(of:))?.isForeign ?? false
        // A query that found nothing in any markup is a test for what these pages never had. But jQuery tries out a
        // selector that it is to keep for later, and one with a value may wait for content that is not here.
        let isTest = finding.id == .scanDead && query.kind != .style && !isOfLibrary && !literal.contains("=")
        guard !query.found.isEmpty || isTest else { return false }
        let hasItsWords = Set(PageWords.words(in: literal)).isSubset(of: PageWords.words(in: query.text))
        let places = lines.ownLines(query.frames)
        if places.contains(line) { return hasItsWords || isOfLibrary }
        // It may stand in a constant, unless the query has the same literal in its own line.
        return hasItsWords && !places.contains { lines.text(of: $0).contains(literal: literal) }
    }

    /// True for a literal that is compared with a text, or sought in one.
    private static func isCompared(at place: ScriptLines.Place, lines: ScriptLines) -> Bool {
        let (before, after) = lines.text(around: place)
        let opening = /(?:[=!]=|\bcase|\.(?:includes|indexOf|match|search|split|replace)\w*\()\s*['"`\/]?$/
        return before.suffix(40).contains(opening) || after.prefix(300).starts(with: /\/.+?\/\w*\.(?:test|exec)\(/)
    }
}
