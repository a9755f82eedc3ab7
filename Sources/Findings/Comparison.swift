/// How much one check compared: the rows for each field, or for each part of the page.
public struct Comparison: Sendable, Equatable, Encodable {
    public struct Count: Sendable, Equatable, Encodable {
        public let field: String
        /// 0 for something that was declared or seen, and could not be compared.
        public package(set) var rows: Int

        package init(_ field: String, rows: Int) {
            self.field = field
            self.rows = rows
        }
    }

    /// Who compared what, such as "scraper ios-app stories". It names no page, so that counts add up over pages.
    public let subject: String
    public private(set) var counts: [Count]

    package init(_ subject: String, counts: [Count]) {
        self.subject = subject
        self.counts = counts
    }

    /// One for each subject, in the order in which they first come.
    package static func totals(of comparisons: some Sequence<Comparison>) -> [Comparison] {
        var totals: [Comparison] = []
        var positions: [String: Int] = [:]
        for comparison in comparisons {
            if let position = positions[comparison.subject] {
                totals[position].add(comparison.counts)
            } else {
                positions[comparison.subject] = totals.count
                totals.append(comparison)
            }
        }
        return totals
    }

    private mutating func add(_ others: [Count]) {
        for other in others {
            if let index = counts.firstIndex(where: { $0.field == other.field }) {
                counts[index].rows += other.rows
            } else {
                counts.append(other)
            }
        }
    }
}
