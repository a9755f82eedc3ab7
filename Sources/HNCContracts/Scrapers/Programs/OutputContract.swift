import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// Holds a program's output to the reference reading of a page.
struct OutputContract: Sendable {
    let program: any Program
    /// Nil if it prints what `parse` does.
    let keys: KeyMap?
    /// What it prints for a sample of each kind of page, in any era. An encoder may omit a value that it could not
    /// read, and then only this tells that the key should be there.
    private let knownKeys: [Page.Kind: Lazy<Result<Set<KnownKey>, any Error>>]

    init(_ program: any Program, keys: KeyMap?) {
        self.program = program
        self.keys = keys
        let lazily = Page.Kind.allCases.map { kind in
            (kind, Lazy { Result { try Self.keys(printedBy: program, for: kind) } })
        }
        knownKeys = Dictionary(uniqueKeysWithValues: lazily)
    }

    /// Nil if none of the declared fields belongs to such a page.
    func result(on page: ReferencePage, scope: ScraperScope) throws -> ScraperResult? {
        if let keys, !Self.applies(keys, to: page, scope: scope) { return nil }
        do {
            let output = try output(on: page, scope: scope)
            if let keys { return MappedComparison(of: output, by: keys, on: page, scope: scope).result }
            let known = try Self.isFlood(output, on: page) ? [] : knownKeys[page.kind]?.value.get() ?? []
            let comparison = try NativeComparison(of: output, on: page, scope: scope, known: known)
            guard !comparison.isComparable else { return comparison.result }
            throw ProgramFailure(
                "printed no key that `parse` gives for a page of kind \"\(page.kind)\"; if it does not read such pages, "
                    + "list those that it reads in \"kinds\", and if its keys have other names, let `infer` map them",
                excerpt: output.summary)
        } catch let failure as ProgramFailure {
            return ScraperResult(faults: [.command(failure)])
        }
    }

    /// What it prints. Nil if it does not read such a page.
    func printed(on page: ReferencePage, scope: ScraperScope) throws -> JSON? {
        guard scope.includes(page.truth), keys.map({ keys in Self.applies(keys, to: page, scope: scope) }) ?? true
        else { return nil }
        return try output(on: page, scope: scope)
    }

    /// A scraper of lists is not held to an item's story, or to a thread's next page, unless the user names such pages.
    private static func applies(_ keys: KeyMap, to page: ReferencePage, scope: ScraperScope) -> Bool {
        let groups = keys.parts(on: page).map(\.group)
        guard !keys.main.isEmpty, !scope.names(page.kind) else { return !groups.isEmpty }
        return groups.first == ItemGroup.main(on: page.kind).first
    }

    /// So many rows fail the check in any case, and running the program on every sample would only multiply them.
    private static func isFlood(_ output: JSON, on page: ReferencePage) -> Bool {
        let rows = output.array ?? page.kind.list.flatMap { list in output[list.rawValue]?.array } ?? []
        return rows.count > page.parsed.rows.count + 10_000
    }

    private func output(on page: ReferencePage, scope: ScraperScope) throws -> JSON {
        do {
            return try program.output(for: page.input)
        } catch let failure as ProgramFailure where failure.kind == .silent {
            let rows = ItemGroup.main(on: page.kind).first?.items(on: page) ?? []
            guard rows.allSatisfy(scope.skips) else { throw failure }
            return []
        }
    }

    private static func keys(printedBy program: any Program, for kind: Page.Kind) throws -> Set<KnownKey> {
        guard let sample = SampleSite.fullest(of: kind) else { return [] }
        let keys = try Parallel.map(Markup.eras) { markup -> Set<KnownKey> in
            let page = try ReferencePage(written: sample.html(in: markup))
            do {
                let output = try program.output(for: page.input)
                return try NativeComparison(of: output, on: page, scope: ScraperScope(isSubset: true), known: [])
                    .printedFields
            } catch is ProgramFailure {
                return []
            }
        }
        return Set(keys.joined())
    }
}
