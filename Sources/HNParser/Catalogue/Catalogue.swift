import HNModel

/// Every field, once. Scraper contracts, `run`, `infer`, rehearsal, invariants, pins and repair all read this.
///
/// A line gives the name, the sort of value with its place in the model, the part of the row that holds it, how often
/// it is filled, whether it settles, and its traits.
enum Catalogue {
    private static let authorNames = ["author", "by", "user", "username", "submitter"]
    private static let scoreNames = ["score", "points", "votes", "upvotes"]
    private static let timeNames = ["time", "timestamp", "date", "posted", "postedat", "createdat"]

    static let stories: [Field] = {
        let field = Field.Maker<Story>(owner: .story, model: \.story)
        return [
            field("id", .number(\.id), in: .row, .always, .moves, .identifying, .partOfOthers).printed(as: ["id"]),
            field("rank", .number(\.rank), in: nil, Fill(0.9, on: .mainLists), .moves, .identifying, .derivable)
                .printed(as: ["rank", "position"]).selected(by: "rank"),
            field("title", .text(\.title), in: .title, .always, .settles, .identifying, .distinctive, .structural)
                .printed(as: ["title", "headline"]).selected(by: "titleline", "titlelink", "storylink"),
            field("url", .link(\.url), in: .title, Fill(1, of: .unflagged), .settles, .identifying)
                .called("links").printed(as: ["url", "link", "href"]).selected(by: "titleline"),
            field("site", .text(\.site), in: .site, Fill(0.5, of: .linkingOut, on: .mainLists), .settles, .partOfOthers)
                .printed(as: ["site", "domain"]).selected(by: "sitestr"),
            field("score", .number(\.score), in: .score, Fill(0.9, of: .submitted), .moves, .count)
                .printed(as: scoreNames),
            field("author", .text(\.author), in: .author, Fill(0.9, of: .submitted), .settles).printed(as: authorNames),
            field("time", .time(\.time), in: .age, Fill(0.9, on: .pagesThatShowIt), .settles, .derivable).printed(
                as: timeNames),
            field("age", .text(\.age), in: .ageLink, Fill(0.9), .moves, .derivable).printed(as: ["age"]).selected(
                by: "age"),
            field(
                "commentCount", .commentCount(\.commentCount), in: .commentsLink,
                Fill(0.5, of: .submitted, on: .mainLists), .moves, .count
            )
            .called("comment counts").selected(by: "subtext")
            .printed(as: ["comments", "commentcount", "commentscount", "numcomments", "descendants"]),
            field("text", .richText(\.text), in: .text, .sometimes, .settles, .identifying, .distinctive)
                .called("stories' texts"),
        ]
    }()

    static let comments: [Field] = {
        let field = Field.Maker<Comment>(owner: .comment, model: \.comment)
        return [
            field("id", .number(\.id), in: .row, .always, .moves, .identifying, .partOfOthers).printed(as: ["id"]),
            field("depth", .depth(\.depth), in: .indent, .always, .settles, .derivable, .structural)
                .printed(as: ["depth", "level", "indent"]),
            field("parent", .itemID(\.parent), in: nil, .sometimes, .settles, .partOfOthers, .structural).printed(as: [
                "parent", "parentid",
            ]),
            field("author", .text(\.author), in: .author, Fill(0.9), .settles).printed(as: authorNames),
            field("time", .time(\.time), in: .age, Fill(0.9, on: .pagesThatShowIt), .settles, .derivable).printed(
                as: timeNames),
            field("age", .text(\.age), in: .ageLink, Fill(0.9), .moves, .derivable).printed(as: ["age"]).selected(
                by: "age"),
            field("text", .richText(\.text), in: .text, .always, .settles, .identifying, .distinctive, .structural)
                .printed(as: ["text", "body", "content"]),
        ]
    }()

    static let pollOptions: [Field] = {
        let field = Field.Maker<PollOption>(owner: .pollOption, model: \.pollOption)
        return [
            field("id", .number(\.id), in: .row, .always, .moves, .identifying, .partOfOthers).printed(as: ["id"]),
            field("text", .text(\.wording), in: .text, Fill(0.5), .settles, .identifying),
            field("score", .number(\.score), in: .score, .sometimes, .moves, .count).printed(as: scoreNames),
        ]
    }()

    static let users: [Field] = {
        let field = Field.Maker<User>(owner: .user, model: \.user)
        return [
            field("name", .text(\.name), in: .author, .always, .settles, .distinctive),
            field("karma", .number(\.karma), in: .score, .always, .moves, .count, .distinctive)
                .called("karma").printed(as: ["karma"]),
            field("created", .time(\.created), in: .age, Fill(1, on: .pagesThatShowIt), .settles, .derivable, .day)
                .called("profiles' dates").printed(as: ["created", "joined"]),
            field("about", .richText(\.about), in: .text, .sometimes, .moves).called("profiles' texts"),
        ]
    }()

    static let pages: [Field] = {
        let field = Field.Maker<Page>(owner: .page, model: \.page)
        return [
            field("nextPage", .link(\.nextPage), in: nil, .sometimes, .moves, .distinctive).selected(by: "morelink"),
            field("signedInAs", .text(\.signedInAs), in: nil, .sometimes, .moves, .distinctive),
        ]
    }()

    /// Links and forms that act. They hold the reader's tokens, and are scrubbed, so only scrapers are held to them.
    static let controls: [Field] = {
        let story = Field.Maker<Story>(owner: .story, model: \.story)
        let comment = Field.Maker<Comment>(owner: .comment, model: \.comment)
        let option = Field.Maker<PollOption>(owner: .pollOption, model: \.pollOption)
        let form = Field.Maker<CommentForm>(owner: .commentForm, model: \.commentForm)
        return [
            story("vote", .link(\.vote?.up), in: .voteLink, .sometimes, .moves, .control, .identifying),
            story("unvote", .link(\.vote?.undo), in: nil, .sometimes, .moves, .control),
            comment("vote", .link(\.vote?.up), in: .voteLink, .sometimes, .moves, .control, .identifying),
            comment("downvote", .link(\.vote?.down), in: nil, .sometimes, .moves, .control),
            comment("unvote", .link(\.vote?.undo), in: nil, .sometimes, .moves, .control),
            option("vote", .link(\.vote?.up), in: .voteLink, .sometimes, .moves, .control, .identifying),
            form("action", .link(\.action), in: nil, .always, .moves, .control),
            form("parent", .number(\.parent), in: nil, .always, .moves, .control, .partOfOthers),
            form("goto", .text(\.goto), in: nil, .always, .moves, .control),
            form("hmac", .token(\.hmac), in: nil, .always, .moves, .control, .distinctive),
        ]
    }()
}

extension PollOption {
    fileprivate var wording: String? { text.isEmpty ? nil : text }
}
