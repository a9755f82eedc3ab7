import HNModel

/// Every field, once. Scraper contracts, invariants, repair, goldens and snapshots all read this.
///
/// A line gives the name, the kind of value with its place in the model, the part of the row that holds it, how often
/// it is filled, and whether it settles.
enum Catalogue {
    static let stories: [Field] = {
        let field = Field.Maker<Story>(owner: .story, model: \.story)
        return [
            field("id", .number(\.id), in: .row, .always, .moves),
            field("rank", .number(\.rank), in: nil, Fill(0.9, on: .mainLists), .moves),
            field("title", .text(\.title), in: .title, .always, .settles),
            field("url", .link(\.url), in: .title, Fill(1, of: .unflagged), .settles),
            field("site", .text(\.site), in: .site, Fill(0.5, of: .linkingOut, on: .mainLists), .settles),
            field("score", .number(\.score), in: .score, Fill(0.9, of: .submitted), .moves),
            field("author", .text(\.author), in: .author, Fill(0.9, of: .submitted), .settles),
            field("time", .time(\.time), in: .age, Fill(0.9, on: .pagesThatShowIt), .settles),
            field("age", .text(\.age), in: .ageLink, Fill(0.9), .moves),
            field(
                "commentCount", .commentCount(\.commentCount), in: .commentsLink,
                Fill(0.5, of: .submitted, on: .mainLists), .moves),
            field("text", .richText(\.text), in: .text, .sometimes, .settles),
        ]
    }()

    static let comments: [Field] = {
        let field = Field.Maker<Comment>(owner: .comment, model: \.comment)
        return [
            field("id", .number(\.id), in: .row, .always, .moves),
            field("depth", .depth(\.depth), in: .indent, .always, .settles),
            field("parent", .itemID(\.parent), in: nil, .sometimes, .settles),
            field("author", .text(\.author), in: .author, Fill(0.9), .settles),
            field("time", .time(\.time), in: .age, Fill(0.9, on: .pagesThatShowIt), .settles),
            field("age", .text(\.age), in: .ageLink, Fill(0.9), .moves),
            field("text", .richText(\.text), in: .text, .always, .settles),
        ]
    }()

    static let pollOptions: [Field] = {
        let field = Field.Maker<PollOption>(owner: .pollOption, model: \.pollOption)
        return [
            field("id", .number(\.id), in: .row, .always, .moves),
            field("text", .text(\.wording), in: .text, Fill(0.5), .settles),
            field("score", .number(\.score), in: .score, .sometimes, .moves),
        ]
    }()

    static let users: [Field] = {
        let field = Field.Maker<User>(owner: .user, model: \.user)
        return [
            field("name", .text(\.name), in: .author, .always, .settles),
            field("karma", .number(\.karma), in: .score, .always, .moves),
            field("created", .time(\.created), in: .age, Fill(1, on: .pagesThatShowIt), .settles),
            field("about", .richText(\.about), in: .text, .sometimes, .moves),
        ]
    }()

    static let pages: [Field] = {
        let field = Field.Maker<Page>(owner: .page, model: \.page)
        return [
            field("nextPage", .link(\.nextPage), in: nil, .sometimes, .moves),
            field("signedInAs", .text(\.signedInAs), in: nil, .sometimes, .moves),
        ]
    }()

    /// Links and forms that act. They hold the reader's tokens, and are scrubbed, so only scrapers are held to them.
    static let controls: [Field] = {
        let story = Field.Maker<Story>(owner: .story, model: \.story)
        let comment = Field.Maker<Comment>(owner: .comment, model: \.comment)
        let option = Field.Maker<PollOption>(owner: .pollOption, model: \.pollOption)
        let form = Field.Maker<CommentForm>(owner: .commentForm, model: \.commentForm)
        return [
            story("vote", .link(\.vote?.up), in: .voteLink, .sometimes, .moves),
            story("unvote", .link(\.vote?.undo), in: nil, .sometimes, .moves),
            comment("vote", .link(\.vote?.up), in: .voteLink, .sometimes, .moves),
            comment("downvote", .link(\.vote?.down), in: nil, .sometimes, .moves),
            comment("unvote", .link(\.vote?.undo), in: nil, .sometimes, .moves),
            option("vote", .link(\.vote?.up), in: .voteLink, .sometimes, .moves),
            form("action", .link(\.action), in: nil, .always, .moves),
            form("parent", .number(\.parent), in: nil, .always, .moves),
            form("goto", .text(\.goto), in: nil, .always, .moves),
            form("hmac", .token(\.hmac), in: nil, .always, .moves),
        ]
    }()
}

extension PollOption {
    fileprivate var wording: String? { text.isEmpty ? nil : text }
}
