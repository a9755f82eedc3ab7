import HNCContracts
import HNCSelectors
import HNCSupport

/// Why what was learned is not enough for the pages to be accepted.
extension ReadingLearner {
    /// A page that loses more entries than this is likelier to be misread as a whole, or to be the wrong page.
    private static let mostGivenUp = 3

    /// Accepting a page that makes no sense would hide the break for good.
    func requireSense() throws {
        guard let objection = readPages.lazy.flatMap(\.objections).first else { return }
        let remedy = (hasWitness ? "" : "accept it with --live, or ") + "write a \"reading\" for it in the config"
        throw InputError(
            file: objection.file ?? "the page",
            "not accepted, because it makes no sense in any markup: \(objection.message). If it shows its content, \(remedy)"
        )
    }

    /// Without true values, nothing shows that what is given up could not have been learned.
    /// - Parameter pages: As the project has read them so far.
    func requireGroundsToGiveUp(on pages: [SourcePage]) throws {
        let givenUp = lessons.filter { $0.kind == .givenUp }.map(\.key.place)
        guard !givenUp.isEmpty, !hasWitness || givenUp.count > Self.mostGivenUp,
            let objection = pages.lazy.flatMap(\.objections).first
        else { return }
        let cause =
            hasWitness
            ? "could learn too little of it. Write"
            : "has no true values to learn from: no API items are kept beside it, and its route has no pin. Accept it with --live, write"
        throw InputError(
            file: objection.file ?? "the page",
            "not accepted, because hncontract cannot read it (\(objection.message)), and \(cause) a \"reading\", "
                + "or give --force, which gives up on \(listed(givenUp, first: .max))")
    }
}
