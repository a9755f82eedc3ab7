import HNMarkup
import Testing

@testable import HNCScan

struct AlignmentTests {
    static let history = Result { try MarkupHistory(upTo: .current) }

    /// The names of the elements that the oldest matches of a selector have become, on every page.
    func counterparts(of selector: String, on day: String, attribute: String) throws -> Set<String> {
        let version = MarkupChange.history.count { $0.day <= day }
        let search = try #require(SelectorSearch(selector, in: SearchSetting()))
        var found: Set<String> = []
        for versioned in try Self.history.get().pages {
            let document = try versioned.now.document(.plain)
            let old = try search.elements(on: versioned.versions[version])
            for counterpart in try versioned.counterparts(of: old, in: version, tree: .plain) {
                found.insert(
                    counterpart.map {
                        "\(document.name(of: $0)) \(document.attribute(named: attribute, of: $0) ?? "-")"
                    }
                        ?? "gone")
            }
        }
        return found
    }

    @Test(arguments: [
        ("#pagespace", "style", "tr height:10px"), ("span.score", "class", "span score"),
        ("a.storylink", "class", "a -"),
        ("span.storyon a", "class", "a -"), ("table.itemlist", "cellpadding", "table 0"), ("td.ind", "class", "td ind"),
        ("a.togg", "class", "a togg clicky"), ("span.commtext", "id", "div -"),
    ])
    func followsAnElementThroughEveryChange(selector: String, attribute: String, now: String) throws {
        #expect(try counterparts(of: selector, on: "2019-02-01", attribute: attribute) == [now])
    }
}
