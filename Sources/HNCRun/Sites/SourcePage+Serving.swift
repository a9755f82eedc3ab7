import HNCContracts
import HNParser

/// A saved or fetched page in the place of an invented one.
extension SourcePage {
    /// Nil unless it is a whole list, item or user page whose route is known.
    package var servedRoute: Route? {
        guard let parsed, parsed.refusal == nil, !parsed.rows.isEmpty else { return nil }
        return route
    }

    /// A page about the reader no longer says who that was, so it answers for anyone.
    package func answers(_ asked: Route) -> Bool {
        guard let route else { return false }
        return asked == route || asked.parameters["id"].map(asked.replacingUser(named:)) == route
    }
}
