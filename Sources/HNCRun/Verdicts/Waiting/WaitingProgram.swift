import HNCProcesses
import HNCSupport

/// Watches one start of a program that may never end, because it waits to be asked for a page or for a key. It asks, and
/// tells when the program has given all that it will.
final class WaitingProgram {
    /// What starts have shown of a program that fetches without being asked.
    struct Pace: OptionSet, Sendable {
        static let showedValues = Pace(rawValue: 1)
        /// It showed none at the first look, and some at a later one.
        static let showedValuesLate = Pace(rawValue: 2)
        static let showedNothing = Pace(rawValue: 4)

        let rawValue: Int

        /// True if they may have been stopped too soon.
        var needsPatience: Bool { contains(.showedValuesLate) || self == .showedNothing }
    }

    private static let secondsBetweenLooks = 0.01
    /// A look takes time, so a program is looked at ever less often: after this share of the time that it has run or waited.
    private static let shareBetweenLooks = 0.05
    private static let longestPause = 1.0

    private(set) var pace: Pace = []
    private let client: ServerClient
    private let visits: Visits
    /// For how many seconds it may show nothing, if it has not fetched yet or if `isPatient`.
    private let patience: Double
    private let isPatient: Bool
    private let began = Platform.steadySeconds
    private var nextLook = 0.0
    private var wasAtRest = false
    private var lastCalm = Platform.steadySeconds
    /// When it was first seen to listen, or to read keys.
    private var ready: Double?
    private var waitingSince: Double?
    private var fetchesByItself: Bool
    /// Since its latest rows, when it was first and last seen to show none of them.
    private var firstMiss = 0.0
    private var lastMiss = 0.0

    init(askedBy client: ServerClient, beside visits: Visits, patience: Double, isPatient: Bool) {
        self.client = client
        self.visits = visits
        self.patience = patience
        self.isPatient = isPatient
        // Only such a program is given patience. This start may not show it, if the fetch falls within our questions.
        fetchesByItself = isPatient
    }

    /// Nil if it is to go on.
    func stop(for program: Enclosure.Progress) -> Subprocess.Stop? {
        let now = Platform.steadySeconds
        guard let interior = program.interior, now >= nextLook, !client.isAsking else { return nil }
        nextLook = now + max(Self.secondsBetweenLooks, (now - (waitingSince ?? began)) * Self.shareBetweenLooks)
        guard isCalm(program, in: interior, at: now) else { return nil }
        let listeners = interior.listeners.filter { !$0.isInUse && client.speaksHTTP($0) != false }
        let streams = interior.hasTerminal ? [program.outcome.output, program.outcome.errorOutput] : []
        let awaitsKeys = interior.readsKeys || streams.contains(where: Screen.isTakenOver)
        // A browser's driver listens too, but has no page, and the program calls it.
        let isWaiting = awaitsKeys || listeners.contains { !$0.wasUsed || client.hasPage(at: $0) }
        waitingSince = isWaiting ? waitingSince ?? now : nil
        guard awaitsKeys || !listeners.isEmpty || client.hasValues else { return nil }
        ready = ready ?? now

        let news = visits.record.lastNews
        if let news, news > client.lastRound?.upperBound ?? 0 { fetchesByItself = true }
        if let news, fetchesByItself, now - news < pause { return nil }
        if needsRound(at: listeners, after: max(news ?? 0, lastMiss)) {
            client.startRound(at: listeners, in: interior)
            return nil
        }
        if client.hasValues || (awaitsKeys && visits.record.hasValues(in: streams.flatMap(Screen.text))) {
            if let news, fetchesByItself { pace = lastMiss > news ? .showedValuesLate : .showedValues }
            return .finished
        }
        return waitingSince.flatMap { stopWithoutValues(at: now, waitingSince: $0, news: news) }
    }

    /// One that fetches by itself may only be between two pages. So that this grows with the machine's load, it is half of
    /// the time that the program took to get ready.
    private var pause: Double { min(((ready ?? began) - began) / 2, Self.longestPause) }

    /// True if it has been at rest at two looks in a row. One that spins while it waits is taken for calm now and then.
    private func isCalm(_ program: Enclosure.Progress, in interior: Interior, at now: Double) -> Bool {
        let isAtRest = !program.traffic.isAnswering && interior.isAtRest
        defer { wasAtRest = isAtRest }
        if isAtRest { lastCalm = now }
        return (isAtRest && wasAtRest) || now - max(lastCalm, visits.record.lastNews ?? 0) > patience
    }

    /// One route may fetch what another shows, so the questions go on until a round has brought nothing new.
    private func needsRound(at listeners: [Listener], after change: Double) -> Bool {
        listeners.contains { client.speaksHTTP($0) == nil || change > client.lastRound?.lowerBound ?? 0 }
    }

    private func stopWithoutValues(at now: Double, waitingSince: Double, news: Double?) -> Subprocess.Stop? {
        guard let news else {
            let hasFetchedInVain = client.answers?.pages.contains(where: \.hasFetched) ?? false
            return hasFetchedInVain || now - waitingSince > patience ? .finished : nil
        }
        guard fetchesByItself else { return .finished }
        // Patience counts from its first rest after the rows, since a busy machine may take long to parse them.
        let hasMissedBefore = lastMiss > news
        if !hasMissedBefore { firstMiss = now }
        guard hasMissedBefore, !isPatient || now - firstMiss > patience else {
            lastMiss = now
            nextLook = now + pause
            return nil
        }
        pace = .showedNothing
        return .finished
    }
}
