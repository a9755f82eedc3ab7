/// What a script did on each page. A repair changes the text and the column of a query, so those are not compared.
struct ScriptTrial: RepairTrial {
    private struct Deed<What: Hashable>: Hashable {
        let page: ScriptPage
        let what: What
    }

    /// If each row had a value of its own and now all have one, far more than this are gone.
    private static let tellingValueCount = 10

    private var valueCount = 0
    private var edits: Set<Deed<Trace.Edit>> = []
    /// For each line of the code, how many of its queries found something.
    private var finds: [Deed<String>: Int] = [:]
    /// The lines that threw, and any nonsense that was written.
    private var faults: Set<Deed<String>> = []

    /// With no traces it stands for a script that let no page settle.
    init(_ traces: [(page: ScriptPage, trace: Trace)]) {
        for (page, trace) in traces {
            valueCount += Set(trace.marks.filter { $0.removes == nil }.compactMap(\.value)).count
            edits.formUnion(trace.edits.filter { $0.kind != Trace.Edit.nonsense }.map { Deed(page: page, what: $0) })
            for query in trace.matchedQueries where !query.isTreeStep {
                finds[Deed(page: page, what: "\(query.kind) \(query.frames.first?.fileAndLine ?? "")"), default: 0] += 1
            }
            let thrown = trace.exceptions.map { $0.frames.first?.fileAndLine ?? $0.message }
            faults.formUnion(
                (thrown + (trace.writesNonsense ? [Trace.Edit.nonsense] : [])).map { Deed(page: page, what: $0) })
        }
    }

    /// True if it does again what the script did before a change, and no longer did after it.
    func hasRegained(from before: ScriptTrial, lostIn after: ScriptTrial) -> Bool {
        edits.isSuperset(of: before.edits.subtracting(after.edits))
            && before.valueCount - valueCount < Self.tellingValueCount
            && before.finds.allSatisfy { line, count in finds[line, default: 0] >= count || after.finds[line] == count }
    }

    func yieldsMore(than other: ScriptTrial) -> Bool { !edits.isSubset(of: other.edits) }

    func isNoWorse(than other: ScriptTrial) -> Bool {
        // A script that threw may now get further, and throw there.
        let failingPages = Set(other.faults.map(\.page))
        let hasNoNewFault = faults.subtracting(other.faults).allSatisfy { fault in
            failingPages.contains(fault.page) && fault.what != Trace.Edit.nonsense
        }
        return hasNoNewFault && edits.isSuperset(of: other.edits)
            && other.finds.allSatisfy { line, count in finds[line, default: 0] >= count }
    }
}
