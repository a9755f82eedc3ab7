import HNCBytes
import HNCContracts
import HNCSupport
import HNModel

/// All that a program gave in one start, as a snapshot stores it: by place, its records and lines in the order of their rows.
/// So the order in which threads finish changes one value, and not every line.
struct RunOutput {
    private static let orderKey = "order of rows"
    private static let calendarWords = Words.set(
        """
        jan january feb february mar march apr april may jun june jul july aug august sep sept september oct october nov
        november dec december mon monday tue tuesday wed wednesday thu thursday fri friday sat saturday sun sunday am pm
        """)
    private static let wildcard = OutputSnapshot.wildcardText

    private(set) var json: JSON
    private let served: ServedRows
    private let measurements = Measurements()
    private let year = UInt64(hashing: CivilTime.day(Platform.unixSeconds).utf8.prefix(4))

    /// What shows the clock or a duration is masked already.
    init(of texts: [OutputText], served: ServedRows) {
        self.served = served
        json = .null
        var places: [String: JSON] = [:]
        var order: [String] = []
        for (place, texts) in Dictionary(grouping: texts.filter { !$0.isLog }, by: \.place).sorted(by: {
            $0.key < $1.key
        }) {
            let entries = texts.flatMap(entries(of:))
            var seen: Set<String> = [""]
            order += entries.map(\.row).filter { seen.insert($0).inserted }
            let keyed = entries.map { (key: [$0.row, $0.text.filter { !$0.isNumber }, $0.text], value: $0.value) }
            places[place] = .array(keyed.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.value))
        }
        places[Self.orderKey] = .string(order.joined(separator: ","))
        json = .object(places)
    }

    /// - Parameters:
    ///   - again: A second start on the same site.
    ///   - aged: One on a site whose times are all earlier. What differs there and is no date was worked out from the clock.
    /// - Returns: With the wildcard for all that may differ on another day.
    func masked(against again: RunOutput, aged: RunOutput) -> JSON { Self.masking(json, again.json, aged: aged.json) }

    /// False if so much is masked that the snapshot could hardly fail.
    func keepsMostRows(in masked: JSON) -> Bool {
        func rows(in json: JSON) -> Int {
            let cells = served.values.distinctCells(in: Words((try? JSON.text(json)) ?? ""))
            return Set(cells.filter { $0.field.form != .number && $0.field.form != .id }.map(\.row)).count
        }
        return rows(in: masked).isMost(of: rows(in: json))
    }

    private func entries(of text: OutputText) -> [(row: String, text: String, value: JSON)] {
        let paired = RecordPairing(text.records, with: served).ofRows
        let ranges = Set(paired.map(\.record.range))
        let records = paired.filter { !$0.record.leaves.isEmpty }.map { entry in
            let leaves = entry.record.leaves.map { key in
                (key.description, withoutClock(key.value(in: entry.record.value) ?? .null, key: key.description))
            }
            let members = Dictionary(leaves) { first, _ in first }
            let texts = members.sorted { $0.key < $1.key }.map { $0.key + $0.value.shownText }
            return (row: entry.row ?? "", text: texts.joined(), value: JSON.object(members))
        }
        let rest = text.bytes.blanking(ranges)
        let lines = rest.split(whereSeparator: \.endsLine).map {
            String(decoding: $0, as: UTF8.self).withoutTrailingSpace
        }
        let hasRecords = !records.isEmpty
        return records
            + lines.filter { !$0.isEmpty && (!hasRecords || !$0.words.isEmpty) }.map { line in
                let value = withoutClock(.string(line), key: "")
                return (
                    served.values.distinctCells(in: Words(value.shownText)).first { $0.field.form != .number }?.row
                        ?? "", value.shownText, value
                )
            }
    }

    private func withoutClock(_ value: JSON, key: String) -> JSON {
        let words = Words(key + " " + value.shownText).all
        let isNearNow =
            Double(value.shownText) != nil
            && OwnSpelling.time(in: value).map { abs($0 - Platform.unixSeconds) < 2 * 86_400 } ?? false
        let showsClock =
            words.contains { $0.hash == year } || measurements.removed(from: words[...]).count < words.count
        guard isNearNow || showsClock || (Measurements.isAboutRun(words) && words.contains(where: \.isNumber)) else {
            return value
        }
        guard let text = value.string else { return .string(Self.wildcard) }
        return Self.joined(
            text.split(separator: " ").map { piece in
                let own = Words(String(piece))
                let isOfClock = own.all.contains { $0.isNumber || Self.calendarWords.contains($0.hash) }
                return isOfClock && served.values.distinctCells(in: own).isEmpty ? Self.wildcard : String(piece)
            })
    }

    private static func masking(_ own: JSON, _ again: JSON?, aged: JSON?) -> JSON {
        if let object = own.object {
            return .object(
                Dictionary(uniqueKeysWithValues: object.map { ($0, masking($1, again?[$0], aged: aged?[$0])) }))
        }
        if let rows = own.array {
            guard let others = again?.array, others.count == rows.count else { return .string(wildcard) }
            let old = aged?.array?.count == rows.count ? aged?.array : others
            return .array(rows.indices.map { masking(rows[$0], others[$0], aged: old?[$0]) })
        }
        let all = [own, again, aged].map { ($0?.shownText ?? "").split(separator: " ").map(String.init) }
        guard all[0].count == all[1].count else { return .string(wildcard) }
        let old = all[0].count == all[2].count ? all[2] : all[0].map { $0.contains(where: \.isNumber) ? "" : $0 }
        let pieces = all[0].indices.map { index in
            let piece = all[0][index]
            // A date that stays when the site's times change is the clock's. Any other value that changes then is an age.
            let isSteady = piece == old[index] ? !isNumericDate(piece) : isDate(piece)
            return piece == all[1][index] && isSteady ? piece : wildcard
        }
        return pieces == all[0] ? own : joined(pieces)
    }

    /// A day, a time of day, or Unix time.
    private static func isDate(_ piece: String) -> Bool {
        let isUnix = piece.split { !$0.isNumber }.contains { OwnSpelling.time(in: .string(String($0))) != nil }
        return isNumericDate(piece) || isUnix || Words(piece).all.contains { calendarWords.contains($0.hash) }
    }

    /// As in "09:02" and "2023-11-14".
    private static func isNumericDate(_ piece: String) -> Bool {
        let bytes = Array(piece.utf8)
        let signs = bytes.indices.filter {
            bytes[$0].isAny(of: ":-/") && bytes[at: $0 - 1].isDigit && bytes[at: $0 + 1].isDigit
        }
        return signs.count > 1 || signs.contains { bytes[$0] == UInt8(ascii: ":") }
    }

    private static func joined(_ pieces: [String]) -> JSON {
        let kept = pieces.indices.filter { $0 == 0 || pieces[$0] != wildcard || pieces[$0 - 1] != wildcard }
        return .string(kept.map { pieces[$0] }.joined(separator: " "))
    }
}
