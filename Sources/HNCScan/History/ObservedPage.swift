import HNCContracts

/// A real page that stands for "now".
struct ObservedPage: Sendable {
    /// A file, or a live page's route.
    let name: String
    let isLive: Bool
    let page: PageVersion
    /// What it lacks of the newest markup that counts.
    let losses: [Loss]
}

extension [ObservedPage] {
    /// Each hook that is gone, with the first page that shows it.
    var lostHooks: [(loss: Loss, page: ObservedPage)] {
        var seen: Set<String> = []
        return flatMap { page in
            page.losses.filter { $0.reformatted == nil && seen.insert($0.description).inserted }.map { ($0, page) }
        }
    }
}
