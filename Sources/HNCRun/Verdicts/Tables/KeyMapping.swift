import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// Tells which field each key of some records holds: by its values, as `infer` does, or else by its name.
struct KeyMapping {
    /// So many records that have a field tell its key.
    private static let sampleSize = 40
    /// Two ids of one day agree in all but their last digits.
    private static let idRange = 1_000_000
    /// As in "12 comments".
    private static let wordsOfCount = 3

    private let records: [JSON]
    private let leaves: [JSONPath]
    private let items: [Item]
    private let served: ServedRows

    /// - Parameter items: One for each record.
    init(of records: [Record], to items: [Item], served: ServedRows) {
        self.records = records.map(\.value)
        leaves = Set(records.flatMap(\.leaves)).sorted { $0.description < $1.description }
        self.items = items
        self.served = served
    }

    /// - Parameters:
    ///   - known: The keys on plain rows. Then only a field that those rows lack is guessed.
    ///   - taken: The keys whose names do not count. With nil, none does.
    /// - Returns: Each field's key.
    func keys(known: [JSONPath: Field]?, namedBesides taken: Set<JSONPath>?) -> [Field: JSONPath] {
        guard let kind = items.first?.kind else { return [:] }
        let withText = items.indices.filter { items[$0].story?.text != nil }
        let sample = Set(items.indices.prefix(Self.sampleSize)).union(withText.prefix(Self.sampleSize)).sorted()
        var keys = KeyGuess.paths(in: sample.map { records[$0] }, of: sample.map { items[$0] }, kind)
        keys = keys.filter {
            !$0.key.has(.control) && leaves.contains($0.value) && !isCoincidence($0.key, at: $0.value)
        }
        if let known {
            keys = keys.filter { $0.key.part == .text && known[$0.value] == nil }
            for key in leaves { if let field = known[key] { keys[field] = key } }
            return keys
        }
        guard let taken else { return keys.filter { isMostlyRight($0.key, at: $0.value) } }
        let byValue = keys
        // In `user.url`, the link is not the row's.
        let owner = Self.owner(of: byValue.first { $0.key.has(.distinctive) }?.value)
        for key in leaves where Self.owner(of: key) == owner && !taken.contains(key) {
            guard let field = KeyNames.field(suggestedBy: key, among: Field.all(of: kind)) else { continue }
            if let rival = keys[field], !isMisnamed(rival, for: field) { continue }
            let held = byValue.filter { $0.value == key }.keys
            let values = records.map { key.value(in: $0) ?? .null }
            let isMeant =
                held.isEmpty
                ? Self.isMeant(field, by: values, for: items, served: served)
                : !held.contains(field) && held.allSatisfy { KeyNames.isMixup(of: $0, named: field) }
            guard isMeant else { continue }
            keys = keys.filter { $0.value != key }
            keys[field] = key
        }
        return keys
    }

    /// True if values that are not this field's, under a name that is, are a fault and not the program's own.
    static func isMeant(_ field: Field, by values: [JSON], for items: [Item], served: ServedRows) -> Bool {
        let due = zip(items, values).filter { field.value(in: $0.0) != nil && served.tells(field, of: $0.0) }
        guard !due.isEmpty else { return false }
        let texts = due.map(\.1.shownText)
        if due.allSatisfy(\.1.isBlank) { return true }
        switch field.form {
        case .link:
            return true
        case .time:
            // Any other time may be a rounded one, or that of the run.
            let shifts = due.map { item, value in
                OwnSpelling.time(in: value).map { $0 - (field.value(in: item)?.integer ?? 0) }
            }
            return due.count > 1 && Set(shifts).count == 1 && shifts[0] != nil
        case .number where field.isID:
            // A program may count its rows from 1, or let its database do so.
            let areOurs = due.map { item, value in
                served.isOfPage(value.shownText)
                    || Int(value.shownText).map {
                        $0 / Self.idRange == (item.id ?? 0) / Self.idRange && $0 > Self.idRange
                    } ?? false
            }
            return areOurs.count(where: \.self).isOverHalf(of: due.count)
        case .number where field.has(.derivable), .depth:
            return texts.allSatisfy { Int($0) != nil }
        case .number, .commentCount:
            let numbers = texts.compactMap {
                $0.contains("?") || $0.contains("/") ? nil : FieldValue.firstNumber(in: $0)
            }
            let isShort = texts.allSatisfy { $0.words.count <= wordsOfCount }
            return isShort
                && (Set(numbers).count.isOverHalf(of: max(due.count, 4)) || texts.allSatisfy(ControlWords.all.contains))
        case .itemID:
            return texts.count { Int($0) != nil && served.isOfPage($0) }.isOverHalf(of: due.count)
        case .text, .richText, .token:
            return !field.has(.derivable) && texts.count(where: served.isOfPage).isOverHalf(of: due.count)
        }
    }

    /// `KeyGuess` asks less of a key that has the field's name, but that may be the name of another row's field.
    private func isMostlyRight(_ field: Field, at key: JSONPath) -> Bool {
        let cells = zip(items, records).map { (item: $0, value: ReadValue(printed: key.value(in: $1))) }
        let due = cells.count { field.value(in: $0.item) != nil }
        return (due - RowJudge.misreadCells(of: field, among: cells).count).isMost(of: due)
    }

    /// Any counter looks like a rank, and a sentence of the program's own may open with a number.
    private func isCoincidence(_ field: Field, at key: JSONPath) -> Bool {
        guard KeyNames.field(suggestedBy: key, among: [field]) == nil,
            [.number, .commentCount, .depth].contains(field.form)
        else { return false }
        let isSentence = records.contains { key.value(in: $0)?.shownText.words.count ?? 0 > Self.wordsOfCount }
        return isSentence || (field.form == .number && field.has(.derivable))
    }

    private func isMisnamed(_ key: JSONPath, for field: Field) -> Bool {
        KeyNames.field(suggestedBy: key, among: Field.all(of: field.owner)).map {
            KeyNames.isMixup(of: field, named: $0)
        }
            ?? false
    }

    private static func owner(of key: JSONPath?) -> [Substring] {
        key?.description.split(separator: ".").dropLast() ?? []
    }
}
