/// All that one start of a server has answered.
struct ServerAnswers: Sendable {
    /// What is kept of them, once they are read.
    struct Summary: Sendable {
        /// The questions for which it has a page.
        let asked: [String]
        let places: Set<String>
        /// Those of the pages for which it read HN.
        let fetchingPlaces: Set<String>
        /// Each follows "it". A guess that is only missing is none.
        let failures: [String]
        let haveValues: Bool
    }

    /// In the order in which they were first asked.
    let pages: [OwnPage]
    /// True if the user has named them, and false if they are our guesses.
    let areNamed: Bool
    let haveValues: Bool

    var textPages: [OwnPage] { pages.filter { $0.failure == nil && !$0.body.contains(0) } }

    /// A guess may lack a parameter. So its error counts only if it came while the server read HN, and no page has our
    /// values. Any other error that a change of the markup has brought shows as lost values.
    var crash: String? {
        pages.first { page in
            page.isServerError && (areNamed || (!haveValues && (page.hasFetched || page.question.path == "/")))
        }?.failure
    }

    var summary: Summary {
        Summary(
            asked: pages.filter { $0.status != 404 }.map(\.question.description), places: Set(pages.map(\.place)),
            fetchingPlaces: Set(pages.filter(\.hasFetched).map(\.place)),
            failures: pages.filter { areNamed || $0.isServerError }.compactMap(\.failure), haveValues: haveValues)
    }
}
