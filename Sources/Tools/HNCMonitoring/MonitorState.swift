import Findings

/// What the monitor remembers between runs. It decides what there is to tell, and sends nothing.
package struct MonitorState: Sendable, Equatable, Codable {
    struct Message: Sendable, Equatable, Codable {
        let event: Event
        /// Unix seconds.
        let time: Int
        let lines: [String]
        /// The keys of the causes that it tells of.
        var causes: [String]?
        var impact: Impact?

        var headline: String { event.headline(impact) }
    }

    static let currentVersion = 1
    private static let lineLimit = 10
    private static let outboxLimit = 20
    private static let longestPause = 86_400.0

    private var version = currentVersion
    /// Counts the runs, so that of two files the newer is known.
    private(set) var run: Int?
    /// That of the issue's record, as we last read or wrote it.
    var stamp: Int?
    /// The gravest of the standing causes.
    private(set) var alert: Event?
    private(set) var inconclusiveSince: Int?
    /// Only the first release reads it.
    private var hasReportedBlindness = false
    /// By key. Nil in a file of the first release.
    var causes: [String: Cause]?
    private var unseenSince: [String: Int]?
    /// By channel, the causes for which it has had a message, or has one waiting.
    var told: [String: Set<String>]?
    /// Messages that a channel has yet to accept, by its name.
    var outbox: [String: [Message]] = [:]
    /// The issue that we opened or found for the standing alert.
    var issue: Int?
    /// Unix seconds before which HN has asked not to be fetched.
    package private(set) var notBefore: Int?

    package init() {}

    /// What the first release would have stored for this alert.
    init(standing alert: Event, issue: Int) {
        self.alert = alert
        self.issue = issue
        hasReportedBlindness = alert == .blind
    }

    var standing: [String: Cause] { causes ?? [:] }

    /// Of all the breaks that stand.
    var impact: Impact { impact(of: Array(standing.keys)) }

    private func impact(of keys: [String]) -> Impact {
        let breaks = keys.compactMap { key in standing[key] }.filter { cause in cause.event == .broken }
        return .gravest(of: breaks.map { cause in cause.impact ?? .unknown })
    }

    /// By channel, the causes whose messages it has accepted.
    var delivered: [String: Set<String>] {
        Dictionary(
            uniqueKeysWithValues: (told ?? [:]).map { channel, keys in
                (channel, keys.subtracting(outbox[channel, default: []].flatMap { message in message.causes ?? [] }))
            })
    }

    /// Takes in one run, and puts what each channel has yet to learn into its outbox.
    mutating func step(
        _ report: Report, scope: MonitorScope = MonitorScope(), channels: [String], now: Int, patience: Int
    ) {
        let observation = RunObservation(report, scope: scope, standing: standing)
        let inherited = causes == nil ? inheritedCauses(observation, channels: channels) : [:]
        var current = standing.merging(inherited) { own, _ in own }.filter { key, cause in
            guard cause.event != .blind else { return observation.leavesOpen(blindness: cause) }
            return observation.causes[key] != nil || !observation.ends(cause)
        }
        current.merge(observation.causes) { _, seen in seen }
        current.merge(blindness(observation, now: now, patience: patience)) { _, blind in blind }
        causes = current
        alert = Event.allCases.first { event in current.values.contains { cause in cause.event == event } }
        run = (run ?? 0) + 1
        notBefore = report.requestedPause.map { pause in now + Int(min(pause, Self.longestPause).rounded(.up)) }
        for channel in channels { enqueue(for: channel, order: observation.order, now: now) }
    }

    /// The first release kept one flag. What fails now is taken to be what it told of.
    private mutating func inheritedCauses(_ observation: RunObservation, channels: [String]) -> [String: Cause] {
        guard let alert else { return [:] }
        var keys = Set([Cause.unknownKey])
        if alert == .broken { keys.formUnion(observation.causes.keys) }
        if hasReportedBlindness {
            keys.formUnion(observation.unseenRoutes.keys.map(Self.blindKey))
            inconclusiveSince = inconclusiveSince ?? 0
        }
        told = Dictionary(uniqueKeysWithValues: channels.map { channel in (channel, keys) })
        return observation.causes.isEmpty ? [Cause.unknownKey: Cause(event: alert, routes: [])] : [:]
    }

    private static func blindKey(_ route: String) -> String { "blind \(route)" }

    /// A cause for each route that has gone unseen for too long.
    private mutating func blindness(_ observation: RunObservation, now: Int, patience: Int) -> [String: Cause] {
        // Another monitor may share the file, so only seeing a route resets its clock.
        var since = (unseenSince ?? [:]).filter { route, _ in !observation.seenRoutes.contains(route) }
        var blind: [String: Cause] = [:]
        for (route, reason) in observation.unseenRoutes {
            let start = (unseenSince.map { known in known[route] } ?? inconclusiveSince) ?? now
            since[route] = start
            guard now - start >= patience || standing[Self.blindKey(route)] != nil else { continue }
            blind[Self.blindKey(route)] = Cause(event: .blind, routes: [route], line: reason, scope: observation.scope)
        }
        (unseenSince, inconclusiveSince, hasReportedBlindness) = (since, since.values.min(), !blind.isEmpty)
        return blind
    }

    private mutating func enqueue(for channel: String, order: [String], now: Int) {
        let known = told?[channel] ?? []
        var messages: [Message] = []
        // A route that stays unseen must not hide that the breaks are over.
        let knewOfFailure = known.contains { key in !key.hasPrefix(Self.blindKey("")) }
        if alert == nil ? !known.isEmpty : alert == .blind && knewOfFailure {
            messages.append(Message(event: .recovered, time: now, lines: []))
        }
        // A cause that only the issue's record knew has no words until it is seen again.
        let others = Set(standing.keys).subtracting(order).sorted()
        let news = (order + others).filter { key in !known.contains(key) && standing[key]?.line != nil }
        for event in Event.allCases {
            let keys = news.filter { key in standing[key]?.event == event }
            guard !keys.isEmpty else { continue }
            let impact = event == .broken ? impact(of: keys) : nil
            messages.append(Message(event: event, time: now, lines: lines(for: keys), causes: keys, impact: impact))
        }
        told = (told ?? [:]).merging([channel: known.intersection(standing.keys).union(news)]) { _, new in new }
        if !messages.isEmpty {
            outbox[channel] = Self.bounded(outbox[channel, default: []] + messages, keeping: standing)
        }
    }

    private func lines(for keys: [String]) -> [String] {
        var seen: Set<String> = []
        let lines = keys.compactMap { key in standing[key]?.line }.filter { line in seen.insert(line).inserted }
        guard lines.count > Self.lineLimit else { return lines }
        return lines.prefix(Self.lineLimit) + ["and \(lines.count - Self.lineLimit) more"]
    }

    /// A channel that is down for long misses the oldest of what is over, and nothing that stands.
    private static func bounded(_ messages: [Message], keeping standing: [String: Cause]) -> [Message] {
        let old = messages.dropLast(outboxLimit).filter { message in
            message.causes?.contains { key in standing[key] != nil } == true
        }
        return old + messages.suffix(outboxLimit)
    }
}
