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
