import Findings
import HNCSupport

/// Words what the real HN would hold against a program.
extension RunWording {
    func refusal(of manners: Manners) -> Finding? {
        guard let paths = Self.list(manners.refusedActions.sorted()) else { return nil }
        var finding = make(
            .run.member("refused"), "asks for \(paths) without a login or without the page's token, which HN refuses")
        if !manners.meantToAct { finding.severity = .warning }
        finding.add("next", "sign in with \"acct\" and \"pw\", and send the \"auth\", \"hmac\" or \"fnid\" of the page")
        return finding
    }

    func warnings(of manners: Manners) -> [Finding] {
        var name = make(
            .run.member("agent"),
            "sends a browser's User-Agent and is no browser; HN is reported to answer that with status 419")
        name.add("next", "let it send a name of its own")
        var burst = make(
            .run.member("burst"),
            "asks for \(Manners.burst.pages) pages within \(Manners.burst.seconds.plain) s; HN is reported to answer "
                + "fast requests with status 429 or 419, and then to block the address")
        burst.add("next", "let it wait between pages; robots.txt asks for 30 s")
        name.severity = .warning
        burst.severity = .warning
        return (manners.borrowsBrowserName ? [name] : []) + (manners.hasBurst ? [burst] : [])
    }
}
