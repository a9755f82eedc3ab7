import HNCSupport
import HNModel
import HNParser
import Testing

@testable import HNCContracts
@testable import HNCSelectors
@testable import TestHelpers

struct ReadingLearnerTests {
    static let names = ["news", "item-story"]
    static let stamp = #"class="age" title="(\d+)-(\d+)-(\d+)T([^"]*)""#
    static let prefixedIDs = #"(<tr class="athing[^"]*" id=")"#
    static let learnable: [FutureChange] = [
        .points, .replies, .clock, .redirect, .escapedTwice, .advertisement,
        FutureChange("score in an attribute", [#"class="score" id="score_\d+">(\d+) points?"#: #"data-votes="$1">"#]),
        FutureChange("day first", [stamp: #"class="age" data-at="$3.$2.$1 $4""#]),
        FutureChange("badge", [FutureChange.title: #"$1$2 <b>new</b></a>"#]),
        FutureChange("tracked links", [FutureChange.link: "$1$2?utm_source=hn"]),
        FutureChange("plain authors", [#"<a href="user\?id=[^"]*">(.*?)</a>"#: #"<span class="by">$1</span>"#]),
        FutureChange("padding", [FutureChange.indent: #"<td class="ind" style="padding-left:$2px">"#]),
        FutureChange("levels", [#"<td class="ind" indent="(\d+)"><img[^>]*>"#: #"<td aria-level="$1">"#]),
        FutureChange("ranks", [#"rank">(\d+)\."#: #"rank">#$1"#]),
        FutureChange("new rows", [prefixedIDs: "$1item-", "athing submission": "story", "athing comtr": "reply-row"]),
    ]

    func learner(on pages: [SourcePage], from reading: String = "{}", pins: [PinnedPage] = []) throws -> ReadingLearner
    {
        let reading = try projectReading(reading)
        return try ReadingLearner(on: pages.map { try $0.read(by: reading) }, from: reading, pins: pins)
    }

    func values(on page: Page?) -> [[FieldValue?]] {
        Field.all.map { field in (page?.items(field.owner) ?? []).map(field.value(in:)) }
    }

    func trueValues(of name: String) throws -> [[FieldValue?]] { values(on: try PageParser.parse(sample(name))) }

    func changedKeys(_ learner: ReadingLearner) -> [String] {
        ReadingKey.all.filter { learner.reading[$0] != nil }.map(\.place)
    }

    @Test(arguments: learnable) func theTrueValuesAreReadAgain(change: FutureChange) throws {
        let pages = try change.keptPages(Self.names)
        let truth = try Self.names.map(trueValues(of:))
        try #require(pages.map { values(on: $0.model) } != truth || pages.contains { !$0.objections.isEmpty })
        let learner = try learner(on: pages)
        #expect(learner.readPages.map { values(on: $0.model) } == truth, "\(learner.lessons)")
        #expect(learner.readPages.flatMap(\.objections).isEmpty && learner.reading.notices.isEmpty)
    }

    @Test func aChangeThatOurParserReadsTeachesNothing() throws {
        #expect(try learner(on: FutureChange.userPaths.keptPages(Self.names)).lessons.map(\.message) == [])
    }

    @Test func countsMayLagAndStoriesBeReupped() throws {
        for change in [FutureChange.points, .clock] {
            var pages = try change.keptPages(["news"])
            for (position, id) in pages[0].apiItems.keys.sorted().enumerated() {
                pages[0].apiItems[id]?.score? += 3
                if position.isMultiple(of: 3) { pages[0].apiItems[id]?.time? += 40_000 + position }
            }
            #expect(values(on: try learner(on: pages).readPages[0].model) == (try trueValues(of: "news")))
        }
    }

    @Test func aRuleThatIsWrongOnOneRowIsNotKept() throws {
        let rounded = FutureChange("rounded") { FutureChange.points($0).replacing("191 pts", with: "0.2k pts") }
        let learner = try learner(on: rounded.keptPages(["news"]))
        #expect(learner.reading.json == ["stories": ["fields": ["score": .null]]])
        #expect(learner.lessons.map(\.kind) == [.givenUp])
    }

    @Test(arguments: [" (2019)", "!"]) func oneEditedTitleIsNoReasonForARule(ending: String) throws {
        let edit = FutureChange("edit") { $0.replacing("history of B-trees", with: "history of B-trees" + ending) }
        #expect(try learner(on: edit.keptPages(["news"])).lessons.isEmpty)
    }

    @Test func aRewordedTitleDoesNotStandInTheWayOfARule() throws {
        var pages = try FutureChange("prefix", [FutureChange.title: "$1[new] $2</a>"]).keptPages(["news"])
        pages[0].apiItems[60_020_001]?.title = "Trees that keep their balance"
        #expect(values(on: try learner(on: pages).readPages[0].model) == (try trueValues(of: "news")))
    }

    @Test(arguments: [
        (FutureChange("opaque links", [FutureChange.link: "$1out"]), "reading.stories.fields.url"),
        (FutureChange("no sites", [#"<span class="sitebit comhead">.*?\)</span>"#: ""]), "reading.stories.fields.site"),
    ])
    func whatThePageNoLongerShowsIsGivenUpAndNothingElse(change: FutureChange, key: String) throws {
        let learner = try learner(on: change.keptPages(["news"]))
        #expect(changedKeys(learner) == [key] && learner.reading.notices.count == 1)
        #expect(learner.readPages[0].objections.isEmpty)
    }

    @Test func aMoreLinkIsKnownByWhereItLeadsOrElseGivenUp() throws {
        let renamed = FutureChange("pager", ["class='morelink' rel='next'>More": "class='pager'>Next page"])
        #expect(try renamed.keptPages(["news"])[0].model == PageParser.parse(sample("news")))
        let button = FutureChange("button", ["<a [^>]*morelink[^>]*>More</a>": "<button>Next</button>"])
        #expect(changedKeys(try learner(on: button.keptPages(["news"]))) == ["reading.page.fields.nextPage"])
    }

    @Test func aThreadWithoutItsCommentsStillMakesNoSense() throws {
        let empty = FutureChange("empty", [#"(?s)<tr class="athing comtr.*?</table></td></tr>"#: ""])
        #expect(try !learner(on: empty.keptPages(["item-story"])).readPages[0].objections.isEmpty)
    }

    @Test func aPinIsAWitnessToo() throws {
        var pages = try FutureChange.points.keptPages(["item-story"])
        pages[0].apiItems = [:]
        let pin = PinnedPage(
            route: try #require(pages[0].route), name: "old", page: try PageParser.parse(sample("item-story")),
            snapshotPath: "")
        #expect(try !learner(on: pages).hasWitness)
        #expect(try learner(on: pages, pins: [pin]).readPages[0].model?.story?.score == 191)
    }

    @Test func aProfileIsLearnedFromTheAPIsUser() throws {
        var pages = try FutureChange("label", ["karma:</td>": "standing:</td>", "user:</td>": "name:</td>"]).keptPages([
            "user"
        ])
        let user = try #require(try PageParser.parse(sample("user")).user)
        pages[0].apiUser = try JSON(parsing: "{id: '\(user.name)', karma: \(user.karma ?? 0)}".utf8).decoded(
            as: APIUser.self, from: "")
        #expect(pages[0].model?.user?.karma == nil)
        #expect(try learner(on: pages).readPages[0].model?.user == user)
    }

    @Test func aRuleGoesWhenHNTakesItsChangeBack() throws {
        let shifted =
            "{stories: {fields: {time: {select: '.age', attribute: 'title', format: 'iso8601', zone: '-08:00'}}}}"
        #expect(try learner(on: FutureChange.userPaths.keptPages(["news"]), from: shifted).reading.json == [:])
    }

    @Test(arguments: [(FutureChange.userPaths, "can go"), (.points, "is null, and could be")])
    func theUsersNullStaysAndGetsAdvice(change: FutureChange, advice: String) throws {
        let learner = try learner(on: change.keptPages(["news"]), from: "{stories: {fields: {score: null}}}")
        #expect(learner.reading.json == ["stories": ["fields": ["score": .null]]])
        #expect(learner.lessons.map { $0.kind == .advice && $0.message.contains(advice) } == [true])
    }

    @Test func theAPIIsAskedAboutRowsThatWeCannotRead() throws {
        let page = try #require(Self.learnable.last).keptPages(["news"])[0]
        #expect(page.model?.stories.isEmpty == true)
        let ids = try PageParser.parse(sample("news")).stories.map(\.id)
        #expect(Array(page.idsWorthAsking.prefix(ids.count)) == ids)
    }
}
