import Findings
import HNCSupport
import HNParser

/// What one page shows to be wrong with a reading.
extension ProjectReading {
    private static let fewestCounts = 5

    /// A warning for each entry whose field is missing or wrong on this page.
    func suspectedRules(on page: SourcePage) -> [Finding] {
        guard let parsed = page.parsed, let corrections = parsed.corrections else { return [] }
        let doubts = page.doubts
        return ruledFields.compactMap { field in
            let items = parsed.page.items(field.owner)
            let isUnread = doubts.unreadFields.contains(field.name) && items.contains { field.value(in: $0) == nil }
            guard !items.isEmpty, isUnread || doubts.misreadFields.contains(field.name) else { return nil }
            let place = ReadingKey.field(field).place
            let extent = "\(corrections.count(of: .field(field))) of \(counted(items.count, "row"))"
            let message = "\(place) is wrong or out of date: it reads \(extent), and \"\(field.name)\" fails"
            return Finding(.readingWrong, .warning, file: page.file, message, cause: place)
        }
    }

    /// The API's counts lag, so our parser is not held to them. But a rule that is far off on most rows reads another number.
    func misreadCounts(on page: SourcePage) -> [Finding] {
        let fields = ruledFields.filter { $0.has(.count) && page.parsed?.corrections?.count(of: .field($0)) ?? 0 > 0 }
        guard !fields.isEmpty, let model = page.model else { return [] }
        let truth = TrueItems(of: page, pins: [])
        return fields.compactMap { field in
            let verdicts = model.items(field.owner).compactMap { item in
                truth.value(of: field, ofRowWithID: item.id)?.allows(field.value(in: item))
            }
            let wrongCount = verdicts.count { !$0 }
            guard verdicts.count >= Self.fewestCounts, wrongCount.isOverHalf(of: verdicts.count) else { return nil }
            let place = ReadingKey.field(field).place
            let message =
                "\(place) reads numbers that are far from those of HN's API, on \(wrongCount) of \(verdicts.count) rows"
            return Finding(.readingWrong, .error, file: page.file, message, cause: place)
        }
    }

    private var ruledFields: [Field] { Field.all.filter { self[.field($0)]?.object != nil } }
}
