import Findings
import HNCSupport
import HNModel
import HNParser

/// Holds our reading of a page to what HN's API says of the same items. Scores and counts lag, so they are left out.
package struct APIComparison {
    private let page: Page
    private let items: [Int: APIItem]
    private let tolerance: Tolerance
    private let unjudged: Unjudged
    private var pairs: [ValuePair] = []

    package init(of page: Page, with items: [Int: APIItem], _ tolerance: Tolerance, unjudged: Unjudged = Unjudged()) {
        self.unjudged = unjudged
        self.page = page
        self.items = items
        self.tolerance = tolerance
        let stories = page.allStories.filter { Item.story($0).isLive }
        // One title that spells out an entity is its author's doing, and the API need not escape it.
        let spelledOut = stories.filter {
            $0.title == items[$0.id]?.title && $0.title.map(Entities.decoding) != $0.title
        }
        for story in stories { pair(story, isTitleRaw: spelledOut.map(\.id) == [story.id]) }
        for comment in page.allComments { pair(comment) }
    }

    /// The items of which at least one value was compared.
    package var comparedIDs: Set<Int> { Set(pairs.compactMap(\.id)) }

    package func hasCompared(_ field: String) -> Bool { pairs.contains { $0.field.name == field } }

    /// The fields on which we may have misread the page, or HN has changed what it says.
    var disputedFields: Set<String> { Set(differences.filter(\.isSystematic).map(\.field)) }

    /// - Parameter rules: The family of its findings.
    package func check(named name: String, rules: RuleID, file: String?) -> Check {
        let told = differences.filter { $0.isSystematic || tolerance == .wholeThread }
        let gaps = [missingText(rules: rules), missingComments(rules: rules)].compactMap(\.self)
        let findings = told.map { finding(for: $0, rules: rules) } + gaps
        var check = Check(name, findings)
        for index in check.findings.indices { check.findings[index].file = file }
        let kinds = [Item.Kind.story, .comment].filter { !page.items($0).isEmpty }
        check.comparisons = pairs.comparisons(of: kinds, by: rules.name)
        return check
    }

    private var differences: [ValueDifference] { ValueDifference.all(among: pairs, tolerance) }

    private func finding(for difference: ValueDifference, rules: RuleID) -> Finding {
        let (inAPI, onPage) = difference.example.excerpts
        var message = "\"\(difference.field)\" differs from HN's API on \(difference.extent)"
        if difference.example.isEscapedTwice { message += ", where it is escaped twice" }
        if difference.example.isCutShort { message += ", where it is cut short" }
        if !difference.isSystematic { message += ", which is taken for an edit" }
        message += ": item \(difference.example.id ?? 0) has \(onPage) on the page and \(inAPI) in the API"
        return Finding(rules.member(difference.field), difference.isSystematic ? .error : .note, message, cause: "")
    }

    /// A story without a link is its text, which no edit takes away. A flag may.
    private func missingText(rules: RuleID) -> Finding? {
        guard let id = page.story?.id, page.story?.status == Status(), items[id]?.url?.isEmpty ?? true,
            pairs.contains(where: { $0.id == id && $0.field.form == .richText && $0.found == nil })
        else { return nil }
        let message = "the page lacks the text that HN's API has for story \(id)"
        return Finding(rules.member("missing"), .error, message, cause: "text")
    }

    private func missingComments(rules: RuleID) -> Finding? {
        // Rows that we cannot read are on the page all the same.
        guard page.problems.isEmpty, !unjudged.partialLists.contains(.comment) || page.comments.isEmpty else {
            return nil
        }
        let gaps = ThreadGaps(on: page, items: items)
        let missing = gaps.missing
        guard tolerance.rateOfMissingComments.isExceeded(by: missing.count, of: gaps.repliesCompared) else {
            return nil
        }
        let message = "the page lacks \(counted(missing.count, "live comment")) that HN's API has: \(listed(missing))"
        return Finding(rules.member("missing"), .error, message, cause: "")
    }

    private mutating func pair(_ story: Story, isTitleRaw: Bool) {
        guard let known = items[story.id], known.isShown else { return }
        let isHeader = story.id == page.story?.id
        let url = known.url.flatMap { $0.isEmpty ? nil : $0 }
        pair(
            .story(story),
            with: [
                "title": known.title.map { .text(isTitleRaw ? $0 : Entities.decoding($0)) },
                "url": url.map { .link($0 == story.url ? $0 : $0.replacing("&amp;", with: "&")) },
                "author": story.isJob ? nil : known.by.map(FieldValue.text),
                // A thread's comments tell of the clock, and its story may have been re-upped.
                "time": page.comments.isEmpty ? known.time.map(FieldValue.time) : nil,
                "text": isHeader ? known.richText.map(FieldValue.richText) : nil,
            ])
    }

    private mutating func pair(_ comment: Comment) {
        guard let known = items[comment.id] else { return }
        let isLive = known.isShown && Item.comment(comment).isLive
        var placed = comment
        let isAtTop = page.kind == .item && comment.depth == 0 && comment.id != page.comment?.id
        placed.parent = isAtTop ? page.story?.id ?? page.comment?.id : comment.parent ?? comment.parentLink
        pair(
            .comment(placed),
            with: [
                "author": isLive ? known.by.map(FieldValue.text) : nil, "time": known.time.map(FieldValue.time),
                "parent": placed.parent == nil ? nil : known.parent.map(FieldValue.itemID),
                "text": isLive ? known.richText.map(FieldValue.richText) : nil,
            ])
    }

    private mutating func pair(_ item: Item, with known: [String: FieldValue?]) {
        for field in Field.all(of: item.kind) where !unjudged.fields.contains(field) {
            guard let expected = known[field.name] ?? nil, tolerance == .wholeThread || expected.makesSense else {
                continue
            }
            let found = field.value(in: item)
            // Older markups show no time.
            guard found != nil || field.form != .time,
                let pair = ValuePair(id: item.id, field, expected: expected, found: found)
            else { continue }
            pairs.append(pair)
        }
    }
}

extension FieldValue {
    /// From HN's first year to the last with ten digits, in Unix seconds.
    private static let times = 1_136_073_600..<10_000_000_000

    /// An API that gives blanks, or times in another unit, is no witness.
    var makesSense: Bool {
        if case .time(let time) = self { return Self.times.contains(time) }
        return !plain.isEmpty && integer ?? 1 > 0
    }
}

extension SourcePage {
    /// Nil unless the API was asked about this page, and knew something of it.
    var apiComparison: APIComparison? {
        guard let parsed, !apiItems.isEmpty else { return nil }
        let comparison = APIComparison(of: parsed.page, with: apiItems, .apiSample, unjudged: parsed.unjudged)
        return comparison.comparedIDs.isEmpty ? nil : comparison
    }
}
