import HNCContracts
import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// Chooses the few pages and markups on which `infer` starts a program, since each start is the user's time.
struct SampleRunner {
    /// What was learned from one kind of page, in the era that the command reads best.
    struct Reading {
        let run: SampleRun
        let best: KeyGuess
        /// Of all eras that were tried, the best last.
        let parts: [KeyMap.Part]

        /// Nil if the runs show nothing of their kind of page. They are of one sample, newest first.
        fileprivate init?(of runs: [SampleRun], groups: [ItemGroup]) {
            let guesses = runs.map { run in (run: run, guess: KeyGuess(from: run.output ?? .null, on: run.page)) }
            guard let best = guesses.max(by: { $0.guess.fieldCount < $1.guess.fieldCount }),
                best.guess.parts.contains(where: { groups.contains($0.group) })
            else { return nil }
            (run, self.best) = best
            parts = guesses.reversed().flatMap(\.guess.parts) + best.guess.parts
        }

        /// True if it fails, or prints a key that is always empty. Another era may then show more.
        fileprivate var hasGap: Bool {
            let rows = Array(PrintedRows.lists(in: run.output ?? .null).joined())
            return run.failure != nil
                || rows.prefix(1).flatMap { $0.object?.keys.map(\.self) ?? [] }.contains { key in
                    rows.allSatisfy { [.null, "", .number(0)].contains($0[key] ?? .null) }
                }
        }
    }

    static let wrongShape = InputError(
        "the command prints stories, but not as rows; it must print a list with one object for each")
    private static let usualStartCount = 12
    /// The samples that are least like the fullest of their kind come first.
    private static let unusual = [
        "from", "item-comment", "newcomments", "jobs", "threads", "ask", "favorites-end", "item-poll", "item-job",
    ]
    /// The newest era before today's, and the two oldest. Most scrapers work in one of these.
    private static let likelyEras = Array(Markup.eras.dropFirst().prefix(1) + Markup.eras.suffix(2))

    private let program: any Program
    private var startCount = 0

    init(_ program: any Program) { self.program = program }

    mutating func run(_ jobs: [(sample: SampleSite.Sample, markup: Markup)]) throws -> [SampleRun] {
        startCount += jobs.count
        let runs = try Parallel.map(jobs) { [program] sample, markup in try SampleRun(program, on: sample, in: markup) }
        guard !runs.contains(where: \.hasStoriesOutsideRows) else { throw Self.wrongShape }
        return runs
    }

    /// - Parameter first: Its run on today's fullest list.
    mutating func readings(after first: SampleRun) throws -> [Reading] {
        var samples = [Page.Kind.stories, .item, .user].compactMap(SampleSite.fullest(of:))
        var runs = try [[first]] + run(samples.dropFirst().map { ($0, .current) }).map { [$0] }
        // A scraper that crashes on an awkward row of the front page reads lists all the same.
        if let failure = first.failure, failure.kind != .silent,
            let plain = try run([(SampleSite.plainList, .current)]).first,
            plain.failure == nil
        {
            samples[0] = SampleSite.plainList
            runs[0] = [plain]
        }
        func add(_ eras: [Markup], to kind: Int) throws {
            let new = eras.filter { era in !runs[kind].contains { $0.markup == era } }
            runs[kind] = try (runs[kind] + run(new.map { (samples[kind], $0) })).sorted { left, right in
                left.markup.changeCount > right.markup.changeCount
            }
        }
        func readings() -> [(kind: Int, reading: Reading)] {
            runs.indices.reduce(into: []) { found, kind in
                // A scraper of lists also finds a thread's story, which does not make it a scraper of threads.
                let groups = ItemGroup.main(on: samples[kind].model.kind).prefix(found.isEmpty ? .max : 1)
                if let reading = Reading(of: runs[kind], groups: Array(groups)) { found.append((kind, reading)) }
            }
        }

        let main = readings().max { $0.reading.best.width < $1.reading.best.width }?.kind ?? 0
        try add(Self.likelyEras, to: main)
        let era = readings().first { kind, _ in kind == main }?.reading.run.markup
        for kind in runs.indices where kind != main {
            try add(era.map { [$0 == .current ? Self.likelyEras[0] : $0] } ?? Self.likelyEras, to: kind)
        }
        let found = readings()
        for kind in found.isEmpty ? Array(runs.indices) : found.filter(\.reading.hasGap).map(\.kind) {
            try add(Markup.eras, to: kind)
        }
        return readings().map(\.reading)
    }

    /// Runs it on the other routes of the kinds that it reads: on the most unusual, and on all if those are not right.
    mutating func runsOnOtherRoutes(_ readings: [Reading], areRight: ([SampleRun]) -> Bool) throws -> [SampleRun] {
        let jobs = readings.flatMap { reading in
            let hasComments = reading.best.parts.contains { $0.group == .comments }
            let kinds = [reading.run.page.kind] + (hasComments ? [.comments] : [])
            return SampleSite.samples.filter { kinds.contains($0.model.kind) }.map { sample in
                (sample: sample, markup: reading.run.markup)
            }
        }
        // It may have crashed on the front page, which the user must hear of.
        let mains = readings.contains { $0.run.route == "news" } ? [] : ["news"]
        let probes = (mains + Self.unusual).flatMap { name in jobs.filter { $0.sample.name == name } }
            .prefix(max(Self.usualStartCount - startCount, 2 * readings.count))
        let runs = try run(Array(probes))
        guard !areRight(readings.map(\.run) + runs) else { return readings.map(\.run) + runs }
        return try runs + run(jobs.filter { job in !probes.contains { $0.sample.name == job.sample.name } })
    }
}
