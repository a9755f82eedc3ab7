import HNCSelectors
import HNCSupport
import HNModel

/// A user's scraper, as the config declares it.
package struct Scraper: Sendable {
    enum Method: Sendable {
        case selectors([Section])
        /// Runs the real thing.
        case command(Subprocess)
    }

    package static let keys = ["name", "stories", "comments", "user", "command", "kinds", "timeout", "impliedTbody"]

    package let name: String
    let method: Method
    /// The kinds of page that the scraper reads, if the user has said.
    let kinds: [Page.Kind]?
    let impliedTbody: Bool

    /// Reads one entry of `scrapers`. A command runs in `folder`.
    package init(_ settings: Settings, folder: String) throws {
        name = try settings.required("name", settings.string)
        kinds = try settings.choices("kinds")
        impliedTbody = try settings.bool("impliedTbody") ?? true
        let sections = try Section.Kind.allCases.compactMap { kind -> Section? in
            guard let section = try settings.section(kind.rawValue, keys: Section.keys) else { return nil }
            return try Section(kind, section, dialect: .css)
        }
        let command = try Self.command(in: settings, folder: folder)
        guard sections.isEmpty != (command == nil) else {
            throw settings.error("give either \"command\", or selectors in \"stories\", \"comments\" or \"user\"")
        }
        method = command.map(Method.command) ?? .selectors(sections)
        if kinds?.isEmpty == true { throw settings.error("it is empty, so nothing would be checked", key: "kinds") }
    }

    package var command: Subprocess? {
        guard case .command(let command) = method else { return nil }
        return command
    }

    func section(_ kind: Section.Kind) -> Section? {
        guard case .selectors(let sections) = method else { return nil }
        return sections.first { section in section.kind == kind }
    }

    package func reads(_ kind: Page.Kind) -> Bool { kinds?.contains(kind) ?? kind.hasRows }

    /// Nil if the scraper does not read such a page.
    func trial(on page: ReferencePage) throws -> ScraperResult? {
        guard reads(page.kind) else { return nil }
        switch method {
        case .command(let command):
            return try CommandComparison.result(of: command, on: page)
        case .selectors(let sections):
            let seen = try page.seen(by: self)
            do {
                let runs = try sections.compactMap { section in try SelectorRun(section, of: self, on: seen) }
                return runs.isEmpty ? nil : try runs.map { run in try run.result() }.reduce(ScraperResult(), +)
            } catch let error as Pattern.TooCostly {
                throw InputError("scraper \"\(name)\": \(error)")
            }
        }
    }

    private static func command(in settings: Settings, folder: String) throws -> Subprocess? {
        let timeout = try settings.number("timeout", in: 0.1...600) ?? 10
        guard let words = try settings.strings("command") else { return nil }
        guard let program = words.first, !program.isEmpty else { throw settings.error("it is empty", key: "command") }
        if words.count == 1, program.contains(" "), !Files.exists(Files.join(folder, program)) {
            throw settings.error("no shell splits it, so give each word as an item of a list", key: "command")
        }
        return Subprocess(words, folder: folder, timeout: timeout)
    }
}
