import Findings
import HNCContracts
import HNCSupport
import HNParser

/// Works out how to read pages that our parser, or the project's reading so far, no longer reads rightly.
package struct ReadingLearner {
    /// One thing that the user is told.
    package struct Lesson {
        package enum Kind {
            /// Proven on true values.
            case learned
            /// Leaves something unread or unjudged.
            case givenUp
            /// Changes nothing.
            case advice
        }

        package let kind: Kind
        package let key: ReadingKey
        package let message: String
    }

    package private(set) var reading: ProjectReading
    package private(set) var lessons: [Lesson] = []
    private var pages: [WitnessedPage]

    /// - Parameters:
    ///   - pages: As `reading` has them, with the API's items if there are any.
    ///   - reading: The project's so far.
    ///   - pins: The project's.
    /// - Throws: If a page is past a limit.
    package init(on pages: [SourcePage], from reading: ProjectReading, pins: [PinnedPage]) throws {
        self.reading = reading
        self.pages = try pages.map { try WitnessedPage($0, pins: pins) }
        for group in ReadingKey.groups where group.isList { try learnRows(of: group) }
        // A row is read only once it has its title or its depth, so those come first.
        let fields = Field.all.filter { !$0.isID }
        let first = fields.filter { $0.has(.structural) && $0.form != .richText }
        for stage in [first, fields.filter { !first.contains($0) }] {
            for field in stage { try learn(field) }
            try giveUp(among: doubted(among: stage).map(ReadingKey.field))
        }
        try giveUp(among: [.complete(.stories), .complete(.comments)])
        try giveUpOnLostNextPage()
    }

    /// As the learned reading has them.
    package var readPages: [SourcePage] { pages.map(\.source) }

    package var hasWitness: Bool { !witnesses.isEmpty }

    private var witnesses: [String] { Set(pages.flatMap(\.truth.witnesses)).sorted() }

    private var objections: [Finding] { readPages.flatMap(\.objections) }

    private var lostRowCount: Int { pages.map(\.lostRowCount).reduce(0, +) }

    private mutating func set(_ key: ReadingKey, to value: JSON?) throws {
        reading = try reading.setting(key, to: value)
        pages = try pages.map { try $0.read(by: reading) }
    }

    private func setting(_ key: ReadingKey, to value: JSON?) throws -> ReadingLearner {
        var other = self
        try other.set(key, to: value)
        return other
    }

    private mutating func tell(_ kind: Lesson.Kind, _ key: ReadingKey, _ message: String) {
        lessons.removeAll { $0.key == key }
        lessons.append(Lesson(kind: kind, key: key, message: message))
    }

    private mutating func learnRows(of group: ItemGroup) throws {
        guard lostRowCount > 0, let id = Field.all(of: group.owner).first(where: \.isID) else { return }
        let key = ReadingKey.row(group)
        var best = self
        for selector in RowSearch(kind: group.owner, pages: pages).selectorsForMissedRows {
            var trial = try setting(key, to: .string(selector))
            trial.tell(
                .learned, key, "learned \(key.place): \(JSON.string(selector).ruleText), by \(listed(witnesses))")
            try trial.learn(id)
            if trial.lostRowCount < best.lostRowCount { best = trial }
        }
        self = best
        try learn(id)
        guard let selector = RowSearch(kind: group.owner, pages: pages).selectorWithoutStrangers else { return }
        try set(key, to: .string(selector))
        tell(
            .givenUp, key,
            "learned \(key.place): \(JSON.string(selector).ruleText), which leaves out rows that are no items")
    }

    private mutating func learn(_ field: Field) throws {
        let key = ReadingKey.field(field)
        guard hasWitness else { return }
        let entry = reading[key]
        let bare = try entry == nil ? self : setting(key, to: nil)
        let column = TrueColumn(of: field, on: bare.pages)
        guard column.knownCount > 0 else { return }
        let source = field.name == "rank" ? "their order" : listed(witnesses)
        let proof = "right on all \(counted(column.knownCount, "row")) with a true value from \(source)"
        let isRightNow = entry == nil ? column.isRight : TrueColumn(of: field, on: pages).isRight

        if entry == .null || isRightNow {
            if entry != nil, column.isRight {
                tell(.advice, key, "\(key.place) can go: without it, hncontract is \(proof)")
            } else if entry == .null, let rule = RuleSearch(column: column).best {
                tell(.advice, key, "\(key.place) is null, and could be \(rule.ruleText), which is \(proof)")
            }
        } else if column.isRight {
            self = bare
            tell(.learned, key, "removed \(key.place), which misreads these pages; without it, hncontract is \(proof)")
        } else if let rule = RuleSearch(column: column).best {
            try set(key, to: rule)
            tell(.learned, key, "learned \(key.place): \(rule.ruleText), \(proof)")
        } else if field.fill.pages == .pagesThatShowIt, column.cells.allSatisfy({ $0.read == nil }) {
            // No invariant misses a field that older markups lack too.
            try giveUp(key, because: "the page no longer shows it in a way that can be read")
        }
    }

    /// The fields that a check objects to. Texts and authors always count, since the invariant calls their lack
    /// "wording" and "a byline".
    private func doubted(among fields: [Field]) -> [Field] {
        let names = Set(readPages.flatMap(\.doubts.fields))
        return fields.filter { field in
            !SelectorReading.essentials.contains(field.name)
                && (names.contains(field.name) || field.part == .text || field.part == .author)
        }
    }

    /// Leaves each of these unjudged, if that ends an objection.
    private mutating func giveUp(among keys: [ReadingKey]) throws {
        var standing = objections
        for key in keys where !standing.isEmpty && reading[key] != key.unjudgedValue {
            let remaining = try setting(key, to: key.unjudgedValue).objections
            let ended = standing.first { old in
                !remaining.contains { $0.file == old.file && $0.fingerprint == old.fingerprint }
            }
            guard let ended else { continue }
            try giveUp(key, because: ended.message)
            standing = remaining
        }
    }

    /// No invariant misses it, since a saved page may have been trimmed.
    private mutating func giveUpOnLostNextPage() throws {
        guard let field = Field.named("nextPage", of: .page), reading[.field(field)] == nil,
            readPages.contains(where: { $0.isAsSent && $0.model.map { $0.mustHaveMore && !$0.hasMore } ?? false })
        else { return }
        try giveUp(.field(field), because: "the first page of a long list has no link to a second that can be read")
    }

    private mutating func giveUp(_ key: ReadingKey, because reason: String) throws {
        try set(key, to: key.unjudgedValue)
        tell(.givenUp, key, "set \(key.place) to \(key.unjudgedValue.ruleText), so it is no longer judged: \(reason)")
    }
}

extension ReadingKey {
    fileprivate var unjudgedValue: JSON {
        switch self {
        case .complete: .bool(false)
        case .row, .field: .null
        }
    }
}
