import Foundation
import HNCScan

/// The repairs to write for a program that has been judged broken.
///
/// A mended program may work in no earlier markup. It then forgets what it once gave, and what the repairs have not
/// brought back would never be reported again. Such repairs are not written.
struct ProgramRepair {
    private(set) var repairs: [ScanResult.DeadLiteral] = []
    /// Why there are none.
    private(set) var remark: String
    /// Starts the program with those repairs.
    private(set) var runner: Runner

    init(after judge: Judge, by original: Runner, scan: ScanResult, source: SourceLines) throws {
        runner = original
        let today = judge.today
        // The next build would undo a repair of a generated file.
        let candidates = scan.deadLiterals.filter { $0.origin != .generated }
        let search = try RepairSearch(among: candidates, for: today) { repairs in
            try original.replacing(scan.files(with: repairs)).observe(today.scene)
        }
        remark = search.remark
        guard !search.helpful.isEmpty else { return }
        remark = RunWording.hiddenFault
        // With its old selectors as alternatives a program still works in the old markup. But a crash is not traded
        // for a value that is missing.
        let choices = [search.helpful] + (today.crash == nil ? [search.helpful.map(\.keepingOldSelector)] : [])
        for choice in choices {
            let mended = original.replacing(scan.files(with: choice))
            let again = try Judge(by: mended, in: today.scene.markup, source: source)
            guard again.today.isNoWorse(than: search.mended), again.reportsAll(thatIsLostSince: judge.best) else {
                continue
            }
            let hasNewBlanks = [judge.best, today].allSatisfy(again.today.hasMoreBlanks(than:))
            guard !hasNewBlanks || again.findings.contains(where: \.isError) else { continue }
            repairs = choice
            runner = mended
            return
        }
    }
}

extension Judge {
    fileprivate func reportsAll(thatIsLostSince earlierBest: Observation) -> Bool {
        let left = today.symptoms(since: earlierBest)
        guard !left.isEmpty else { return true }
        guard findings.contains(where: \.isError) else { return false }
        let reported = Set(today.symptoms(since: best).losses.map(\.field))
        return today.crash != nil || left.losses.allSatisfy { reported.contains($0.field) }
    }
}

extension Observation {
    /// A few may be chance, or rows that only one of two runs came to.
    private static let tellingBlankCount = 5
    /// An empty string, a word for nothing, or an empty cell.
    private static let blank = try? NSRegularExpression(
        pattern: #"(?<![\w"'])(""|'')(?![\w"'])|\b(None|null|nil|NaN|undefined)\b|[,|\t] *(?=[,|\t])"#)

    /// Also of values that we do not know, such as an age in hours. The two runs must be on the same content.
    fileprivate func hasMoreBlanks(than other: Observation) -> Bool {
        blankCount >= other.blankCount + Self.tellingBlankCount
    }

    private var blankCount: Int {
        let texts = [result.outcome.output] + result.files.compactMap(\.bytes)
        return texts.map { String(decoding: $0, as: UTF8.self) }.reduce(0) { count, text in
            count + (Self.blank?.numberOfMatches(in: text, range: NSRange(text.startIndex..., in: text)) ?? 0)
        }
    }
}
