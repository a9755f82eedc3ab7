import HNCSupport

/// The rows that a command printed, paired with the reference's: by id if it prints ids, and else by position.
struct RowPairing {
    /// Positions in the two lists.
    struct Pair {
        let printed: Int
        let expected: Int
    }

    private(set) var pairs: [Pair] = []
    private(set) var faults: [Fault] = []
    private let list: String

    init(_ rows: [JSON], printedIDs: [Int?], expectedIDs: [Int?], in list: String) {
        self.list = list
        let known = Set(expectedIDs)
        let extras =
            if !printedIDs.contains(nil), printedIDs.contains(where: known.contains) {
                pairByID(printedIDs, expectedIDs)
            } else {
                pairByPosition(printedCount: rows.count, expectedCount: expectedIDs.count)
            }
        if let first = extras.first {
            faults.append(.extra(extras.count, in: list, example: Secrets.scrubbingTokens(rows[first].summary)))
        }
    }

    /// Returns the positions of the printed rows that are left over.
    private mutating func pairByID(_ printedIDs: [Int?], _ expectedIDs: [Int?]) -> [Int] {
        // A page may list a story twice.
        var unpaired = Dictionary(grouping: expectedIDs.indices.reversed()) { position in expectedIDs[position] }
        var extras: [Int] = []
        for (printed, id) in printedIDs.enumerated() {
            if let expected = unpaired[id]?.popLast() {
                pairs.append(Pair(printed: printed, expected: expected))
            } else {
                extras.append(printed)
            }
        }
        let order = pairs.map(\.expected)
        if order != order.sorted() {
            let message = "lists \"\(list)\" out of page order"
            faults.append(Fault(kind: .rows, subject: "order of \(list)", message: message))
        }
        let dropped = unpaired.values.joined().sorted().map { position in expectedIDs[position] ?? 0 }
        if let fault = Fault.dropped(dropped, of: expectedIDs.count, in: list) { faults.append(fault) }
        return extras
    }

    private mutating func pairByPosition(printedCount: Int, expectedCount: Int) -> [Int] {
        if printedCount > expectedCount { return Array(expectedCount..<printedCount) }
        if printedCount == expectedCount {
            pairs = (0..<printedCount).map { position in Pair(printed: position, expected: position) }
        } else if var fault = Fault.dropped(Array(printedCount..<expectedCount), of: expectedCount, in: list) {
            // Without ids there is no telling which rows are missing.
            fault.example = nil
            faults.append(fault)
        }
        return []
    }
}
