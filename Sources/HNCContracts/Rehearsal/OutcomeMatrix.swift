import Findings
import HNCSupport

/// The result of a rehearsal: a line for each change, and a column for each scraper and for our own parser.
struct OutcomeMatrix {
    struct Line: Sendable {
        let change: String
        var scrapers: [Trial]
        var parser = Trial()
        /// The class that it alters, as in `.score`.
        var hook: String?

        var trials: [Trial] { scrapers + [parser] }

        var isUneventful: Bool {
            trials.allSatisfy { $0.outcome ?? .survives == .survives }
        }
    }

    static let parserName = "hncontract"

    let scraperNames: [String]
    let unchanged: Line
    let changes: [Line]

    private var lines: [Line] { [unchanged] + changes }

    var table: Table {
        let rows = lines.map { line in
            [Table.Cell(line.change)] + line.trials.map { $0.outcome?.cell ?? Table.Cell("–") }
        }
        var table = Table(columns: ["change"] + scraperNames + [Self.parserName], cells: rows)
        // That renaming a class stops whoever uses it needs no row.
        table.quietRows = Set(
            lines.indices.filter { row in !lines[row].trials.contains { $0.outcome == .silentlyWrong } })
        return table
    }

    func findings(forScraper column: Int) -> [Finding] {
        let name = scraperNames[column]
        var findings = silentFailures(of: name) { $0.scrapers[column] }
        let loud = lines.filter { $0.scrapers[column].outcome == .failsLoudly }
        guard !loud.isEmpty else { return findings }
        let hooks = Set(loud.compactMap(\.hook)).sorted()
        let others = loud.filter { $0.hook == nil }.map(\.change)
        let parts = [
            hooks.isEmpty ? nil : "rests on \(hooks.joined(separator: ", ")), and fails loudly if one changes",
            others.isEmpty ? nil : "fails loudly under \(listed(others, first: 8))",
        ]
        let message = "\(name) \(parts.compactMap(\.self).joined(separator: "; it also "))"
        findings.append(Finding(.rehearsal.member("loud"), .warning, message))
        return findings
    }

    var parserFindings: [Finding] { silentFailures(of: Self.parserName, trial: \.parser) }

    func brokenSelectors(ofScraper column: Int) -> Set<String> {
        Set(changes.flatMap { $0.scrapers[column].brokenSelectors })
    }

    private func silentFailures(of name: String, trial: (Line) -> Trial) -> [Finding] {
        lines.filter { trial($0).outcome == .silentlyWrong }.map { line in
            let message = "\(name) is silently wrong under \(line.change): it \(trial(line).message)"
            return Finding(
                .rehearsal.member("silent"), .error, file: trial(line).file, message, subject: "\(name) \(line.change)")
        }
    }
}
