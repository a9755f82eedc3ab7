import Findings

/// What the monitor remembers between runs. It decides what there is to tell, and sends nothing.
package struct MonitorState: Sendable, Equatable, Codable {
    struct Message: Sendable, Equatable, Codable {
        let event: Event
        /// Unix seconds.
        let time: Int
        let lines: [String]
        /// The keys of the causes that it tells of.
        var causes: [String] = []
        var impact: Impact?
        /// What the project does not judge, and the commands that end the alert.
        var notes: [String]?
        var steps: [String]?

        var headline: String { event.headline(impact) }
    }

    static let currentVersion = 1
    private static let lineLimit = 10
    private static let outboxLimit = 20
    private static let longestPause = 86_400.0

    private var version = currentVersion
    /// Counts the runs, so that of two files the newer is known.
    private(set) var run = 0
    /// That of the issue's record, as we last read or wrote it.
    var stamp: Int?
    /// The gravest of the standing causes.
    private(set) var alert: Event?
    /// Those that stand, by key.
    var causes: [String: Cause] = [:]
    /// By route, the Unix seconds of the first run that could not see it.
    var unseenSince: [String: Int] = [:]
    /// By channel, the causes for which it has had a message, or has one waiting.
    var told: [String: Set<String>] = [:]
    /// Messages that a channel has yet to accept, by its name.
    var outbox: [String: [Message]] = [:]
    /// The issue that we opened or found for the standing alert.
    var issue: Int?
    /// Unix seconds before which HN has asked not to be fetched.
    package private(set) var notBefore: Int?

    package init() {}

    /// Notes for how many seconds HN has asked to be left alone, if it has.
    package mutating func pause(for seconds: Double?, from now: Int) {
        notBefore = seconds.map { now + Int(min($0, Self.longestPause).rounded(.up)) }
    }

    /// Takes over all that an issue without a record tells.
    mutating func assume(standing alert: Event) {
        self.alert = alert
        causes = [Cause.unknownKey(for: alert): Cause(event: alert, routes: [])]
        told = [:]
    }

    /// Of all the breaks that stand.
    var impact: Impact { impact(of: Array(causes.keys)) }

    private func impact(of keys: [String]) -> Impact {
        let breaks = keys.compactMap { causes[$0] }.filter { $0.event == .broken }
        return .gravest(of: breaks.map(\.impact))
    }

    /// By channel, the causes whose messages it has accepted.
    var delivered: [String: Set<String>] {
        var delivered = told
        for (channel, waiting) in outbox { delivered[channel]?.subtract(waiting.flatMap(\.causes)) }
        return delivered
    }

    /// Takes in one run, and puts what each channel has yet to learn into its outbox.
    mutating func step(
        _ report: Report, scope: MonitorScope = MonitorScope(), channels: [String], now: Int, patience: Int
    ) {
        migrate(to: report, scope: scope)
        let observation = RunObservation(report, scope: scope, standing: causes)
        identifyUnknownCauses(by: observation, channels: channels)
        var current = causes.filter { key, cause in
            guard cause.event != .blind else { return observation.leavesOpen(blindness: cause) }
            return observation.causes[key] != nil || !observation.ends(cause)
        }
        current.merge(observation.causes) { _, seen in seen }
        current.merge(blindness(observation, now: now, patience: patience)) { _, blind in blind }
        causes = current
        alert = Event.allCases.first { event in current.values.contains { $0.event == event } }
        run += 1
        for channel in channels { enqueue(for: channel, order: observation.order, of: report, now: now) }
    }

    /// Lets other keys stand for a cause, so that nobody is told of it again.
    mutating func replaceKey(_ old: String, with new: [String]) {
        guard !new.isEmpty, let cause = causes.removeValue(forKey: old) else { return }
        for key in new { causes[key] = cause }
        told = told.mapValues { keys in keys.contains(old) ? keys.subtracting([old]).union(new) : keys }
        for (channel, messages) in outbox {
            for (position, message) in messages.enumerated() where message.causes.contains(old) {
                outbox[channel]?[position].causes = message.causes.filter { $0 != old } + new
            }
        }
    }

    /// An alert that names no causes is taken to have told everybody of what is wrong now.
    private mutating func identifyUnknownCauses(by observation: RunObservation, channels: [String]) {
        let unknown = Set(Event.allCases.map(Cause.unknownKey(for:))).intersection(causes.keys)
        guard !unknown.isEmpty else { return }
        if told.isEmpty {
            for channel in channels { told[channel] = unknown }
        }
        replaceKey(Cause.unknownKey(for: .broken), with: observation.order)
        replaceKey(Cause.unknownKey(for: .blind), with: observation.unseenRoutes.keys.map(Cause.key(ofUnseen:)))
    }

    /// A cause for each route that has gone unseen for too long.
    private mutating func blindness(_ observation: RunObservation, now: Int, patience: Int) -> [String: Cause] {
        // Another monitor may share the file, so only seeing a route resets its clock.
        var since = unseenSince.filter { route, _ in !observation.seenRoutes.contains(route) }
        var blind: [String: Cause] = [:]
        for (route, reason) in observation.unseenRoutes {
            let start = unseenSince[route] ?? now
            since[route] = start
            guard now - start >= patience || causes[Cause.key(ofUnseen: route)] != nil else { continue }
            blind[Cause.key(ofUnseen: route)] = Cause(
                event: .blind, routes: [route], line: reason, scope: observation.scope)
        }
        unseenSince = since
        return blind
    }

    private mutating func enqueue(for channel: String, order: [String], of report: Report, now: Int) {
        let known = told[channel, default: []]
        var messages: [Message] = []
        // A route that stays unseen must not hide that the breaks are over.
        let knewOfFailure = known.contains { !$0.hasPrefix(Cause.key(ofUnseen: "")) }
        if alert == nil ? !known.isEmpty : alert == .blind && knewOfFailure {
            messages.append(Message(event: .recovered, time: now, lines: []))
        }
        // A cause that only the issue's record knew has no words until it is seen again.
        let others = Set(causes.keys).subtracting(order).sorted()
        let news = (order + others).filter { !known.contains($0) && causes[$0]?.line != nil }
        for event in Event.allCases {
            let keys = news.filter { causes[$0]?.event == event }
            guard !keys.isEmpty else { continue }
            let impact = event == .broken ? impact(of: keys) : nil
            var message = Message(event: event, time: now, lines: lines(for: keys), causes: keys, impact: impact)
            let notes = report.notices.filter { $0.id == .readingUnjudged }.map(\.message)
            if !notes.isEmpty { message.notes = notes }
            if event == .broken, !report.steps.isEmpty { message.steps = report.steps }
            messages.append(message)
        }
        told[channel] = known.intersection(causes.keys).union(news)
        if !messages.isEmpty {
            outbox[channel] = Self.bounded(outbox[channel, default: []] + messages, keeping: causes)
        }
    }

    private func lines(for keys: [String]) -> [String] {
        var seen: Set<String> = []
        let lines = keys.compactMap { causes[$0]?.line }.filter { seen.insert($0).inserted }
        guard lines.count > Self.lineLimit else { return lines }
        return lines.prefix(Self.lineLimit) + ["and \(lines.count - Self.lineLimit) more"]
    }

    /// A channel that is down for long misses the oldest of what is over, and nothing that stands.
    private static func bounded(_ messages: [Message], keeping standing: [String: Cause]) -> [Message] {
        let old = messages.dropLast(outboxLimit).filter { message in
            message.causes.contains { standing[$0] != nil }
        }
        return old + messages.suffix(outboxLimit)
    }
}
