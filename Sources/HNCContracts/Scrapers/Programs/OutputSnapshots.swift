import Findings
import Foundation
import HNCBytes
import HNCSupport
import HNModel

/// What one program prints for each page, stored so that any change of the user's own code shows as a diff.
package struct OutputSnapshots: Sendable {
    private struct StoredFile {
        let path: String
        let owner: String
        let page: String
        let source: OutputSnapshot.Source?

        var isOfClosure: Bool { source == .closure }

        func isOfAny(of scrapers: [String]) -> Bool { scrapers.map(Spellings.folded).contains(Spellings.folded(owner)) }
    }

    private static let suffix = ".output.json"

    private let scraper: Scraper
    private let reader: ProgramReader
    private let folder: String

    /// Nil for a scraper that is made of selectors.
    /// - Parameter folder: It holds a folder for each scraper.
    package init?(of scraper: Scraper, in folder: String) {
        guard case .program(let reader) = scraper.method else { return nil }
        self.scraper = scraper
        self.reader = reader
        self.folder = Self.folder(of: scraper.name, in: folder)
    }

    /// False until the first has been stored.
    package var areStarted: Bool { Files.isFolder(folder) }

    package static func areStarted(for scraper: String, in folder: String) -> Bool {
        Files.isFolder(Self.folder(of: scraper, in: folder))
    }

    /// Of the one snapshot of a program that fetches for itself.
    package static func path(ofRun scraper: String, in folder: String) -> String {
        Paths.join(Self.folder(of: scraper, in: folder), "invented-site" + suffix)
    }

    private static func folder(of scraper: String, in folder: String) -> String {
        let isPlain = scraper.utf8.allSatisfy { $0.isOfName || $0.isAny(of: "-") }
        guard !isPlain else { return Paths.join(folder, scraper) }
        let words = scraper.words + [String(UInt64(hashing: scraper.utf8) % 10_000)]
        return Paths.join(folder, words.joined(separator: "-"))
    }

    /// How the user stores them.
    var updateCommand: String {
        OutputSnapshot.Source(of: scraper) == .closure
            ? "Checker.updateSnapshots()" : OwnCommand.line("snapshots update")
    }

    func invitation(advising command: String) -> Finding { Self.invitation(to: scraper.name, advising: command) }

    package static func invitation(to name: String, advising command: String) -> Finding {
        Finding(
            .snapshot.member("none"), .note,
            "\(name)'s own output has no snapshots yet, so a change of it goes unseen",
            details: [Finding.Detail("next", command)])
    }

    /// Stores what differs or is missing. A page on which the program fails is left to the check that follows.
    package func update(for pages: [SourcePage]) throws {
        try Self.refuseInCI()
        try PendingChanges(among: files(for: pages).files).accept()
    }

    package static func refuseInCI() throws {
        guard TestVariable.ci.value != nil else { return }
        throw InputError("the variable CI is set, so no snapshot is written; update them on your own machine")
    }

    /// Nil if the scraper does not read the page.
    package func check(_ page: SourcePage, advising advice: String?) throws -> Check? {
        let name = page.name
        let title = "snapshot \(scraper.name) \(name)"
        do {
            guard let output = try reader.printed(on: page.reference()) else { return nil }
            return Check(title, [try snapshot(of: output, on: page).mismatch(advising: advice)].compactMap(\.self))
        } catch let unreached as UnreachedTest {
            return unreached.check(named: title)
        } catch let failure as ProgramFailure {
            let message = "\(scraper.name) \(failure), so its output could not be compared"
            return Check(
                title, [Finding(.snapshot.member("unreadable"), .error, file: path(name), message, cause: message)])
        }
    }

    /// One file for each page on which the program works, and a sentence about the other pages. The program runs twice,
    /// a second apart, to find the values that vary.
    package func files(for pages: [SourcePage]) throws -> (files: [any GeneratedFile], failure: InputError?) {
        func outputs() throws -> [Result<JSON?, ProgramFailure>] {
            try Parallel.map(pages) { page in
                do {
                    return .success(try reader.printed(on: page.reference()))
                } catch let failure as ProgramFailure {
                    return .failure(failure)
                }
            }
        }
        let first = try outputs()
        let failure = failure(among: first, on: pages)
        let isSettled = try zip(pages, first).allSatisfy { page, output in
            try (try? output.get()).flatMap { try snapshot(of: $0, on: page).mismatch() } == nil
        }
        guard !isSettled else { return ([], failure) }
        Thread.sleep(forTimeInterval: 1)
        let inputs = try pages.map { try $0.reference() }.map { reader.reads($0) ? $0.input : nil }
        let aged = inputs.map { $0.flatMap(Self.withoutPresentDays) }
        try scraper.batchProgram?.answer((inputs + aged).compactMap(\.self))
        let second = try outputs()
        let files = try pages.indices.compactMap { index -> OutputSnapshot? in
            guard let early = try? first[index].get(), let late = try? second[index].get() else { return nil }
            let old = aged[index].flatMap { try? reader.program.output(for: $0) }
            return try snapshot(of: OutputSnapshot.masking(early, against: late, aged: old), on: pages[index])
        }
        return (files, failure ?? self.failure(among: second, on: pages))
    }

    /// The page a year earlier. Nil if it has none of the days that the clock shows.
    private static func withoutPresentDays(_ page: ProgramInput) -> ProgramInput? {
        let html = page.bytes.text(page.bytes.indices)
        let days = OutputSnapshot.presentDays.filter(html.contains(literal:))
        guard !days.isEmpty else { return nil }
        let earlier = CivilTime.day(Platform.unixSeconds - 365 * 86_400)
        return ProgramInput(
            Array(days.reduce(html) { $0.replacing(literal: $1, with: earlier) }.utf8), route: page.route)
    }

    private func failure(among outputs: [Result<JSON?, ProgramFailure>], on pages: [SourcePage]) -> InputError? {
        var names: [String] = []
        var cause: ProgramFailure? = nil
        for case (let page, .failure(let failure)) in zip(pages, outputs) {
            names.append(page.name)
            cause = cause ?? failure
        }
        return cause.map { cause in
            InputError(
                "no snapshot of \(scraper.name) was made for \(listed(names)): it \(cause.descriptionWithExcerpt)")
        }
    }

    /// The snapshots below a folder whose page is none of these, or whose scraper is no longer declared.
    package static func orphans(in folder: String, pages: Set<String>, scrapers: [String]) throws -> [String] {
        let pageNames = Set(pages.map(Spellings.folded))
        return try stored(in: folder).filter { file in
            let hasOwner = file.isOfClosure || file.isOfAny(of: scrapers)
            let isNeeded = hasOwner && (file.source == .run || pageNames.contains(Spellings.folded(file.page)))
            return !isNeeded && FileKind.outputSnapshot.includes(file.path)
        }.map(\.path)
    }

    /// The closures that have snapshots below a folder, and that are none of these scrapers.
    package static func closures(in folder: String, besides scrapers: [String]) throws -> [String] {
        Set(try stored(in: folder).filter { $0.isOfClosure && !$0.isOfAny(of: scrapers) }.map(\.owner)).sorted()
    }

    private static func stored(in folder: String) throws -> [StoredFile] {
        guard Files.isFolder(folder) else { return [] }
        let files = try FolderWalk.files(under: folder, entering: { _, _ in true }, named: { $0.hasSuffix(suffix) })
        return files.compactMap { file in
            let path = Paths.join(folder, file)
            guard let stored = try? JSON(file: path), let owner = stored["scraper"]?.string else { return nil }
            let page = String(file.drop { $0 != "/" }.dropFirst().dropLast(suffix.count))
            let source = stored["source"]?.string.flatMap(OutputSnapshot.Source.init(rawValue:))
            return StoredFile(path: path, owner: owner, page: page, source: source)
        }
    }

    private func path(_ name: String) -> String { Paths.join(folder, name + Self.suffix) }

    private func snapshot(of output: JSON, on page: SourcePage) throws -> OutputSnapshot {
        try OutputSnapshot(
            of: output, by: scraper.name, source: OutputSnapshot.Source(of: scraper), on: page.bytes,
            at: path(page.name))
    }
}
