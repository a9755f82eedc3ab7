import HNCBytes
import HNCProcesses

/// What only some programs need of the enclosure. One that shows such a need is started again with it.
struct Needs: OptionSet, Sendable {
    static let terminal = Needs(rawValue: 1)
    static let privateTrust = Needs(rawValue: 2)
    static let port80 = Needs(rawValue: 4)

    private static let terminalErrors = ["inappropriate ioctl", "setupterm", "setrawmode", "raw mode", "os error 6)"]
    private static let terminalWords: Set = ["terminal", "tty", "curses", "termios"]
    /// A program that has printed no more may only have said why it will not go on.
    private static let shortOutput = 500

    let rawValue: Int
}

extension Needs {
    /// Those that show while it runs.
    init(shownBy outcome: Subprocess.Outcome, traffic: Traffic.Summary) {
        self = [outcome.output, outcome.errorOutput].contains(where: Screen.isTakenOver) ? .terminal : []
        if traffic.refusedCertificate { insert(.privateTrust) }
    }

    /// Also those that it has given as the cause of its failure.
    init(shownBy result: Enclosure.Result) {
        self.init(shownBy: result.outcome, traffic: result.traffic)
        guard result.outcome.crash != nil || result.outcome.output.count < Self.shortOutput else { return }
        if Hindrance(namedIn: result.outcome.errorOutput.suffix(Ending.quotedBytes)) == .takenPort { insert(.port80) }
        let said = [result.outcome.errorOutput, result.outcome.output].map {
            String(decoding: $0.suffix(Ending.quotedBytes), as: UTF8.self)
        }
        let causes = said.flatMap { ErrorOutput($0).cause.lowercased().split { !$0.isLetter }.map(String.init) }
        if said[0].lowercased().contains(anyOf: Self.terminalErrors) || !Self.terminalWords.isDisjoint(with: causes) {
            insert(.terminal)
        }
    }
}
