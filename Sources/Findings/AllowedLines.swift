/// One file's `hncontract:allow` comments: which lines each covers, and which comments were needed.
package struct AllowedLines {
    package struct Entry {
        package let comment: AllowComment
        /// Where the comment stands.
        package let line: Int
        package let column: Int?
        fileprivate var isUsed = false
    }

    private struct Place: Hashable {
        let line: Int
        let rule: String
    }

    private var entries: [Entry] = []
    /// The position of the first entry that covers it.
    private var positions: [Place: Int] = [:]

    package init() {}

    package mutating func add(
        _ comment: AllowComment, line: Int, column: Int? = nil, covering lines: some Sequence<Int>
    ) {
        entries.append(Entry(comment: comment, line: line, column: column))
        guard comment.reason != nil else { return }
        for covered in lines where positions[Place(line: covered, rule: comment.rule)] == nil {
            positions[Place(line: covered, rule: comment.rule)] = entries.count - 1
        }
    }

    /// Why the line may break the rule, if it may.
    package mutating func reason(forBreaking rule: String, on line: Int) -> String? {
        guard let position = positions[Place(line: line, rule: rule)] else { return nil }
        entries[position].isUsed = true
        return entries[position].comment.reason
    }

    package var usedCount: Int { entries.count(where: \.isUsed) }

    package var unused: [Entry] { entries.filter { !$0.isUsed } }
}
