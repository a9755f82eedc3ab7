/// What could be read of a list in a manifest.
struct ListReading<Item> {
    /// If the list is whole, all that any machine gets. If not, only what every machine gets.
    fileprivate(set) var certain: [Item] = []
    /// What the unread code may have taken out again.
    fileprivate var doubtful: [Item] = []
    var isWhole = true

    /// Every item that was read, each of which is marked if it may have changed since.
    func all(after evaluator: Evaluator, marking mark: (inout Item) -> Void) -> [Item] {
        var items = certain + doubtful
        for position in items.indices.dropFirst(evaluator.failure == nil ? certain.count : 0) { mark(&items[position]) }
        return items
    }
}

extension Value {
    /// `items` gives nil for a value that it cannot read.
    func read<Item>(_ items: (Value) -> [Item]?) -> ListReading<Item> {
        let leaves = leaves
        let found = leaves.map(items)
        guard found.contains(where: { $0 == nil }) else {
            return ListReading(certain: found.flatMap { $0 ?? [] })
        }
        let records = Set(certainLeaves.compactMap(\.record).map(ObjectIdentifier.init))
        let texts = Set(certainLeaves.compactMap(\.text))
        var reading = ListReading<Item>(isWhole: false)
        for (leaf, items) in zip(leaves, found) {
            let isCertain =
                leaf.text.map(texts.contains)
                ?? leaf.record.map { records.contains(ObjectIdentifier($0)) }
            if isCertain == true { reading.certain += items ?? [] } else { reading.doubtful += items ?? [] }
        }
        return reading
    }
}
