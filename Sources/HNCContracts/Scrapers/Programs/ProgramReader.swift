import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// Starts a command or a closure on a page, and finds the rows in what it prints.
struct ProgramReader: RowReader {
    /// A program that prints this many rows more than the page has fails in any case.
    private static let floodSize = 10_000

    /// One page of each kind, in each era.
    private static let samples = Dictionary(
        uniqueKeysWithValues: Page.Kind.allCases.map { kind in (kind, Lazy { Result { try writeSamples(of: kind) } }) })

    let program: any Program
    /// Nil if it prints what `parse` does.
    let keys: KeyMap?
    private let scope: ScraperScope
    /// What it prints for a sample of each kind of page, in any era. An encoder may omit a value that it could not
    /// read, and then only this tells that the key should be there.
    private let knownKeys: [Page.Kind: Lazy<Result<Set<KnownKey>, any Error>>]

    init(_ program: any Program, keys: KeyMap?, scope: ScraperScope) {
        self.program = program
        self.keys = keys
        self.scope = scope
        let lazily = Page.Kind.allCases.map { kind in
            (kind, Lazy { Result { try Self.keys(printedBy: program, for: kind) } })
        }
        knownKeys = Dictionary(uniqueKeysWithValues: lazily)
    }

    var groups: [ItemGroup] { keys?.parts.map(\.group) ?? [] }

    func read(_ page: ReferencePage) throws -> ScraperOutput? {
        do {
            return try printed(on: page).map { try output(in: $0, on: page) }
        } catch let failure as ProgramFailure {
            var output = ScraperOutput([])
            output.remainder.faults = [.command(failure)]
            return output
        }
    }

    func output(in printed: JSON, on page: ReferencePage) throws -> ScraperOutput {
        try keys?.output(in: printed, on: page, scope: scope) ?? outputInParseFormat(printed, on: page)
    }

    func reads(_ page: ReferencePage) -> Bool { scope.includes(page.truth) && hasKeys(for: page) }

    /// All that `read` may ask of the program.
    func inputs(for page: ReferencePage) throws -> [ProgramInput] {
        guard reads(page) else { return [] }
        let samples = try keys == nil ? Self.samples[page.kind]?.value.get() ?? [] : []
        return ([page] + samples).map(\.input)
    }

    /// Nil if it does not read such a page.
    func printed(on page: ReferencePage) throws -> JSON? {
        guard reads(page) else { return nil }
        do {
            return try program.output(for: page.input)
        } catch let failure as ProgramFailure where failure.kind == .silent {
            let rows = ItemGroup.main(on: page.kind).first?.items(on: page) ?? []
            guard rows.allSatisfy(scope.skips) else { throw failure }
            return []
        }
    }

    /// A scraper of lists is not held to an item's story, or to a thread's next page, unless the user names such pages.
    private func hasKeys(for page: ReferencePage) -> Bool {
        guard let keys else { return true }
        let groups = keys.parts(on: page).map(\.group)
        guard !keys.main.isEmpty, !scope.names(page.kind) else { return !groups.isEmpty }
        return groups.first == ItemGroup.main(on: page.kind).first
    }

    private func outputInParseFormat(_ printed: JSON, on page: ReferencePage) throws -> ScraperOutput {
        // Running such a program on every sample would only multiply its rows.
        let known = try Self.isFlood(printed, on: page) ? [] : knownKeys[page.kind]?.value.get() ?? []
        let format = try ParseFormat(of: printed, on: page, scope: scope, known: known)
        guard !format.isComparable else { return format.output }
        throw ProgramFailure(
            "printed no key that `parse` gives for a page of kind \"\(page.kind)\"; if it does not read such pages, "
                + "list those that it reads in \"kinds\", and if its keys have other names, let `infer` map them",
            excerpt: printed.summary)
    }

    private static func isFlood(_ printed: JSON, on page: ReferencePage) -> Bool {
        let rows = printed.array ?? page.kind.list.flatMap { printed[$0.rawValue]?.array } ?? []
        return rows.count > page.parsed.rows.count + floodSize
    }

    private static func writeSamples(of kind: Page.Kind) throws -> [ReferencePage] {
        guard let sample = SampleSite.fullest(of: kind) else { return [] }
        return try Parallel.map(Markup.eras) { try ReferencePage(written: sample.html(in: $0)) }
    }

    private static func keys(printedBy program: any Program, for kind: Page.Kind) throws -> Set<KnownKey> {
        let keys = try Parallel.map(samples[kind]?.value.get() ?? []) { page -> Set<KnownKey> in
            do {
                let printed = try program.output(for: page.input)
                return try ParseFormat(of: printed, on: page, scope: ScraperScope(isSubset: true), known: [])
                    .printedFields
            } catch is ProgramFailure {
                return []
            }
        }
        return Set(keys.joined())
    }
}
