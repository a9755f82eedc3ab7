import Findings
import HNCContracts
import HNCSupport

/// Words what a program has sent or served.
extension RunWording {
    static let namePages = "name its pages with --ask, or \"ask\" in the config"

    /// How its output was got, if it was not only printed or written.
    static func reach(of runs: [Observation]) -> String {
        let hosts = Set(runs.flatMap(\.ending.traffic.recipients))
        let pages = Set(runs.flatMap { $0.ending.server?.asked ?? [] }).sorted()
        let sentences = [
            list(hosts: hosts).map { " What it sent to \($0) was read as its output, and went nowhere." },
            list(pages).map { " It is a server, and was asked for \($0)." },
            runs.contains(where: \.ending.hadTerminal) ? " It was given a terminal." : nil,
        ]
        return sentences.compactMap(\.self).joined()
    }

    /// For a server that gives values, and has a page that fails or no page that shows them. The failure of a page that the
    /// user has named makes the verdict inconclusive.
    func unjudgedPages(of run: Observation) -> Finding? {
        guard let server = run.ending.server, !server.failures.isEmpty || !server.haveValues else { return nil }
        let failures = Self.list(server.failures)
        if let failures, !scraper.questions.isEmpty { return idle(failures) }
        let message = failures.map { "\($0), so that page was not judged" }
        var finding = make(
            .run.member("unanswered"),
            message ?? "shows none of our values on its pages, so only its other output was judged")
        finding.severity = .warning
        finding.add("next", "if we asked wrongly, \(Self.namePages)")
        return finding
    }

    /// A program is not blamed for a field that we cannot read, and so has not been shown to read it either.
    func unread(on pages: [SourcePage]) -> Finding? {
        let doubted = pages.filter { !$0.doubts.fields.isEmpty }
        guard !doubted.isEmpty else { return nil }
        let fields = listed(Set(doubted.flatMap(\.doubts.fields)).sorted().map { "\"\($0)\"" })
        var finding = idle("met \(listed(doubted.map(\.file))), where hncontract has no sure reading of \(fields)")
        finding.add("next", "accept the new markup, so that hncontract learns to read it")
        return finding
    }

    /// A host often stands in a variable, and is a secret only if it is made up at random.
    static func list(hosts: Set<String>) -> String? {
        list(hosts.sorted()) {
            $0.contains(where: \.isNumber) ? Secrets.masking(quote: $0) : Secrets.masking(message: $0)
        }
    }
}
