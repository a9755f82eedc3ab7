import HNScraperTesting
import SampleApp

/// It compiles only while the slim product hands on no `User`, `Comment` or `Page` of ours.
let appScraper = ClosureScraper("app", kinds: [.item], fields: ["id": "id", "author": "user.name"]) { html in
    let comments: [Comment] = Page.comments(in: html)
    let _: [User?] = comments.map(\.user)
    return comments
}
