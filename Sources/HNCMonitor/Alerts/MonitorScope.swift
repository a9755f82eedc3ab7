/// What one monitor looks at. Several may share a repository's issue, or a state file.
package struct MonitorScope: Sendable, Equatable, Codable {
    /// The config, and whatever else changes what a page is held to.
    let setting: [String]
    /// The routes that the command line names. Empty if the config chooses them.
    let routes: Set<String>
    /// Empty for all kinds of check.
    let kinds: Set<String>

    package init(setting: [String] = [], routes: [String] = [], kinds: [String] = []) {
        self.setting = setting
        self.routes = Set(routes)
        self.kinds = Set(kinds)
    }

    /// True if on one page it would find all that the other does.
    func checksAll(of other: MonitorScope) -> Bool {
        setting == other.setting && (kinds.isEmpty || (!other.kinds.isEmpty && other.kinds.isSubset(of: kinds)))
    }

    /// The same failure under another config is a cause of its own, since it may reach other code and end at another time.
    func key(for fingerprint: String, among standing: [String: Cause]) -> String {
        let own = ([fingerprint] + setting).joined(separator: " ")
        let isTaken = standing[fingerprint].map { $0.scope.setting != setting } ?? false
        return isTaken || standing[own] != nil ? own : fingerprint
    }

    func hasRoutes(of other: MonitorScope) -> Bool { routes == other.routes }
}
