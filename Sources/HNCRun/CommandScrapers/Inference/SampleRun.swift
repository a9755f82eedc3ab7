import HNCContracts
import HNCSupport
import HNMarkup
import HNParser

/// One run of a program on one of our own pages.
struct SampleRun: Sendable {
    private static let fewestOfList = 3
    private static let fewestWordsOfTitle = 4
    /// A program may have a few sentences of its own.
    private static let mostOwnSentences = 10

    let markup: Markup
    let page: ReferencePage
    let seconds: Double
    /// Nil if it failed.
    private(set) var output: JSON?
    private(set) var failure: ProgramFailure?

    init(_ program: any Program, on sample: SampleSite.Sample, in markup: Markup) throws {
        self.markup = markup
        page = try ReferencePage(written: sample.html(in: markup))
        let start = Platform.steadySeconds
        do {
            output = try program.output(for: page.input)
        } catch let failure as ProgramFailure {
            self.failure = failure
            if failure.kind == .silent { output = [] }
        }
        seconds = Platform.steadySeconds - start
    }

    var route: String { page.truth.identity?.path ?? "" }

    /// The rows that the page is mainly made of.
    var items: [Item] { ItemGroup.main(on: page.kind).first?.items(on: page) ?? [] }

    /// What `check` would find.
    func faults(by keys: KeyMap, scope: ScraperScope) -> [Fault] {
        guard let output else { return failure.map { [.command($0)] } ?? [] }
        return result(of: output, by: keys, scope: scope).faults
    }

    func unmatchedKeys(by keys: KeyMap) -> Set<String> {
        result(of: output ?? .null, by: keys, scope: ScraperScope()).unmatchedKeys
    }

    private func result(of printed: JSON, by keys: KeyMap, scope: ScraperScope) -> ScraperResult {
        RowJudge(on: page.truth, scope: scope).compare(keys.output(in: printed, on: page, scope: scope))
    }

    var printedRowCount: Int { PrintedRows.lists(in: output ?? .null).joined().count }

    /// True if it printed the titles of a list, in whatever shape.
    var hasStories: Bool {
        func texts(in json: JSON) -> [String] {
            json.string.map { [$0] } ?? (json.array ?? json.members?.values ?? []).flatMap(texts(in:))
        }
        return Set(texts(in: output ?? .null)).intersection(page.truth.stories.compactMap(\.title)).count
            >= Self.fewestOfList
    }

    /// As in columns, or in an object by id.
    var hasStoriesOutsideRows: Bool { hasStories && printedRowCount < Self.fewestOfList }

    /// True if it printed stories, and none of them is on the page.
    var readsAnotherPage: Bool {
        let html = String(decoding: page.bytes, as: UTF8.self)
        let rows = output.map(PrintedRows.lists(in:))?.joined() ?? [].joined()
        let texts = Set(
            rows.flatMap { row in JSONPath.leaves(of: row).compactMap { $0.value(in: row)?.string } })
        let sentences = texts.filter { $0.split(separator: " ").count >= Self.fewestWordsOfTitle }
        return sentences.count > Self.mostOwnSentences && !sentences.contains(where: html.contains(literal:))
    }
}
