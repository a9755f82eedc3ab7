import HNCSupport

/// What a script does on one page in two markups, and how the later is worse.
struct ScriptChange {
    let before: Trace
    let after: Trace
    /// As they were before.
    private(set) var emptiedQueries: [Trace.Query]
    private(set) var losses: [ValueComparison.Loss] = []
    /// Queries come first, since they are the cause of the rest.
    private(set) var symptoms: [ScriptSymptom] = []
    /// The keys of the emptied queries whose work no other does.
    private var unreplaced: Set<String>
    private let soundQueries: Set<String>

    /// - Parameters:
    ///   - before: In the earlier markup.
    ///   - after: In the later one.
    ///   - content: What the page's items say.
    ///   - soundQueries: The keys of those that are not dead, though they may find nothing here.
    ///   - noise: What differs between two loads of one page.
    init(
        from before: Trace, to after: Trace, content: PageWords, soundQueries: Set<String> = [],
        noise: ValueComparison.Noise = ValueComparison.Noise()
    ) {
        self.before = before
        self.after = after
        self.soundQueries = soundQueries
        let emptied = Self.queries(matchedIn: before, emptyIn: after)
        emptiedQueries = emptied
        let unreplaced = emptied.filter { !after.replaces($0, since: before) }
        self.unreplaced = Set(unreplaced.map(\.key))

        let hasDeadQuery = unreplaced.contains { query in
            query.kind != .style && query.isOfMisplacedLink != true && !soundQueries.contains(query.key)
        }
        let signs = ValueComparison.Signs(
            hasDeadQuery: hasDeadQuery || !after.deadComparisons.isSubset(of: before.deadComparisons),
            readsOtherNumbers: readsOtherNumbers,
            hasRevivedQuery: Self.queries(matchedIn: after, emptyIn: before).contains { $0.kind != .style })
        let values = ValueComparison(from: before, to: after, content: content, signs: signs, noise: noise)
        losses = values.losses

        let earlier = Set(before.exceptions.map(\.key))
        symptoms = emptiedQueries.map { .emptyQuery($0.key) }
        symptoms += after.exceptions.map(\.key).filter { !earlier.contains($0) }.map(ScriptSymptom.exception)
        if after.writesNonsense, !before.writesNonsense { symptoms.append(.nonsense) }
        symptoms += values.missingEdits.map(ScriptSymptom.missingEdit) + losses.map { .worse($0.deed) }
    }

    var isHarmless: Bool { !hasHarm && emptiedQueries.allSatisfy(isHarmless) }

    var hasUnreplacedQuery: Bool { !unreplaced.isEmpty }

    /// True if other loads of the same pages might show otherwise.
    var mayBeNoise: Bool {
        let isSure = symptoms.contains { symptom in
            switch symptom {
            case .emptyQuery: false
            case .exception(let key): after.exceptions.contains { $0.key == key && !$0.isOfWorker }
            case .missingEdit, .nonsense: !before.usesChance
            case .worse(let deed): deed == ValueComparison.reading
            }
        }
        return hasHarm && !isSure
    }

    /// True if the script does as well without an emptied query.
    func isHarmless(_ query: Trace.Query) -> Bool {
        guard unreplaced.contains(query.key) else { return true }
        switch query.kind {
        case .style: return soundQueries.contains(query.key)
        // A time is read to be used, if only by a handler that sorts.
        case .time: return false
        case .selector, .position, .step:
            let waitsForUser = before.storedQueries.contains(query.key) && !before.awaitedEvents.isEmpty
            return !hasHarm && !waitsForUser
        }
    }

    /// Forgets what a later change has mended.
    /// - Parameter lasting: From the same earlier trace to the latest.
    mutating func keepWhatLasts(in lasting: ScriptChange) {
        keepSymptoms(where: lasting.shows)
        unreplaced.formIntersection(emptiedQueries.filter { !lasting.after.replaces($0, since: before) }.map(\.key))
    }

    mutating func keepSymptoms(where lasts: (ScriptSymptom) -> Bool) {
        symptoms = symptoms.filter(lasts)
        emptiedQueries = emptiedQueries.filter { symptoms.contains(.emptyQuery($0.key)) }
        losses = losses.filter { symptoms.contains(.worse($0.deed)) }
    }

    /// True if the later trace has a symptom, whatever the earlier one had.
    func shows(_ symptom: ScriptSymptom) -> Bool {
        switch symptom {
        case .emptyQuery(let key): !after.queries.contains { $0.key == key && !$0.found.isEmpty }
        case .exception(let key): after.exceptions.contains { $0.key == key }
        case .missingEdit(let edit): !after.edits.contains(edit)
        case .nonsense: after.writesNonsense
        case .worse: symptoms.contains(symptom)
        }
    }

    private var hasHarm: Bool {
        symptoms.contains { if case .emptyQuery = $0 { false } else { true } }
    }

    /// True if a query now ends at elements that open with other numbers, as when it meant the count and gets the score.
    private var readsOtherNumbers: Bool {
        func numbers(_ query: Trace.Query) -> [String] {
            query.found.map { String($0.drop { $0 != " " }.dropFirst().prefix(while: \.isNumber)) }
        }
        let now = Dictionary(after.matchedQueries.map { ($0.key, $0) }) { first, _ in first }
        return before.matchedQueries.contains { query in
            guard query.kind != .style, let later = now[query.key], later.found != query.found else { return false }
            let changed = zip(numbers(query), numbers(later)).count { !$0.isEmpty && $0 != $1 }
            return changed.isMost(of: query.found.count)
        }
    }

    private static func queries(matchedIn first: Trace, emptyIn second: Trace) -> [Trace.Query] {
        // A script that runs while the page loads may find a thing by another way of calling the same code.
        let working = Set(second.queries.filter { !$0.found.isEmpty }.map(\.call))
        let empty = Set(second.queries.filter { !working.contains($0.call) }.map(\.key))
        return first.matchedQueries.filter { empty.contains($0.key) }
    }
}
