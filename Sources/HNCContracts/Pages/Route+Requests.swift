import HNCSupport
import HNParser

extension Route {
    /// A route that a user typed, if it is safe to request: one that only shows something.
    package init(requesting typed: String) throws {
        self.init(typed: typed)
        let shown = Secrets.masking(quote: typed).clipped(to: 100)
        guard isWellFormed else {
            throw InputError("\"\(shown)\" is not a route such as news or item?id=1")
        }
        guard !isAction else {
            throw InputError("\"\(shown)\" is an action, and hncontract never requests one")
        }
    }
}
