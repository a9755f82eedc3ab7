import Findings
import HNCBytes
import HNCContracts
import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// Words what a program did as findings.
struct RunWording {
    private static let shownLines = 5

    private static let moreTime = "give it longer with --time-limit, or \"timeout\" in the config"
    static let proxyRisk =
        "runs without an enclosure. A proxy cannot hold back a connection that ignores it, even to the real Hacker News, "
        + "nor a write to an absolute path, outside the folder or into its installed packages"

    static let noRepair = " There is no repair that can be written."
    static let hiddenFault = " The repairs would hide what is still missing, so none was written."

    let scraper: RunScraper
    let source: SourceLines
    var offersFix = true

    static func wrote(_ count: Int) -> String { " Wrote \(counted(count, "repair"))." }

    /// What a pass rests on.
    static func evidence(of judge: Judge) -> String {
        let values = judge.today.values
        let form = values.hasStructure ? "records" : values.hasResults ? "text" : "log or copy of a page"
        let found =
            " Found \(counted(values.cells.count, "value")) of \(counted(values.rows.count, "row")) in its \(form)"
        let markups = judge.earlierRuns.count(where: \.works)
        guard !judge.today.visits.routes.isEmpty else { return found + "." }
        guard markups > 0 else {
            return found + ". It works in no earlier markup, so its other output was not compared."
        }
        return found + ", and compared all else with its output in \(counted(markups, "earlier markup"))."
    }

    func olderMarkup(of kind: Page.Kind) -> String {
        "no real page shows the new markup for pages of kind \"\(kind)\", so those were served in the older one; "
            + "if HN has changed them too, accept one"
    }

    func idle(_ run: Observation, because reason: String, listing realPages: [SourcePage] = []) -> Finding {
        let ending = run.crash ?? run.stopReason
        var finding = idle(reason + (ending.map { "; it \($0)" } ?? ""))
        let traffic = run.ending.traffic
        finding.add("output", run.ending.ownWords.map { Secrets.masking(quote: $0).clipped(to: 400) })
        let unreached = traffic.otherHosts.subtracting(traffic.recipients)
        finding.add("hosts", Self.list(hosts: unreached).map { "\($0), which it cannot reach here" })
        finding.add("sent to", Self.list(hosts: traffic.recipients).map { "\($0), which only answers \"ok\" here" })
        finding.add("asked", Self.list(run.visits.routes.map { "/\($0)" } + run.visits.unknown))
        if run.crash == nil { finding.add("errors", Self.list(run.ending.server?.failures ?? [])) }
        finding.add("pages", Self.list(realPages.map { "\($0.file) is /\($0.route?.description ?? "")" }))
        if run.isEmpty { finding.add("wrote", Self.list(run.ending.writtenNames)) }
        finding.add("limit", run.ending.hindrance?.description)
        if let last = run.visits.pages.last, let route = last.ownRoute, route.has(.endless), last.nextPage == nil {
            finding.add("limit", "it came to the end of /\(route.path), which goes on at HN")
        }
        if let input = scraper.input, input.end == .silent {
            finding.add("limit", "its standard input was closed, since nothing came for \(input.patience.plain) s")
        }
        finding.add("next", advice(after: run))
        point(&finding, at: [], of: run, quoting: false)
        return finding
    }

    func idle(_ reason: String) -> Finding {
        var finding = make(.runIdle, "could not be judged: it \(reason)")
        finding.severity = .warning
        return finding
    }

    var chance: Finding {
        var finding = idle("picks its rows by chance, and gives other fields for some than for others")
        finding.add("next", "seed its choice, or let it give all rows")
        return finding
    }

    /// A drawn job has no score, which is no fault.
    var chanceOfAwkwardRows: Finding {
        var finding = make(
            .run.member("chance"), "picks its rows by chance, so it could not be compared on awkward ones")
        finding.severity = .note
        return finding
    }

    func stopped(because reason: String) -> Finding {
        var finding = make(.run.member("stopped"), "was stopped and judged on what it gave: it \(reason)")
        finding.severity = .note
        finding.add("next", "if it was only waiting, \(Self.moreTime)")
        return finding
    }

    /// For a program that passes. A dead selector in a filter may keep no row of ours out.
    var deadLines: Finding? {
        let lines = source.surelyDeadLines
        guard let first = lines.first else { return nil }
        var finding = make(
            .run.member("dead"),
            "loses none of our values, but scan finds \(counted(lines.count, "dead selector")), which a filter may rest on"
        )
        // Another file may be another program's.
        finding.severity = source.isOwn(first) ? .warning : .note
        place(&finding, at: Array(lines.prefix(Self.shownLines)))
        finding.add("next", OwnCommand.line("scan"))
        return finding
    }

    var proxyWarning: Finding {
        var finding = make(.run.member("proxy"), Self.proxyRisk)
        finding.severity = .warning
        return finding
    }

    private func advice(after run: Observation) -> String? {
        let words = run.ending.ownWords ?? ""
        // Selenium has an exception of that name too.
        if words.contains(literal: "EOF") || words.contains(literal: "java.util.NoSuchElement") {
            return "it asks a question, so pipe the answers into hncontract"
        }
        if run.ending.traffic.refusedCertificate, run.visits.pages.isEmpty {
            return "it did not accept our certificate; let it use the system's authorities, or SSL_CERT_FILE"
        }
        if scraper.enclosure == .proxy, run.ending.traffic.requestCount == 0 {
            return "it may ignore proxies, and so have reached the real site"
        }
        if run.ending.server != nil, run.isEmpty, scraper.questions.isEmpty { return Self.namePages }
        if run.ending.hadTerminal, run.isEmpty { return "if it waits for keys, pipe them into hncontract" }
        return run.ending.ranOutOfTime ? Self.moreTime : nil
    }

    func make(_ rule: RuleID, _ message: String) -> Finding {
        guard let name = scraper.name else { return Finding(rule, .error, file: scraper.label, message) }
        return Finding(rule, .error, file: scraper.scripts.first, "\(name) \(message)", subject: name)
    }

    /// Adds the lines that are to blame, and what the program said if it crashed.
    func point(_ finding: inout Finding, at dead: [SourceLines.Line], of run: Observation, quoting: Bool = true) {
        let thrown = run.crash == nil ? nil : source.line(inTraceback: run.ending.errorOutput)
        let isNew = !dead.contains { $0.file == thrown?.file && $0.number == thrown?.number }
        place(&finding, at: dead.prefix(Self.shownLines) + (isNew ? [thrown].compactMap(\.self) : []))
        if quoting, run.crash != nil {
            finding.add("limit", run.ending.hindrance?.description)
            finding.add("output", run.ending.ownWords.map { Secrets.masking(quote: $0).clipped(to: 400) })
        }
        if offersFix, dead.contains(where: \.hasRepair) { finding.add("try", scraper.commandLine(with: "--fix")) }
        finding.add("by hand", dead.first { !$0.hasRepair }?.suggestion)
    }

    private func place(_ finding: inout Finding, at lines: [SourceLines.Line]) {
        if let first = lines.first {
            finding.file = first.file
            finding.line = first.number
        }
        for line in lines { finding.add("where", "\(line.file):\(line.number)  \(line.text ?? "in the traceback")") }
    }

    static func list(_ items: [String], masking mask: (String) -> String = Secrets.masking(quote:)) -> String? {
        items.isEmpty ? nil : listed(items.map { mask($0).clipped(to: 100) }, first: 6)
    }
}
