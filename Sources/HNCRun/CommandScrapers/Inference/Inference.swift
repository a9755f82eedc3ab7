import HNCContracts
import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// Works out a command's entry in the config from what it prints for our own pages.
///
/// It tries earlier markups too, so a scraper that is broken today still gets the entry that shows it.
package struct Inference {
    private typealias Reading = SampleRunner.Reading

    private static let secondsLimit = 60.0
    /// A command that takes longer than this gets a timeout of its own.
    private static let slowSeconds = 2.0
    /// That timeout is so many times its slowest run.
    private static let timeoutFactor = 5.0

    package private(set) var entry: JSON = [:]
    /// What the user should know about the entry.
    package private(set) var remarks: [String] = []

    /// - Parameter progress: Is told each kind of work as it starts.
    package init(
        command words: [String], named name: String?, in folder: String, isEnclosed: Bool, progress: (String) -> Void
    ) throws {
        let name = JSON.string(name ?? Self.name(for: words))
        var declaration: [String: JSON] = ["name": name, "command": .array(words.map(JSON.string))]
        if !isEnclosed { declaration["enclosed"] = .bool(false) }
        var program = CommandProgram(
            words, folder: folder, timeout: Self.secondsLimit, isEnclosed: isEnclosed, wayOut: "add --unenclosed")
        program.mustNotFetch = true
        do {
            self = try Inference(program, declaredAs: declaration, progress: progress)
        } catch is FetchesForItself {
            self = try Inference(running: words, named: name)
        }
    }

    /// The entry for a program that fetches for itself.
    private init(running words: [String], named name: JSON) throws {
        guard !words.contains(where: { $0.contains("{file}") }) else {
            throw InputError(
                "the command asks Hacker News for pages besides {file}; give it without that, for a \"run\" entry")
        }
        let filled = words.map { JSON.string($0.replacing(literal: "{url}", with: Link.origin + "/")) }
        entry = ["name": name, "run": .array(filled)]
        remarks = ["It asks for Hacker News itself, so `check` will judge it as `hncontract run` does."]
    }

    init(_ program: any Program, declaredAs declaration: [String: JSON], progress: (String) -> Void) throws {
        var runner = SampleRunner(program)
        let first = try Self.firstRun(by: &runner)
        progress("trying it on earlier markups")
        let readings = try sound(among: runner.readings(after: first))
        guard !readings.isEmpty else { throw Self.refusal(after: first) }
        progress("trying it on other routes")
        let fitting = Self.keyMap(of: readings.flatMap(\.best.parts))
        let runs = try runner.runsOnOtherRoutes(readings) { runs in
            let scope = ScopeGuess(from: runs, by: fitting, mainRuns: readings.map(\.run)).scope
            return runs.allSatisfy { $0.faults(by: fitting, scope: scope).isEmpty }
        }
        let guess = ScopeGuess(from: runs, by: fitting, mainRuns: readings.map(\.run))
        var scope = guess.scope
        narrow(&scope, to: runs, by: fitting, mainRuns: readings.map(\.run))

        remarks += guess.remarks
        let keys = Self.keyMap(of: readings.flatMap(\.parts))
        remark(onUnmatched: Set(readings.flatMap { $0.run.unmatchedKeys(by: keys) }))
        remarks += KeyNames.warnings(about: readings.flatMap(\.best.parts))

        var values = declaration.merging(scope.json) { _, new in new }
        values["fields"] = keys.json
        if let slowest = runs.map(\.seconds).max(), slowest > Self.slowSeconds {
            values["timeout"] = JSON(Int(slowest * Self.timeoutFactor) + 1)
        }
        entry = .object(values)
        if let change = readings.map(\.run.markup).first(where: { $0 != .current })?.changeCount {
            remarks.append(
                "It read more before \(MarkupChange.history[change].month) than it does today, so `check` will fail."
            )
        }
    }

    /// One run alone, so that a command that fetches HN for itself does so once.
    private static func firstRun(by runner: inout SampleRunner) throws -> SampleRun {
        let run = try runner.run([(SampleSite.fullest(of: .stories) ?? SampleSite.samples[0], .current)])[0]
        guard !run.readsAnotherPage else {
            throw InputError("the command printed stories that are not on the page; \(Self.advice)")
        }
        if let failure = run.failure,
            failure.kind == .couldNotStart || run.seconds >= Self.secondsLimit
        {
            throw InputError("the command \(failure)")
        }
        return run
    }

    private static let advice = "it must read standard input, {file} or {url}, and print JSON or JSON Lines"

    private static func refusal(after first: SampleRun) -> InputError {
        if first.hasStories { return SampleRunner.wrongShape }
        if first.failure == nil, first.output == [] {
            return InputError(
                "the command printed an empty list in every markup. If its filter keeps none of our invented rows, "
                    + "write its entry by hand, with \"subset\"; else \(Self.advice)")
        }
        let lack = first.failure == nil ? "printed no value of our pages" : "gave nothing to compare"
        let outcome = first.failure?.descriptionWithExcerpt ?? "printed \(first.output?.summary ?? "")"
        return InputError(
            "the command \(lack) in any markup. On the front page it \(outcome). It runs in the config's folder; \(Self.advice)"
        )
    }

    /// A scraper of one kind of page finds a value or two on others by accident. So beside the kind that it reads best,
    /// a kind counts only if it reads that right.
    private mutating func sound(among all: [Reading]) -> [Reading] {
        // A scraper of threads takes the first story of a list for the thread's.
        let readings = all.filter { reading in
            all.count == 1 || reading.run.page.kind != .stories || reading.run.printedRowCount > 0
        }
        let richest = readings.max { $0.best.width < $1.best.width }
        return readings.filter { reading in
            guard reading.run.page.kind != richest?.run.page.kind else { return true }
            guard reading.best.fieldCount > 1 else { return false }
            let fault = reading.run.faults(by: KeyMap(parts: reading.best.parts), scope: ScraperScope(isSubset: true))
                .first
            if let fault { remarks.append("Left out /\(reading.run.route), where it \(fault.message).") }
            return fault == nil
        }
    }

    /// A key that is wrong on every row looks like one that has nothing to do with the page.
    private mutating func remark(onUnmatched unmatched: Set<String>) {
        let keys = unmatched.sorted().map { "\"\(Secrets.masking(quote: $0).clipped(to: 60))\"" }
        guard !keys.isEmpty else { return }
        remarks.append(
            "Left out what matches no field: \(listed(keys, first: 12)). If one is meant to, it is wrong: add it to "
                + "\"fields\", and `check` will show how.")
    }

    /// A later part's path wins. One kind of row needs no prefix.
    private static func keyMap(of parts: [KeyMap.Part]) -> KeyMap {
        let merged = ItemGroup.allCases.compactMap { group -> KeyMap.Part? in
            let paths = parts.filter { $0.group == group }.flatMap(\.paths).map { field, path in (field, path)
            }
            return paths.isEmpty ? nil : KeyMap.Part(group: group, paths: Dictionary(paths) { _, later in later })
        }
        let ofRows = merged.filter { $0.group != .page && $0.group != .commentForm }
        guard ofRows.count == 1, ofRows[0].group != .story else { return KeyMap(parts: merged) }
        let main = ofRows[0].paths.map { field, path in (field.name, path) }
        return KeyMap(
            main: Dictionary(uniqueKeysWithValues: main), parts: merged.filter { $0.group != ofRows[0].group }
        )
    }

    /// Leaves out the routes that it cannot read. The main ones stay, since a fault there is what the user must see. So
    /// do those that share such a fault, since one repair mends them all.
    private mutating func narrow(
        _ scope: inout ScraperScope, to runs: [SampleRun], by keys: KeyMap, mainRuns: [SampleRun]
    ) {
        let mainRoutes = Set(mainRuns.map(\.route) + ["news"])
        let mainFaults = runs.filter { mainRoutes.contains($0.route) }.flatMap { run in
            run.faults(by: keys, scope: scope)
        }
        let toBeMended = Set(mainFaults.filter { !$0.kind.isFailure }.map(\.subject))
        var failing: [String: String] = [:]
        for run in runs {
            let own = run.faults(by: keys, scope: scope).first { fault in
                mainRoutes.contains(run.route) || !toBeMended.contains(fault.subject)
            }
            guard let fault = own else { continue }
            failing[run.route] =
                failing[run.route] ?? fault.message
                + (fault.kind.isFailure ? fault.example.map { " (\($0))" } ?? "" : "")
        }
        for (route, message) in failing.sorted(by: <) {
            let isMain = mainRoutes.contains(route)
            remarks.append(
                isMain
                    ? "On /\(route) it \(message), so `check` will fail." : "Left out /\(route), where it \(message).")
            if isMain { failing[route] = nil }
        }
        let read = runs.filter { failing[$0.route] == nil }
        let kinds = Page.Kind.allCases.filter { kind in read.contains { $0.page.kind == kind } }
        scope.kinds = kinds
        guard runs.contains(where: { kinds.contains($0.page.kind) && failing[$0.route] != nil }) else {
            return
        }
        scope.routes = Set(read.map(\.route)).sorted().map(Route.init(_:))
    }

    /// After the script, or else the program.
    private static func name(for words: [String]) -> String {
        let script = words.last { word in word.contains(".") && word.first?.isLetter != false && Files.exists(word) }
        return Paths.stem(of: script ?? words[0])
    }
}

extension ScraperScope {
    fileprivate var json: [String: JSON] {
        var values: [String: JSON] = [:]
        values["kinds"] = kinds.map { kinds in .array(kinds.map { .string($0.rawValue) }) }
        values["routes"] = routes.map { routes in .array(routes.map { .string($0.description) }) }
        if !skips.isEmpty { values["skips"] = .array(skips.map { .string($0.rawValue) }) }
        if isSubset { values["subset"] = .bool(true) }
        return values
    }
}
