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

    func finding(for found: Break) -> Finding {
        let changes = found.changes.map { MarkupChange.history[$0] }
        let served = found.observation.visits.realPages
        let place = served.isEmpty ? "in the markup of your fixtures" : "on \(listed(served))"
        let since = changes.first.map { changes.count == 1 ? $0.day : "\($0.day) or later" }
        let symptoms = found.symptoms
        var finding: Finding
        if let crash = symptoms.crash {
            finding = make(.runCrashed, "crashes \(since.map { "since \($0)" } ?? place): it \(crash)")
        } else if !symptoms.mixups.isEmpty {
            finding = make(.runWrong, "\(Self.mixups(symptoms)) \(since.map { "since \($0)" } ?? place)")
        } else {
            let when =
                since.map { "until \($0)" }
                ?? (found.observation.scene.servesRealPages ? "in the known markup" : "before")
            finding = make(
                .runLost,
                "no longer yields \(Self.losses(symptoms, when: when))"
                    + (since == nil && found.observation.scene.servesRealPages ? " \(place)" : ""))
        }
        if finding.id != .runLost, !symptoms.losses.isEmpty {
            finding.add("lost", Self.losses(symptoms, when: "before"))
        }
        if changes.count == 1 {
            finding.add("why", changes[0].datedSummary)
        } else if let last = changes.last {
            finding.add("why", "one of \(changes.count) changes up to \(last.day): \(listed(changes.map(\.summary)))")
        } else if found.observation.scene.servesRealPages, !source.losses.isEmpty {
            finding.add("why", listed(source.losses))
        }
        point(
            &finding, at: source.lines(brokenBy: found.changes, in: found.observation.scene.markup),
            of: found.observation)
        finding.cause =
            "\(scraper.label) \(changes.first?.summary ?? symptoms.losses.map(\.field.noun).joined(separator: " "))"
        return finding
    }

    /// A fault that no change of the markup brought.
    /// - Parameter content: What it takes to show it. Nil if plain rows do.
    func finding(for symptoms: Symptoms, of run: Observation, on content: String?) -> Finding {
        var finding: Finding
        // An age in a value's place is a fault of the awkward row itself.
        if symptoms.crash == nil,
            symptoms.mixups.keys.contains(where: { $0 != .ageNumber }) || content == nil
        {
            finding = make(.runWrong, Self.mixups(symptoms))
            finding.add("why", content)
        } else {
            let lost =
                symptoms.losses.isEmpty
                ? "yields nothing" : "loses \(Self.losses(symptoms, when: "without it"))"
            let effect = symptoms.crash ?? (symptoms.mixups.isEmpty ? lost : Self.mixups(symptoms))
            finding = make(.runContent, "works on plain rows, but not on \(content ?? ""): it \(effect)")
        }
        point(&finding, at: [], of: run)
        finding.cause = "\(scraper.label) \(content ?? "plain rows")"
        return finding
    }

    func raw(_ field: Field, example: String, of run: Observation) -> Finding {
        var finding = make(.runWrong, "gives \(field.noun) as HN now wraps them, and not their true values")
        finding.add("example", Secrets.masking(quote: example).clipped(to: 200))
        finding.add("next", "do to them what \(ReadingKey.field(field).place) does")
        point(&finding, at: [], of: run)
        finding.cause = "\(scraper.label) raw \(field.noun)"
        return finding
    }

    func olderMarkup(of kind: Page.Kind) -> String {
        "no real page shows the new markup for pages of kind \"\(kind)\", so those were served in the older one; "
            + "if HN has changed them too, accept one"
    }

    func idle(_ run: Observation, because reason: String, listing realPages: [SourcePage] = []) -> Finding {
        let ending = run.crash ?? run.stopReason
        var finding = idle(reason + (ending.map { "; it \($0)" } ?? ""))
        let traffic = run.result.traffic
        finding.add("output", run.ownWords.map { Secrets.masking(quote: $0).clipped(to: 400) })
        finding.add(
            "hosts", Self.list(traffic.otherHosts.sorted()).map { "\($0), which it cannot reach here" })
        finding.add("asked", Self.list(run.visits.routes.map { "/\($0)" } + run.visits.unknown))
        finding.add("pages", Self.list(realPages.map { "\($0.file) is /\($0.route?.description ?? "")" }))
        if run.isEmpty { finding.add("wrote", Self.list(run.result.files.map { Paths.name(of: $0.path) })) }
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

    func blank(_ fields: Set<SoughtField>) -> Finding {
        var finding = make(
            .run.member("blank"),
            "gives only zeros or nulls for \(listed(fields.map(\.noun).sorted())), in every markup")
        finding.severity = .warning
        return finding
    }

    /// For a program that passes. A dead selector in a filter or a count changes none of our values.
    var deadLines: Finding? {
        let lines = source.surelyDeadLines
        guard let first = lines.first else { return nil }
        var finding = make(
            .run.member("dead"),
            "loses none of our values, but scan finds \(counted(lines.count, "dead selector")), which a filter or a count may rest on"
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
        let words = run.ownWords ?? ""
        if words.contains(anyOf: ["EOF", "NoSuchElement"]) {
            return "it asks a question, so pipe the answers into hncontract"
        }
        if words.contains(literal: "Read-only file system") {
            return "it may write only in its project, the home and the temporary folders"
        }
        if run.result.traffic.refusedCertificate, run.visits.pages.isEmpty {
            return "it did not accept our certificate; let it use the system's authorities, or SSL_CERT_FILE"
        }
        if scraper.enclosure == .proxy, run.result.traffic.requestCount == 0 {
            return "it may ignore proxies, and so have reached the real site"
        }
        return run.result.outcome.ranOutOfTime ? Self.moreTime : nil
    }

    private func make(_ rule: RuleID, _ message: String) -> Finding {
        guard let name = scraper.name else { return Finding(rule, .error, file: scraper.label, message) }
        return Finding(rule, .error, file: scraper.scripts.first, "\(name) \(message)", subject: name)
    }

    /// Adds the lines that are to blame, and what the program said if it crashed.
    private func point(_ finding: inout Finding, at dead: [SourceLines.Line], of run: Observation, quoting: Bool = true)
    {
        let thrown = run.crash == nil ? nil : source.line(inTraceback: run.result.outcome.errorOutput)
        let isNew = !dead.contains { $0.file == thrown?.file && $0.number == thrown?.number }
        place(&finding, at: dead.prefix(Self.shownLines) + (isNew ? [thrown].compactMap(\.self) : []))
        if quoting, run.crash != nil {
            finding.add("output", run.ownWords.map { Secrets.masking(quote: $0).clipped(to: 400) })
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

    /// "titles and authors (0 of 30; it gave 30 until 2021-10-18)".
    private static func losses(_ symptoms: Symptoms, when: String) -> String {
        let nouns = symptoms.losses.map(\.field.noun)
        let all = [nouns.dropLast().joined(separator: ", "), nouns.last ?? ""].filter { !$0.isEmpty }.joined(
            separator: " and ")
        return symptoms.losses.first.map { loss in
            "\(all) (\(loss.now) of \(loss.before); it gave \(loss.before) \(when))"
        } ?? ""
    }

    private static func mixups(_ symptoms: Symptoms) -> String {
        symptoms.mixups.values.map(\.message).sorted().joined(separator: ", and ")
    }

    private static func list(_ items: [String]) -> String? {
        items.isEmpty ? nil : listed(items.map { Secrets.masking(quote: $0).clipped(to: 100) }, first: 6)
    }
}
