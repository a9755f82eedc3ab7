import Foundation
import HNCSupport
import HNModel
import HNParser

@testable import HNCContracts
@testable import HNCRun
@testable import HNCSelectors

/// A change that HN could make, as edits of a page's source.
struct FutureChange: Sendable, CustomStringConvertible {
    static let title = #"(<span class="titleline"><a href="[^"]*"[^>]*>)(.*?)</a>"#
    static let link = #"(<span class="titleline"><a href=")(https://[^"]*)"#
    static let indent = #"<td class="ind" indent="(\d+)"><img[^>]*width="(\d+)">"#

    static let points = FutureChange("points", [#">(\d+) points?<"#: ">$1 pts<"])
    static let replies = FutureChange(
        "replies", ["&nbsp;comments": " replies", "&nbsp;comment": " reply", ">discuss<": ">no replies<"])
    static let clock = FutureChange("clock") { page in
        page.replacing(/(class="age" title=")([\dT:-]+)/) {
            "\($0.1)\(CivilTime.iso((Labels.time(in: String($0.2)) ?? 0) - 8 * 3600))"
        }
    }
    static let redirect = FutureChange("redirect", [link: "$1out?url=$2"])
    static let escapedTwice = FutureChange("escaped twice") { page in
        page.replacing(/(titleline"><a [^>]*>)([^<]*)/) { $0.1 + $0.2.replacing("&", with: "&amp;") }
    }
    static let userPaths = FutureChange("user paths", [#"href="user\?id=([^"]*)""#: #"href="/u/$1""#])
    static let advertisement = FutureChange("advertisement") { page in
        let row = #"<tr class="athing promo"><td class="title"><a href="https://a.example/">Buy</a></td></tr>"#
        return page.replacing(#"height:5px"></tr>"#, with: #"height:5px"></tr>"# + row, maxReplacements: 1)
    }

    let description: String
    private let edit: @Sendable (String) -> String

    init(_ name: String, edit: @escaping @Sendable (String) -> String) {
        description = name
        self.edit = edit
    }

    /// Regular expressions, with their templates.
    init(_ name: String, _ edits: KeyValuePairs<String, String>) {
        self.init(name) { page in
            edits.reduce(page) { $0.replacingOccurrences(of: $1.key, with: $1.value, options: .regularExpression) }
        }
    }

    func callAsFunction(_ page: String) -> String { edit(page) }

    /// Sample pages after the change, each with what the API says of it before.
    func keptPages(_ names: [String], reading: ProjectReading? = nil) throws -> [SourcePage] {
        try names.map { name in
            var page = try SourcePage(
                self(sample(name)).bytes, named: name, file: name, origin: .file,
                reading: reading ?? projectReading("{}"),
                isAsSent: true)
            let before = try PageParser.parse(sample(name))
            page.apiItems = APIData([(Route(before.route ?? ""), before)]).items
            return page
        }
    }
}

func projectReading(_ json: String) throws -> ProjectReading {
    try ProjectReading(compilingBy: SelectorReading.init).replaced(by: JSON(parsing: json.utf8))
}
