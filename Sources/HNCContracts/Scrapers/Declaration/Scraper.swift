import Findings
import HNCSupport
import HNModel
import HNParser

/// A user's scraper, as the config declares it.
package struct Scraper: Sendable {
    enum Method: Sendable {
        case selectors(any Selectors)
        /// Runs the real thing.
        case program(OutputContract)
    }

    package let name: String
    private(set) var method: Method
    let scope: ScraperScope
    /// If true, a `Lapse` is an error.
    package internal(set) var isStrict = false
    var allowances: [Allowance] = []

    package init(name: String, scope: ScraperScope, program: any Program, keys: KeyMap?) {
        self.name = name
        self.scope = scope
        method = .program(OutputContract(program, keys: keys))
    }

    package init(name: String, scope: ScraperScope, selectors: any Selectors) {
        (self.name, self.scope, method) = (name, scope, .selectors(selectors))
    }

    package mutating func readStrictness(from settings: Settings) throws {
        isStrict = try settings.bool("strict") ?? false
        allowances = try settings.sections("allow", keys: Allowance.keys)?.map(Allowance.init) ?? []
    }

    /// Nil if it is made of selectors.
    package var program: (any Program)? {
        if case .program(let contract) = method { contract.program } else { nil }
    }

    /// Nil if it is a program.
    package var selectors: (any Selectors)? {
        if case .selectors(let selectors) = method { selectors } else { nil }
    }

    package var idleNotice: Finding {
        Finding(.scraper.member("idle"), .note, "\(name) reads none of these pages, so it was not checked")
    }

    /// The lists that it declares, such as `stories`. Each must be compared on some page.
    package var declaredGroups: [ItemGroup] {
        switch method {
        case .selectors(let selectors): selectors.groups
        case .program(let contract): contract.keys?.parts.map(\.group) ?? []
        }
    }

    /// The same scraper, whose program answers a second question about a page without being run again.
    package var remembering: Scraper {
        guard case .program(let contract) = method else { return self }
        var scraper = self
        scraper.method = .program(OutputContract(RememberingProgram(contract.program), keys: contract.keys))
        return scraper
    }

    /// Nil if it is no program, or would not ask for such a page. A closure that traps would end a suite that has never
    /// met one, so only a strict one is tried.
    func result(of trial: ErrorPageTrial) throws -> ScraperResult? {
        guard let program, isStrict || program.commandLine != nil else { return nil }
        return try trial.result(of: program, scope: scope)?.settled(isStrict: isStrict, allowing: allowances)
    }

    package func reads(_ kind: Page.Kind) -> Bool { scope.includes(kind) }

    package var isSubset: Bool { scope.isSubset }

    package func reads(_ page: Page) -> Bool { scope.includes(page) }

    /// Nil if the scraper does not read such a page.
    package func trial(on page: ReferencePage) throws -> ScraperResult? {
        try result(on: page)?.settled(isStrict: isStrict, allowing: allowances)
    }

    private func result(on page: ReferencePage) throws -> ScraperResult? {
        guard scope.includes(page.truth) else { return nil }
        switch method {
        case .program(let contract):
            return try contract.result(on: page, scope: scope)
        case .selectors(let selectors):
            return try selectors.result(on: page)
        }
    }
}
