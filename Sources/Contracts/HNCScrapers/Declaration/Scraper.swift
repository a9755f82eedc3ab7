import Findings
import HNCFiles
import HNCSelectors
import HNCText
import HNModel

/// A user's scraper, as the config declares it.
package struct Scraper: Sendable {
    enum Method: Sendable {
        case selectors([SelectorSection])
        /// Runs the real thing.
        case program(OutputContract)
    }

    package static let keys =
        ["name", "kinds", "routes", "skips", "subset"] + selectorKeys + commandKeys
    private static let selectorKeys = SelectorSection.Kind.allCases.map(\.rawValue) + ["dialect", "impliedTbody"]
    private static let commandKeys = ["command", "timeout", "fields", "rows"]

    package let name: String
    let method: Method
    let scope: ScraperScope
    private(set) var impliedTbody = true

    init(name: String, scope: ScraperScope, program: any Program, keys: KeyMap?) {
        self.name = name
        self.scope = scope
        method = .program(OutputContract(program, keys: keys))
    }

    /// Reads one entry of `scrapers`.
    /// - Parameter program: What runs, if the scraper is not made of selectors.
    package init(_ settings: Settings, program: (any Program)?) throws {
        name = try settings.required("name", settings.string)
        scope = try ScraperScope(settings)
        let dialect: Dialect = try settings.choice("dialect") ?? .css
        impliedTbody = try settings.bool("impliedTbody") ?? (dialect != .parsel)
        let sections = try SelectorSection.Kind.allCases.compactMap { kind -> SelectorSection? in
            guard let section = try settings.section(kind.rawValue, keys: SelectorSection.keys) else { return nil }
            return try SelectorSection(kind, section, dialect: dialect)
        }
        guard sections.isEmpty != (program == nil) else {
            throw settings.error("give either \"command\", or selectors in \"stories\", \"comments\" or \"user\"")
        }
        if program == nil, let key = ["fields", "rows"].first(where: settings.keys.contains) {
            throw settings.error("it is for a command; a selector's fields stand in its section", key: key)
        }
        let contract = try program.map { program in try OutputContract(program, keys: KeyMap(settings)) }
        method = contract.map(Method.program) ?? .selectors(sections)
    }

    /// Nil if it is made of selectors.
    package var program: (any Program)? {
        if case .program(let contract) = method { contract.program } else { nil }
    }

    package func section(_ kind: SelectorSection.Kind) -> SelectorSection? {
        guard case .selectors(let sections) = method else { return nil }
        return sections.first { section in section.kind == kind }
    }

    package var idleNotice: Finding {
        Finding(.scraper.member("idle"), .note, "\(name) reads none of these pages, so it was not checked")
    }

    package func reads(_ kind: Page.Kind) -> Bool { scope.includes(kind) }

    /// Nil if the scraper does not read such a page.
    package func trial(on page: ReferencePage) throws -> ScraperResult? {
        guard scope.includes(page.truth) else { return nil }
        switch method {
        case .program(let contract):
            return try contract.result(on: page, scope: scope)
        case .selectors(let sections):
            let seen = try page.seen(by: self)
            do {
                let runs = try sections.compactMap { section in try SelectorRun(section, of: self, on: seen) }
                return runs.isEmpty ? nil : try runs.map { run in try run.result() }.reduce(ScraperResult(), +)
            } catch let error where error is Pattern.TooCostly || error is CostLimit.Exceeded {
                throw InputError("scraper \"\(name)\": \(error)")
            }
        }
    }
}
