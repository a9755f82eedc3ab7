import Findings
import HNCSupport
import HNModel
import HNParser

/// A user's scraper, as the config or a test declares it.
package struct Scraper: Sendable {
    enum Method: Sendable {
        case selectors(any SelectorReader)
        case program(ProgramReader)
        /// Only in a rehearsal.
        case fetching(any FetchingProgram)
    }

    package let name: String
    private(set) var method: Method
    let scope: ScraperScope
    package var strictness = Strictness()
    /// True for a closure that a `test` entry of the config stands for.
    package var hasTestEntry = false

    /// - Parameter keys: Nil if the program prints what `parse` does.
    package init(name: String, scope: ScraperScope, program: any Program, keys: KeyMap?) {
        self.name = name
        self.scope = scope
        method = .program(ProgramReader(program, keys: keys, scope: scope))
    }

    package init(name: String, scope: ScraperScope, selectors: any SelectorReader) {
        self.name = name
        self.scope = scope
        method = .selectors(selectors)
    }

    package init(name: String, scope: ScraperScope, fetching program: any FetchingProgram) {
        self.name = name
        self.scope = scope
        method = .fetching(program)
    }

    /// From the declaration of a `ClosureScraper`.
    package init(declared declaration: JSON, program: any Program) throws {
        let name = declaration["name"]?.string ?? ""
        let settings = try Settings(declaration, at: name, keys: nil)
        try self.init(name: name, scope: ScraperScope(settings), program: program, keys: KeyMap(settings))
        strictness = try Strictness(settings)
    }

    var reader: (any RowReader)? {
        switch method {
        case .selectors(let reader): reader
        case .program(let reader): reader
        case .fetching: nil
        }
    }

    /// Nil if it is made of selectors.
    package var program: (any Program)? {
        guard case .program(let reader) = method else { return nil }
        return reader.program
    }

    var batchProgram: (any BatchProgram)? { program as? any BatchProgram }

    /// Nil if it is a program.
    var selectors: (any SelectorReader)? {
        guard case .selectors(let reader) = method else { return nil }
        return reader
    }

    var idleNotice: Finding {
        Finding(.scraper.member("idle"), .note, "\(name) reads none of these pages, so it was not checked")
    }

    /// The same scraper, whose program answers a second question about a page without being run again.
    var remembering: Scraper {
        guard case .program(let reader) = method, batchProgram == nil else { return self }
        var scraper = self
        scraper.method = .program(ProgramReader(RememberingProgram(reader.program), keys: reader.keys, scope: scope))
        return scraper
    }

    /// The same scraper, whose broken selectors come with a repair.
    func suggestingRepairs(profile: MarkupProfile, fixtures: Lazy<[ReferencePage]>) -> Scraper {
        guard let selectors else { return self }
        var scraper = self
        scraper.method = .selectors(selectors.suggestingRepairs(profile: profile, fixtures: fixtures))
        return scraper
    }

    /// True if its program is held to the rows of such a page.
    package func runs(on page: ReferencePage) -> Bool {
        guard case .program(let reader) = method else { return false }
        return reader.reads(page)
    }

    /// False if its entry has neither `kinds` nor `routes`.
    package var namesItsPages: Bool { scope.kinds != nil || scope.routes != nil }

    package func firstRoute(of kind: Page.Kind) -> String? { scope.routes?.first { $0.kind == kind }?.description }

    /// Nil if the scraper does not read such a page.
    /// - Parameter wantsRemarks: If false, losses that are no errors are not looked for.
    func result(on page: ReferencePage, wantsRemarks: Bool = false) throws -> ScraperResult? {
        guard scope.includes(page.truth) else { return nil }
        if case .fetching(let program) = method { return try program.result(on: page) }
        return try reader?.read(page).map { result(of: $0, on: page, wantsRemarks: wantsRemarks) }
    }

    /// The errors in what its program has printed for a page. None if it does not read such a page.
    package func faults(in printed: JSON, on page: ReferencePage) throws -> [Fault] {
        guard case .program(let reader) = method, reader.reads(page) else { return [] }
        return result(of: try reader.output(in: printed, on: page), on: page, wantsRemarks: false).faults
    }

    private func result(of read: ScraperOutput, on page: ReferencePage, wantsRemarks: Bool) -> ScraperResult {
        var output = read
        output.leaveOut(page.parsed.unjudged.fields)
        var judge = RowJudge(on: page.truth, scope: scope)
        judge.seeksLosses = strictness.isStrict || wantsRemarks
        return strictness.settling(judge.compare(output))
    }

    /// All that a check of this page will ask of its program.
    package func inputs(for page: SourcePage) throws -> [ProgramInput] {
        if let trial = ErrorPageTrial(of: page) {
            return meetsErrorPages ? [trial.input(for: scope)].compactMap(\.self) : []
        }
        guard let parsed = page.parsed, parsed.refusal == nil else { return [] }
        return try inputs(for: page.reference())
    }

    func inputs(for page: ReferencePage) throws -> [ProgramInput] {
        guard case .program(let reader) = method else { return [] }
        return try reader.inputs(for: page)
    }

    /// A closure that traps would end a suite that has never met an error page, so only a strict one is tried.
    private var meetsErrorPages: Bool { strictness.isStrict || program?.commandLine != nil }

    /// Nil if it is no program, or would not ask for such a page.
    func result(of trial: ErrorPageTrial) throws -> ScraperResult? {
        guard let program, meetsErrorPages else { return nil }
        return try trial.result(of: program, scope: scope).map(strictness.settling)
    }
}
