import Support

/// One way in which a scraper's reading differs from the reference.
struct Fault {
    enum Kind: String {
        /// A command did not run, or printed nothing to compare.
        case command
        case requires
        /// Rows are dropped, made up or out of order.
        case rows
        case field
    }

    let kind: Kind
    /// The field, the required selector, or the list.
    let subject: String
    /// What went wrong, as the rest of a sentence that begins with the scraper's name.
    let message: String
    /// The items affected.
    var ids: [Int] = []
    /// True if the scraper would know: a crash, or a selector that matches nothing at all.
    var isLoud = false
    var example: String?
    var target: Scraper.Section.Target?

    /// A field that is wrong or missing on some of the rows that have it.
    static func field(_ name: String, wrong: [(id: Int, read: String?, expected: String)], of total: Int) -> Fault? {
        guard let first = wrong.first else { return nil }
        let message =
            wrong.count == total && wrong.allSatisfy { $0.read == nil }
            ? "can no longer read \"\(name)\" (0 of \(counted(total, "row")))"
            : "misreads \"\(name)\" on \(wrong.count) of \(counted(total, "row"))"
        let example =
            "\(first.id == 0 ? "" : "item \(first.id): ")expected \(first.expected), read \(first.read ?? "nothing")"
        return Fault(kind: .field, subject: name, message: message, ids: wrong.map(\.id), example: example)
    }

    static func dropped(_ ids: [Int], of total: Int, in list: String) -> Fault? {
        guard !ids.isEmpty else { return nil }
        return Fault(
            kind: .rows, subject: list, message: "drops \(ids.count) of \(counted(total, "row")) of \"\(list)\"",
            ids: ids,
            example: "item \(listed(ids))")
    }

    static func extra(_ count: Int, in list: String, example: String) -> Fault {
        Fault(
            kind: .rows, subject: "extra \(list)",
            message: "adds \(counted(count, "row")) to \"\(list)\" that the page does not have",
            ids: Array(0..<count), example: example)
    }
}
