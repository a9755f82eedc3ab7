import HNCSupport
import HNMarkup
import HNModel
import HNParser
import HTMLDocument
import Testing

@testable import HNCRun
@testable import TestHelpers

struct InventedSiteTests {
    let items = InventedItems(now: ContentGenerator.now, oddities: Set(Oddity.allCases))

    func get(_ target: String, in markup: Markup = .current, cookie: String? = nil) -> InventedSite.Answer {
        let headers = cookie.map { cookie in ["cookie": cookie] } ?? [:]
        return InventedSite(items, in: markup).answer(to: Request(target: target, headers: headers))
    }

    /// A crawl that takes a few pages of each path, since those of one path are all written alike.
    @Test(arguments: [nil, "user=ada&x"]) func everyLinkLeadsToAPage(cookie: String?) throws {
        let selector = try CSSSelector("[href], [src], form[action]")
        var (pending, seen, visits) = (["news"], Set(["news"]), [String: Int]())
        while let target = pending.popLast() {
            let response = get("/" + target, cookie: cookie).response
            #expect([200, 302].contains(response.status), "\(target)")
            guard response.headers["Content-Type"]?.hasPrefix("text/html") == true else { continue }
            for element in try Document(response.body).select(selector) {
                let link = String((element["href"] ?? element["src"] ?? element["action"] ?? "").prefix { $0 != "#" })
                guard !link.isEmpty, !link.contains(":"), !link.hasPrefix("//"), seen.insert(link).inserted else {
                    continue
                }
                visits[Route(link).path, default: 0] += 1
                if visits[Route(link).path, default: 0] <= 12 { pending.append(link) }
            }
        }
        #expect(
            Set(visits.keys).isSuperset(of: ["item", "user", "from", "front", "threads", "vote", "reply", "news.css"]))
    }

    @Test(arguments: ["news", "newest", "newcomments", "best", "jobs"]) func everyListEnds(path: String) throws {
        let pages = sequence(first: get("/" + path).page) { page in
            page?.nextPage.map { get("/" + Route(typed: $0).description).page }
        }
        let ids = pages.prefix(10).flatMap { page in (page?.stories.map(\.id) ?? []) + (page?.comments.map(\.id) ?? [])
        }
        #expect((30...270).contains(ids.count) && Set(ids).count == ids.count)
    }

    @Test(arguments: [("newest?", true), ("newcomments?", true), ("news?", false), ("favorites?id=pg&", false)])
    func onlyAListByTimeIgnoresThePageNumber(route: String, ignores: Bool) throws {
        let pages = try [1, 2, 9].map { try #require(get("/\(route)p=\($0)").page) }
        let ids = pages.map { $0.stories.map(\.id) + $0.comments.map(\.id) }
        #expect(ids[0].count == 30 && !ids[1].isEmpty)
        #expect((ids[0] == ids[1]) == ignores && (pages[2].nextPage != nil) == ignores)
    }

    @Test func theLeadersAgreeWithTheirProfiles() throws {
        let page = try Document(get("/leaders").response.body)
        let names = try page.select(CSSSelector("tr.athing a")).map(\.text)
        let karmas = try page.select(CSSSelector("tr.athing > td:last-child")).compactMap { Int($0.text) }
        #expect(names.count == 100 && karmas.count == 90 && karmas == karmas.sorted(by: >))
        #expect(get("/user?id=\(names[10])").page?.user?.karma == karmas.first)
    }

    @Test(arguments: Markup.eras) func everyActionOfAPageHasItsToken(markup: Markup) throws {
        let links = try ["/news", "/item?id=61000000"].flatMap { target in
            try Document(get(target, in: markup, cookie: "user=ada").response.body).select(CSSSelector("a[href]"))
                .compactMap { $0["href"] }
        }
        let actions = links.filter { ["vote", "votex", "hide", "fave"].contains(Route($0).path) }
        #expect(actions.count > 30)
        #expect(actions.allSatisfy { get("/" + $0, in: markup, cookie: "user=ada").response.status == 302 })
    }

    @Test(arguments: ["/vote?id=1&how=up", "/vote?id=1&auth=None", "/comment"])
    func anActionWithoutItsTokenIsRefused(target: String) {
        let answer = get(target, cookie: "user=ada")
        #expect(answer.refusedAction != nil && answer.response.headers["Location"] == nil)
    }

    @Test(arguments: Markup.eras) func ourParserReadsTheSameContentInEveryEra(markup: Markup) throws {
        for target in ["/", "/ask", "/item?id=61000000", "/item?id=61000003", "/item?id=8863", "/user?id=pg"] {
            let answer = get(target, in: markup)
            let (read, meant) = (try PageParser.parse(answer.response.body), try #require(answer.page))
            #expect(read.allStories == meant.allStories && read.user == meant.user, "\(target)")
            #expect(read.allComments.map(\.text) == meant.allComments.map(\.text), "\(target)")
        }
    }

    @Test(arguments: ["/news", "/newest", "/jobs", "/item?id=61000000", "/newcomments", "/user?id=pg"])
    func itsPagesPassOurOwnChecks(target: String) throws {
        let report = try check(String(decoding: get(target).response.body, as: UTF8.self))
        #expect(report.verdict == .passed, "\(report)")
    }

    @Test func theFeedEscapesItsLinks() {
        #expect(String(decoding: get("/rss").response.body, as: UTF8.self).contains("?a=1&amp;b=2</link>"))
    }

    @Test func noTwoValuesAreAlike() {
        let stories = InventedItems.all.map { InventedItems(now: 0, oddities: []).story($0) }
        let comments = InventedItems.all.flatMap(items.comments(on:))
        let listed = stories.prefix(InventedItems.unlisted.lowerBound)
        let numbers = listed.compactMap(\.score) + listed.compactMap(\.commentCount)
        let words =
            stories.compactMap(\.title) + stories.compactMap(\.author) + listed.compactMap(\.site)
            + comments.compactMap(\.author) + comments.compactMap(\.text?.plain)
        #expect(Set(numbers).count == 300 && Set(words).count == words.count)
    }

    @Test func aLoginSignsInAndAVoteLeadsBack() {
        let login = Request(method: "POST", target: "/login", body: "goto=newest&acct=ada&pw=x".bytes)
        let headers = InventedSite(items, in: .current).answer(to: login).response.headers
        #expect(headers["Location"] == "newest")
        #expect(get("/news", cookie: headers["Set-Cookie"]).page?.signedInAs == "ada")
        #expect(get("/vote?id=1&auth=scrubbed&goto=ask", cookie: "user=ada").response.headers["Location"] == "ask")
        #expect(
            get("/vote?id=1&auth=scrubbed&goto=//a.example%0D%0AX:y", cookie: "user=ada").response.headers["Location"]
                == "news")
    }

    @Test func theAPIAgreesWithThePages() throws {
        func api(_ path: String) throws -> JSON { try JSON(parsing: get("/v0/\(path).json").response.body) }
        let story = try #require(get("/news").page?.stories.first)
        #expect(try api("topstories").array?.first == JSON(story.id))
        #expect(try api("item/\(story.id)")["by"]?.string == story.author)
        #expect(try api("item/\(story.id)")["kids"]?.array?.count == 5)
        #expect(try api("item/\(story.id + 2)")["parent"] == JSON(story.id + 1))
        #expect(try api("user/\(story.author ?? "")")["karma"] == JSON(3000))
        #expect(try api("user/\(story.author ?? "")")["submitted"] == [JSON(story.id)])
        #expect(try api("item/\(try #require(api("maxitem").integer))")["type"] != "job")
        #expect(try api("newstories").array?.count ?? 0 > 100)
        #expect(try api("updates")["profiles"]?.array?.isEmpty == false)

        let option = try #require(api("item/\(story.id)")["parts"]?.array?.first?.integer)
        #expect(try api("item/\(option)")["poll"] == JSON(story.id))
        let job = try api("item/\(try #require(api("jobstories").array?.first?.integer))")
        #expect(job["type"] == "job" && job["by"] != nil && job["score"] == JSON(1))
        #expect(get("/v0/maxitem.json").response.headers["Access-Control-Allow-Origin"] == "*")
        #expect(get("/news").response.headers["Access-Control-Allow-Origin"] == nil)
    }
}
