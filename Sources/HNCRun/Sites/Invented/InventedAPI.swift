import HNModel
import HNParser

/// The Firebase API of the invented site. It says what the page that has the same content does.
struct InventedAPI {
    let items: InventedItems

    func answer(to request: Request) -> InventedSite.Answer {
        let parts = request.path.dropFirst(APIData.prefix.count).dropLast(".json".count).split(separator: "/")
        guard parts.count == 2 else {
            let lists = Route.monitored.map { ($0, Page(kind: .stories, stories: items.stories(at: $0))) }
            // The highest id is a comment's.
            let latest = pages(at: ["item?id=\(InventedItems.id(ofStory: InventedItems.all.upperBound - 1))"])
            return InventedSite.Answer(response: APIData(lists + latest).answer(to: request))
        }
        let name = String(parts[1])
        if parts[0] == "item", let poll = Int(name).flatMap(items.poll(withOption:)) {
            return InventedSite.Answer(response: APIData(pages(at: ["item?id=\(poll)"])).answer(to: request))
        }
        let others = parts[0] == "user" ? ["submitted?id=\(name)", "threads?id=\(name)"] : []
        let pages = pages(at: ["\(parts[0])?id=\(name)"] + others)
        var shown = pages.first?.page
        shown?.comments = []
        return InventedSite.Answer(response: APIData(pages).answer(to: request), page: shown)
    }

    private func pages(at routes: [String]) -> [(route: Route, page: Page)] {
        routes.map(Route.init(_:)).compactMap { route in
            guard var page = items.page(at: route) else { return nil }
            // Unlike its page, the API tells who has posted a job, and gives it a point.
            if let job = page.story, job.isJob {
                page.story?.author = InventedItems.author(ofStory: job.id)
                page.story?.score = 1
            }
            return (route, page)
        }
    }
}
