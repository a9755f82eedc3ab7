import Findings
import HNCSupport

/// Brings what earlier releases stored in a state file, or in an issue's record, into today's form. No other file knows
/// those forms.
enum StateMigration {
    static let firstReleaseKeys: Set = ["outbox", "hasReportedBlindness"]
    static let droppedKeys: Set = ["hasReportedBlindness", "inconclusiveSince"]
    /// The first release kept one clock for all routes.
    fileprivate static let anyRoute = "*"

    static func state(_ stored: JSON) -> JSON {
        guard var state = stored.object else { return stored }
        if state["causes"] == nil {
            state["causes"] = unknownCauses(in: stored)
            state["unseenSince"] = stored["inconclusiveSince"].map { [anyRoute: $0] }
        }
        state["outbox"] = stored["outbox"]?.object.map { .object($0.mapValues(messages)) }
        return record(filling(.object(state), with: ["run": JSON(0), "told": [:], "unseenSince": [:]]))
    }

    /// A cause of the second release has no impact and no scope.
    static func record(_ stored: JSON) -> JSON {
        guard var record = stored.object, let causes = stored["causes"]?.object else { return stored }
        let defaults: [String: JSON] = ["impact": "unknown", "scope": ["setting": [], "routes": [], "kinds": []]]
        record["causes"] = .object(causes.mapValues { filling($0, with: defaults) })
        return .object(record)
    }

    /// The first release knew only that an alert stood.
    private static func unknownCauses(in state: JSON) -> JSON {
        var events = [state["alert"]?.string.flatMap(Event.init)].compactMap(\.self)
        if state["hasReportedBlindness"] == .bool(true) { events.append(.blind) }
        var causes: [String: JSON] = [:]
        for event in events { causes[Cause.unknownKey(for: event)] = ["event": .string(event.rawValue), "routes": []] }
        return .object(causes)
    }

    private static func messages(_ stored: JSON) -> JSON {
        guard let messages = stored.array else { return stored }
        return .array(
            messages.map { message in
                let event = message["event"]?.string.flatMap(Event.init) ?? .recovered
                let causes: JSON = event == .recovered ? [] : [.string(Cause.unknownKey(for: event))]
                return filling(message, with: ["causes": causes])
            })
    }

    private static func filling(_ json: JSON, with defaults: [String: JSON]) -> JSON {
        guard let object = json.object else { return json }
        return .object(object.merging(defaults) { stored, _ in stored })
    }
}

/// What an earlier release did not store, and only a run can tell.
extension MonitorState {
    mutating func migrate(to report: Report, scope: MonitorScope) {
        renameCauses(in: report)
        let observation = RunObservation(report, scope: scope)
        renameCausesOfOtherPages(in: report, by: observation)
        adoptCausesWithoutScope(by: observation)
        if let start = unseenSince.removeValue(forKey: StateMigration.anyRoute) {
            for route in observation.unseenRoutes.keys { unseenSince[route] = start }
        }
    }

    /// Up to 0.3, a finding was known by its wording. A key may go on with the setting of its monitor.
    private mutating func renameCauses(in report: Report) {
        for (old, findings) in Dictionary(grouping: report.errorsOfOnePlace, by: \.fingerprintOfWording) {
            for key in causes.keys where key == old || key.hasPrefix(old + " ") {
                replaceKey(key, with: findings.map { $0.fingerprint + key.dropFirst(old.count) })
            }
        }
    }

    /// It was also known by the name of its kept page, which changes with the busiest thread. Then only its line tells.
    private mutating func renameCausesOfOtherPages(in report: Report, by observation: RunObservation) {
        let candidates = Set(report.errorsOfOnePlace.map(\.fingerprint)).subtracting(causes.keys)
        for (old, cause) in causes where observation.causes[old] == nil {
            guard cause.scope.setting.isEmpty || cause.scope.setting == observation.scope.setting else { continue }
            let same = candidates.filter { observation.causes[$0]?.readsLike(cause) == true }
            replaceKey(old, with: same.sorted())
        }
    }

    /// They go to the first monitor that finds them again, or that makes all checks and so can see them end.
    private mutating func adoptCausesWithoutScope(by observation: RunObservation) {
        let own = observation.scope
        for (key, cause) in causes where cause.scope.setting.isEmpty {
            if cause.event == .blind || observation.causes[key] != nil {
                causes[key]?.scope = own
            } else if own.kinds.isEmpty {
                // One that was seen at a route may be another monitor's, and ends only when that route is healthy.
                let routes = cause.routes.isSubset(of: [""]) ? Array(own.routes) : []
                causes[key]?.scope = MonitorScope(setting: own.setting, routes: routes)
            }
        }
    }
}

extension Report {
    /// The key of any other error has not changed.
    fileprivate var errorsOfOnePlace: [Finding] { checks.flatMap(\.findings).filter { $0.isError && $0.cause == nil } }
}

extension Cause {
    /// True if both were seen at the same pages, and were told in the same words, but for ids and counts.
    fileprivate func readsLike(_ other: Cause) -> Bool {
        guard let line, let otherLine = other.line, routes == other.routes, !routes.contains("") else { return false }
        return line.filter { !$0.isNumber } == otherLine.filter { !$0.isNumber }
    }
}

extension Finding {
    fileprivate var fingerprintOfWording: String {
        let place = (file ?? "").prefix { route == nil || $0 != "?" }
        let wording = message.prefix { $0 != ":" }.filter { !$0.isNumber && $0 != "s" }
        return Self.fingerprint(of: "\(rule) \(place) \(wording)")
    }
}
