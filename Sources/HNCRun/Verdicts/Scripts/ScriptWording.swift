import Findings
import HNCSupport
import HNMarkup

/// Words what a script did in the browser as findings.
struct ScriptWording {
    private static let allowed = RuleID.run.member("allowed")

    let scraper: RunScraper
    private let script: PageScript
    private let lines: ScriptLines

    init(scraper: RunScraper, script: PageScript) {
        self.scraper = scraper
        self.script = script
        lines = ScriptLines(of: script)
    }

    /// What several pages show of one line is one finding.
    func findings(for breaks: [ScriptBreak]) -> [Finding] {
        var merged: [(finding: Finding, pages: [String])] = []
        for found in breaks {
            for finding in findings(for: found) {
                let position = merged.firstIndex { other, _ in other.cause == finding.cause } ?? merged.count
                if position == merged.count { merged.append((finding, [])) }
                if !merged[position].pages.contains("\(found.page)") { merged[position].pages.append("\(found.page)") }
            }
        }
        return merged.map { finding, pages in
            var whole = finding
            whole.add("on", listed(pages, first: 8))
            return whole
        }
    }

    func unused(_ selector: ScannedSelectors.Selector, isFatal: Bool) -> Finding {
        let fault = selector.finding.message
        var finding =
            if isAllowed(selector.line) {
                make(Self.allowed, .note, "\(fault), which a comment allows", at: selector.line)
            } else if isFatal {
                make(.runIdle, .warning, "could not be judged in this line: \(fault)", at: selector.line)
            } else {
                make(.run.member("unrun"), .warning, fault, at: selector.line)
            }
        finding.add("why", "no markup showed what it does, as when it waits for a click or a setting")
        point(&finding, at: [selector.line])
        finding.add("try", selector.finding.suggestion)
        return finding
    }

    func idle(_ reason: String) -> Finding { make(.runIdle, .warning, "could not be judged: it \(reason)", at: nil) }

    var inert: Finding {
        var finding = idle("finds nothing in any page, and changes no row")
        finding.add("next", "for code that waits for the user: \(OwnCommand.line("scan"))")
        return finding
    }

    var passive: Finding { idle("has a dead query, and changes nothing in any markup") }

    var missing: Finding {
        var finding = idle("needs what cannot be had here: \(listed(script.missing, first: 5))")
        if script.missing.contains(where: { $0.hasPrefix("@") }) {
            finding.add("next", "save the file beside a copy of the script, and name it there by a relative path")
        }
        return finding
    }

    func standing(_ exception: Trace.Exception, on page: ScriptPage, isFatal: Bool) -> Finding {
        let deed = "throws on \(page) in every markup: \(exception.message)"
        let line = lines.ownLines(exception.frames).first
        return isFatal
            ? make(.runIdle, .warning, "could not be judged: it \(deed)", at: line)
            : make(.run.member("throws"), .warning, deed, at: line)
    }

    func standingNonsense(on page: ScriptPage) -> Finding {
        make(.runWrong, .error, "\(Trace.Edit.nonsense) in most rows of \(page), in every markup", at: nil)
    }

    var lostWorker: Finding {
        idle("does nothing in any page, and its worker is gone, as one is that throws at its start")
    }

    func unreachable(_ hosts: Set<String>, isFatal: Bool) -> Finding {
        let deed = "asks for \(listed(hosts.sorted(), first: 6)), which it cannot reach here"
        return isFatal
            ? idle(deed)
            : make(.run.member("hosts"), .warning, "\(deed); what rests on the answer was not run", at: nil)
    }

    func awkward(_ exception: Trace.Exception, on page: ScriptPage) -> Finding {
        let content =
            page.kind == .item ? "a deleted or flagged comment" : "a job, an Ask HN or a story without comments"
        return make(
            .runContent, .warning, "works on plain rows, but throws on \(content): \(exception.message)",
            at: lines.ownLines(exception.frames).first)
    }

    func unexercised(_ traces: [Trace]) -> Finding {
        let events = Set(traces.flatMap(\.awaitedEvents)).sorted()
        let message =
            "was not tried with a click or a key\(events.isEmpty ? "" : " (it waits for \(listed(events, first: 5)))"), nor with other settings"
        var finding = make(.run.member("unexercised"), .note, message, at: nil)
        finding.add("next", "for that code: \(OwnCommand.line("scan"))")
        return finding
    }

    private func findings(for found: ScriptBreak) -> [Finding] {
        let change = found.change.map { MarkupChange.history[$0] }
        let since =
            change.map { "since \($0.day)" }
            ?? (found.page.isReal ? "on the real page" : "in the new markup")
        let effect = found.effect
        var findings = effect.emptiedQueries.map { query in
            finding(for: query, isHarmless: effect.isHarmless(query), since: since, among: effect.before.queries)
        }
        // What is lost is the doing of the script's code, and not of its stylesheets.
        let blamed = zip(effect.emptiedQueries, findings).map { query, finding in
            query.kind != .style && (finding.isError || finding.id == Self.allowed)
        }
        var culprit = blamed.indices.first { blamed[$0] && findings[$0].isError } ?? blamed.firstIndex(of: true)
        for exception in effect.after.exceptions where effect.symptoms.contains(.exception(exception.key)) {
            let places = lines.ownLines(exception.frames)
            var finding = make(.runCrashed, .error, "throws \(since): \(exception.message)", at: places.first)
            point(&finding, at: places)
            culprit = culprit ?? findings.count
            findings.append(finding)
        }
        let loss = ScriptLoss(in: effect)
        if let culprit, let loss {
            findings[culprit].details += [Finding.Detail("lost", loss.summary)] + loss.values
        } else if let loss {
            var finding = silentFinding(loss.rule, "\(loss.summary) \(since)", in: effect)
            finding.details += loss.values
            findings.append(finding)
        }
        return findings.map { finding in
            var dated = finding
            if let change { dated.details.insert(Finding.Detail("why", change.datedSummary), at: 0) }
            dated.reason = change?.datedSummary
            dated.cause =
                "\(scraper.label) \(finding.rule) \(finding.file ?? ""):\(finding.line ?? 0) \(change?.summary ?? "")"
            return dated
        }
    }

    private func finding(for query: Trace.Query, isHarmless: Bool, since: String, among all: [Trace.Query])
        -> Finding
    {
        let places = lines(of: query, among: all)
        let loss =
            switch query.kind {
            case .time: "cannot read the time \(since)"
            case .style: "\(query.text.clipped(to: 200)) has lost what it styled \(since)"
            case .selector, .position, .step: "\(query.text.clipped(to: 200)) finds nothing \(since)"
            }
        var finding = make(.runLost, .error, loss, at: places.first)
        if isHarmless {
            finding = make(.run.member("fallback"), .note, "\(loss), and the script does without it", at: places.first)
        } else if let line = places.first, isAllowed(line) {
            finding = make(Self.allowed, .note, "\(loss), which a comment allows", at: places.first)
        }
        point(&finding, at: places)
        return finding
    }

    /// No query is dead without a fallback. One with a fallback is to blame, or the first that finds something else.
    private func silentFinding(_ rule: RuleID, _ message: String, in found: ScriptChange) -> Finding {
        let now = Dictionary(found.after.queries.map { ($0.key, $0) }) { first, _ in first }
        let own = found.before.queries.filter { $0.kind != .style }
        let stray = own.first { query in
            now[query.key].map { $0.found != query.found || $0.tags != query.tags } == true
        }
        // Or else the last that both runs made, after which they parted.
        let last = zip(own, own.dropFirst()).first { _, next in now[next.key] == nil }?.0
        let places =
            (found.emptiedQueries.first { $0.kind != .style } ?? stray ?? last).map { lines(of: $0, among: own) } ?? []
        var finding = make(rule, .error, message, at: places.first)
        point(&finding, at: places)
        return finding
    }

    private func isAllowed(_ line: ScriptLines.Line) -> Bool {
        guard let comment = AllowComment(in: lines.text(of: line)), comment.reason != nil else { return false }
        return [RuleID.run, .runLost, .runIdle].map(\.name).contains(comment.rule)
    }

    /// The line to mend comes first. That is not the line of a helper through which other queries go too.
    private func lines(of query: Trace.Query, among all: [Trace.Query]) -> [ScriptLines.Line] {
        guard query.kind != .style else { return lines.line(ofStyle: query.text).map { [$0] } ?? [] }
        let own = lines.ownLines(query.frames)
        let naming = own.firstIndex { line in
            query.kind == .selector && lines.text(of: line).contains(literal: query.text)
        }
        let others = all.filter { $0.text != query.text && $0.kind == query.kind }.map { other in
            lines.ownLines(other.frames)
        }
        let isShared =
            own.count > 1 && others.contains { other in other.count > 1 && other[0] == own[0] && other[1] != own[1] }
        let first = naming ?? (isShared ? 1 : 0)
        return Array(own.dropFirst(first))
    }

    private func point(_ finding: inout Finding, at places: [ScriptLines.Line]) {
        guard let first = places.first else { return }
        let code = Secrets.masking(code: lines.text(of: first).clipped(to: 1000), quotes: finding.message, subject: nil)
        finding.add("code", code.isEmpty ? nil : code.clipped(to: 160))
        let callers = places.dropFirst().prefix(3).map { "\($0.file):\($0.number)" }
        finding.add("from", callers.isEmpty ? nil : callers.joined(separator: ", "))
    }

    private func make(_ rule: RuleID, _ severity: Finding.Severity, _ message: String, at line: ScriptLines.Line?)
        -> Finding
    {
        let text = scraper.name.map { "\($0): \(message)" } ?? message
        return Finding(rule, severity, file: line?.file ?? script.path, line: line?.number, text, subject: scraper.name)
    }
}
