/// One selector or pattern, ready to be tried on a page.
protocol PageSearch: Sendable {
    /// As it was written.
    var text: String { get }

    /// How often it matches.
    func count(on page: PageVersion) throws -> Int
}
