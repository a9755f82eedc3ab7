import HNCSupport
import HNParser

/// Values that a program has put in the wrong place.
struct Mixup: Sendable {
    let rowCount: Int
    /// The rest of a sentence that begins with the program.
    let message: String
}

/// What one text of a program's holds of the values that it was served.
struct TextReading {
    /// The fields that programs take for another.
    private static let confusions: [(field: SoughtField, mistaken: [SoughtField])] = [
        (.score, [.commentCount, .age]), (.commentCount, [.score, .age]), (.author, [.age, .site, .score]),
    ]
    /// So many labels show whether a value stands under the wrong one.
    private static let labelLimit = 1000
    /// Numbers without any title beside them are evidence from so many on.
    private static let loneNumberCount = 10

    private static let blankWords = Set(Words("0 none null nil undefined unknown").hashes)

    private(set) var cells: Set<Cell> = []
    private(set) var mixups: [SoughtField: Mixup] = [:]
    /// The fields whose label stands in every row, with a zero or a null.
    private(set) var blanks: Set<SoughtField> = []
    /// The fields that it has apart from the titles, as in a column or a table of their own.
    private(set) var unpaired: Set<SoughtField> = []
    private let values: SoughtValues
    private let sightings: Sightings

    init(of words: Words, seeking values: SoughtValues) {
        self.values = values
        sightings = Sightings(of: values, in: words)
        for kind in [Item.Kind.story, .comment, .user] {
            let fields = SoughtField.all.filter { $0.kind == kind }
            let records = fields.first(where: \.isAnchor).map { Records(around: $0, in: sightings) }
            let present = Set(fields.filter { $0.form != .number }.flatMap(rowsSighted))
            for field in fields { read(field, among: present, records: records) }
            guard kind == .story, let records else { continue }
            findMislabelledValues(among: records.rows)
            findAgesTakenForNumbers(in: records)
        }
    }

    private func rowsSighted(of field: SoughtField) -> Set<String> {
        Set(sightings.distinct[field, default: []].map(\.row))
    }

    /// - Parameter present: The rows of which the text has some word or id.
    private mutating func read(_ field: SoughtField, among present: Set<String>, records: Records?) {
        let all = values.rows[field, default: []]
        let pairing = field.isAnchor ? nil : records?.pairing(of: field, due: all)
        var found = rowsSighted(of: field).union(pairing?.right ?? [])
        if field.form == .number {
            let due = present.isEmpty ? all : all.intersection(present)
            found.formIntersection(due)
            guard found.count.isHalfOrMore(of: due.count) || (present.isEmpty && found.count >= Self.loneNumberCount)
            else {
                return
            }
        }
        cells.formUnion(found.map { Cell(row: $0, field: field) })
        if let pairing, !pairing.right.count.isMost(of: found.count) { unpaired.insert(field) }

        // A comment may be printed with its parent's id alone.
        guard let records, let pairing, field.kind == .story || field.form != .id else { return }
        // One stray value may be a summary's, unless it fills a gap: a job has no score.
        let fillsGap = field.kind == .story && !pairing.wrong.subtracting(all).subtracting([records.lastRow]).isEmpty
        guard pairing.wrong.count >= 2 || fillsGap else { return }
        let placed = pairing.right.count + pairing.wrong.count
        guard placed.isMost(of: records.rows.intersection(all).count) else { return }
        let anchor = field.kind == .story ? "title" : "text"
        mixups[field] = Mixup(
            rowCount: pairing.wrong.count,
            message:
                "puts \(field.noun) with another row's \(anchor) (\(pairing.wrong.count) of \(counted(records.rows.count, "row")))"
        )
    }

    /// As in `"author": "3 hours ago"`.
    private mutating func findMislabelledValues(among rows: Set<String>) {
        let words = sightings.words.all
        var found: [SoughtField: (other: SoughtField, count: Int)] = [:]
        for label in Self.confusions {
            let names = Set(label.field.usualNames.flatMap { Words($0).hashes })
            let starts = words.indices.dropFirst().filter { index in
                words[index].isLabelled && names.contains(words[index - 1].hash)
            }
            guard starts.count.isOverHalf(of: rows.count) else { continue }
            if rows.count > 2, !has(label.field),
                starts.allSatisfy({ Self.blankWords.contains(words[$0].hash) })
            {
                blanks.insert(label.field)
            }
            for other in label.mistaken {
                let count = rows.count { row in
                    starts.prefix(Self.labelLimit).contains { start in
                        sightings.has(Cell(row: row, field: other), in: start..<start + 1)
                    }
                }
                if count.isOverHalf(of: min(rows.count, starts.count)) { found[label.field] = (other, count) }
            }
        }
        // In "121 points: 122 comments" the label ends a value. So a field that is there must have changed places.
        for (field, mistake) in found where !has(field) || found[mistake.other]?.other == field {
            mixups[field] = Mixup(
                rowCount: mistake.count, message: "gives \(mistake.other.noun) in place of \(field.noun)")
        }
    }

    private func has(_ field: SoughtField) -> Bool { cells.contains { $0.field == field } }

    /// A job has no score, and code that takes the first number of its row gets the age.
    private mutating func findAgesTakenForNumbers(in records: Records) {
        guard !has(.age) else { return }
        let odd = sightings.distinct[.ageNumber, default: []].filter { records.rows.contains($0.row) }
        guard !odd.isEmpty else { return }
        let beside = records.rows(withOwn: .ageNumber)
        // A program that gives every age as a number means it.
        guard !beside.count.isMost(of: records.rows.count) else { return }
        let count = beside.intersection(odd.map(\.row)).count
        guard count > 0 else { return }
        mixups[.ageNumber] = Mixup(rowCount: count, message: "gives a row's age in place of a value that the row lacks")
    }
}
