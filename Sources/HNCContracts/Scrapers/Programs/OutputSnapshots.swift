import Findings
import Foundation
import HNCBytes
import HNCSupport
import HNModel

/// What one program prints for each page, stored so that any change of the user's own code shows as a diff.
package struct OutputSnapshots: Sendable {

    private static let suffix = ".output.json"

    private let scraper: Scraper
    private let reader: ProgramReader
    private let folder: String

    /// Nil for a scraper that is made of selectors.
    /// - Parameter folder: It holds a folder for each scraper.
    package init?(of scraper: Scraper, in folder: String) {
        guard case .program(let reader) = scraper.method else { return nil }
        let isPlain = scraper.name.utf8.allSatisfy { $0.isOfName || $0.isAny(of: "-") }
        let name =
            isPlain
            ? scraper.name
            : (scraper.name.words + [String(UInt64(hashing: scraper.name.utf8) % 10_000)]).joined(separator: "-")
        self.scraper = scraper
        self.reader = reader
        self.folder = Paths.join(folder, name)
    }

    /// False until the first has been stored.
    package var areStarted: Bool { Files.isFolder(folder) }

    var invitation: Finding {
        let next = reader.program.commandLine == nil ? "Checker.updateSnapshots()" : OwnCommand.line("snapshots update")
        return Finding(
            .snapshot.member("none"), .note,
            "\(scraper.name)'s own output has no snapshots yet, so a change of it goes unseen",
            details: [Finding.Detail("next", next)])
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
            return Check(title, [try snapshot(of: output, named: name).mismatch(advising: advice)].compactMap(\.self))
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
            try (try? output.get()).flatMap { try snapshot(of: $0, named: page.name).mismatch() } == nil
        }
        guard !isSettled else { return ([], failure) }
        Thread.sleep(forTimeInterval: 1)
        let second = try outputs()
        let files = try pages.indices.compactMap { index -> OutputSnapshot? in
            guard let early = try? first[index].get(), let late = try? second[index].get() else { return nil }
            return try snapshot(of: OutputSnapshot.masking(early, against: late), named: pages[index].name)
        }
        return (files, failure ?? self.failure(among: second, on: pages))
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

    /// The snapshots below a folder whose page is none of these, or whose command is no longer declared.
    package static func orphans(in folder: String, pages: Set<String>, scrapers: [Scraper]) throws -> [String] {
        guard Files.isFolder(folder) else { return [] }
        let files = try FolderWalk.files(
            under: folder, entering: { _, _ in true }, named: { $0.hasSuffix(suffix) })
        let pageNames = Set(pages.map(Spellings.folded))
        let scraperNames = Set(scrapers.map { Spellings.folded($0.name) })
        return files.filter { file in
            let path = Paths.join(folder, file)
            guard let stored = try? JSON(file: path), let owner = stored["scraper"]?.string else { return false }
            let page = String(file.drop { $0 != "/" }.dropFirst().dropLast(suffix.count))
            let isDeclared = stored["source"] == "closure" || scraperNames.contains(Spellings.folded(owner))
            let isNeeded = isDeclared && pageNames.contains(Spellings.folded(page))
            return !isNeeded && FileKind.outputSnapshot.includes(path)
        }.map { Paths.join(folder, $0) }
    }

    private func path(_ name: String) -> String { Paths.join(folder, name + Self.suffix) }

    private func snapshot(of output: JSON, named name: String) throws -> OutputSnapshot {
        try OutputSnapshot(of: output, by: scraper, at: path(name))
    }
}
