import Foundation
import HNCSupport

/// The folder through which hncontract and one call of `checkProject()` talk. A test runner keeps the streams to itself,
/// and a simulator shares only the disk.
///
/// The test writes its declaration, and waits. hncontract writes the pages that such a scraper reads, and then their
/// list. The test writes one answer for each, in order. Every file appears whole.
package struct TestExchange: Sendable {
    private struct Declaration: Codable {
        var version = TestExchange.version
        let scraper: JSON
    }

    private struct Page: Codable {
        let route: String
        let status: Int
        let label: String
    }

    private struct Failure: Codable {
        let description: String
        let excerpt: String?
    }

    private static let version = 1
    private static let pollSeconds = 0.01
    private static let patienceSeconds = 1800.0

    package let folder: String

    private var declarationPath: String { Paths.join(folder, "declaration.json") }
    private var listPath: String { Paths.join(folder, "pages.json") }
    private func pagePath(_ number: Int) -> String { Paths.join(folder, "\(number).html") }
    private func outputPath(_ number: Int) -> String { Paths.join(folder, "\(number).output.json") }
    private func failurePath(_ number: Int) -> String { Paths.join(folder, "\(number).failure.json") }
}

// MARK: The test's side

extension TestExchange {
    /// Answers the pages that hncontract hands over through the folder `root`, and returns their number.
    package static func serve(_ program: any Program, declaredAs scraper: JSON, in root: String) throws -> Int {
        guard Files.isFolder(root) else { throw InputError(file: root, "hncontract's folder cannot be reached") }
        let exchange = TestExchange(folder: Paths.join(root, UUID().uuidString))
        try Files.write(JSON.text(Declaration(scraper: scraper)).utf8, to: exchange.declarationPath)
        let pages = try exchange.awaitPages()
        try exchange.endingIfAbandoned {
            for (number, page) in pages.enumerated() { try exchange.answer(page, number: number, by: program) }
        }
        return pages.count
    }

    private func awaitPages() throws -> [Page] {
        let deadline = Platform.steadySeconds + Self.patienceSeconds
        while !Files.exists(listPath) {
            guard Files.exists(declarationPath), Platform.steadySeconds < deadline else {
                throw InputError(file: folder, "hncontract has handed over no pages")
            }
            Thread.sleep(forTimeInterval: Self.pollSeconds)
        }
        return try JSON(file: listPath).decoded(as: [Page].self, from: listPath)
    }

    private func answer(_ page: Page, number: Int, by program: any Program) throws {
        var input = ProgramInput(try Files.read(pagePath(number)), route: page.route, status: page.status)
        input.label = page.label
        do {
            try Files.write(JSON.text(program.output(for: input), pretty: false).utf8, to: outputPath(number))
        } catch let failure as ProgramFailure {
            let written = Failure(description: failure.description, excerpt: failure.excerpt)
            try Files.write(JSON.text(written).utf8, to: failurePath(number))
        }
    }

    /// A test runner starts the test out of hncontract's reach, so a parser that never returns would outlive both.
    private func endingIfAbandoned(_ work: () throws -> Void) rethrows {
        let done = DispatchSemaphore(value: 0)
        Thread.detachNewThread {
            while done.wait(timeout: .now() + 1) == .timedOut {
                if !Files.exists(declarationPath) { _exit(1) }
            }
        }
        defer { done.signal() }
        try work()
    }
}

// MARK: hncontract's side

extension TestExchange {
    /// Those in which a scraper has been declared.
    package static func all(in root: String) -> [TestExchange] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: root)) ?? []
        return names.sorted().map { TestExchange(folder: Paths.join(root, $0)) }.filter {
            Files.exists($0.declarationPath)
        }
    }

    /// In the config's own keys.
    package func declaredScraper() throws -> JSON {
        let declaration = try JSON(file: declarationPath)
        guard declaration["version"]?.integer == Self.version, let scraper = declaration["scraper"] else {
            throw InputError("it is built with another release of hncontract; use one release for both")
        }
        return scraper
    }

    package func hand(_ pages: [ProgramInput]) throws {
        for (number, page) in pages.enumerated() { try Files.write(page.bytes, to: pagePath(number)) }
        let list = pages.map { Page(route: $0.route, status: $0.status, label: $0.label) }
        try Files.write(JSON.text(list).utf8, to: listPath)
    }

    /// Nil while there is none.
    package func answer(to number: Int) -> Result<JSON, ProgramFailure>? {
        do {
            if Files.exists(outputPath(number)) {
                return .success(try JSON(parsing: Files.read(outputPath(number)), strict: true))
            }
            let path = failurePath(number)
            guard Files.exists(path) else { return nil }
            let failure = try JSON(file: path).decoded(as: Failure.self, from: path)
            return .failure(ProgramFailure(failure.description, excerpt: failure.excerpt))
        } catch {
            return .failure(ProgramFailure("returned what cannot be read", excerpt: "\(error)"))
        }
    }
}
