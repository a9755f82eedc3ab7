/// One way in which a script does worse on a page than it did in another markup.
enum ScriptSymptom: Hashable {
    /// By its key. It still runs, and finds nothing.
    case emptyQuery(String)
    /// By its key.
    case exception(String)
    case missingEdit(Trace.Edit)
    case nonsense
}

extension Trace.Query {
    /// True if it found some of HN's own elements.
    fileprivate var hasMatches: Bool { !found.isEmpty && !isOfOwnElements }
}

extension Trace {
    var matchedQueries: [Query] { queries.filter(\.hasMatches) }

    var writesNonsense: Bool { edits.contains { $0.kind == Edit.nonsense } }

    var editedRows: Set<String> { Set(edits.map(\.row)).subtracting([""]) }

    /// Queries come first, since they are the cause of the rest.
    func symptoms(since base: Trace) -> [ScriptSymptom] {
        // A script that runs while the page loads may find a thing by another way of calling the same code.
        let working = Set(queries.filter { !$0.found.isEmpty }.map(\.call))
        let empty = Set(queries.filter { !working.contains($0.call) }.map(\.key))
        let earlier = Set(base.exceptions.map(\.key))
        // A row that gets another edit in place of the old one is handled by other code.
        let otherwiseEdited = Set(edits.subtracting(base.edits).map(\.row))
        let missing = base.edits.subtracting(edits).filter { edit in
            edit.kind != Edit.nonsense && !otherwiseEdited.contains(edit.row)
        }
        return base.matchedQueries.map(\.key).filter(empty.contains).map(ScriptSymptom.emptyQuery)
            + exceptions.map(\.key).filter { !earlier.contains($0) }.map(ScriptSymptom.exception)
            + (writesNonsense && !base.writesNonsense ? [.nonsense] : [])
            + missing.sorted { ($0.kind, $0.row) < ($1.kind, $1.row) }.map(
                ScriptSymptom.missingEdit)
    }

    func isFree(of symptom: ScriptSymptom) -> Bool {
        switch symptom {
        case .emptyQuery(let key): queries.contains { $0.key == key && !$0.found.isEmpty }
        case .exception(let key): !exceptions.contains { $0.key == key }
        case .missingEdit(let edit): edits.contains(edit)
        case .nonsense: !writesNonsense
        }
    }

    /// True if the script does as well without a query that a change has emptied.
    func makesUp(for lost: Query, since before: Trace) -> Bool {
        guard !lost.isCleanUp else { return true }
        let known = Set(before.matchedQueries.map(\.key))
        let position = queries.firstIndex { $0.key == lost.key }
        let working = queries.enumerated().filter(\.element.hasMatches)
        let new = working.map(\.element).filter { !known.contains($0.key) }
        let beside = working.filter { place, query in
            position.map { abs(place - $0) == 1 } == true && query.kind == lost.kind && query.tags == lost.tags
        }
        let findsTheSame = (new + beside.map(\.element)).contains { query in
            !Set(query.found).isDisjoint(with: lost.found) && (query.kind == .time) == (lost.kind == .time)
                && (!known.contains(query.key) || Set(query.found).isSuperset(of: lost.found))
        }
        // It may find another element that serves as well, or put back what HN has taken out.
        let reacts = !new.isEmpty || (edits != before.edits && !writesNonsense)
        return findsTheSame || (reacts && !edits.isEmpty && edits.isSuperset(of: before.edits))
    }
}
