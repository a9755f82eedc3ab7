import HNCContracts
import HNCProcesses
import HNCSupport

/// A program that fetches Hacker News for itself, or a script that a browser runs on its pages. It is run as it is.
package struct RunScraper: Sendable {
    package static let key = "run"
    /// An entry with any of these is one of ours.
    package static let ownKeys = [key, "proxy", "ask"] + PageScript.Kind.allCases.map(\.rawValue)
    package static let timeouts = 0.1...3600.0

    /// Nil if it was given on the command line.
    package private(set) var name: String?
    /// The command, or the script's path.
    package let words: [String]
    /// Nil for a command.
    private(set) var scriptKind: PageScript.Kind?
    let folder: String
    /// For each start.
    package var timeout = 60.0
    package var enclosure = Enclosure.Kind.namespaces
    private(set) var strictness = Strictness()
    /// The rows that a strict one may leave out.
    private(set) var scope = ScraperScope()
    /// Its standard input.
    package var input: PipedInput?

    /// The pages to ask a server for. With none, they are guessed.
    private(set) var questions: [OwnPage.Question] = []

    /// What a command line needs to judge it in the same way again.
    package var options: [String] = []

    package init(_ words: [String], in folder: String) {
        self.words = words
        self.folder = folder
        DotEnv.learn(for: words, in: folder)
    }

    package init(_ kind: PageScript.Kind, at path: String, in folder: String) {
        self.init([path], in: folder)
        scriptKind = kind
    }

    /// Reads an entry of `scrapers` that has one of `ownKeys`.
    package init(_ settings: Settings, folder: String) throws {
        let kind = PageScript.Kind.allCases.first { settings.keys.contains($0.rawValue) }
        let own = kind?.rawValue ?? Self.key
        let keys =
            ["name", own, "timeout", "enclosed", "proxy"]
            + (kind == nil ? Strictness.keys + ["skips", "subset", "ask"] : [])
        if let other = settings.keys.first(where: { !keys.contains($0) }) {
            throw settings.error("a scraper with \"\(own)\" takes no \"\(other)\"\(hint(for: other, among: keys))")
        }
        if let kind {
            self.init(kind, at: try settings.required(own, settings.string), in: folder)
        } else {
            self.init(try settings.required(own) { try settings.command($0, in: folder) }, in: folder)
        }
        name = try settings.required("name", settings.string)
        timeout = try settings.number("timeout", in: Self.timeouts) ?? timeout
        strictness = try Strictness(settings)
        scope = try ScraperScope(settings)
        let pages = try settings.strings("ask") ?? []
        do {
            try ask(for: pages)
        } catch {
            throw settings.error("\(error)", key: "ask")
        }
        let isEnclosed = try settings.bool("enclosed") ?? true
        if try settings.bool("proxy") ?? !isEnclosed { enclosure = .proxy }
    }

    /// - Parameter pages: Each is a path, perhaps after `POST`.
    package mutating func ask(for pages: [String]) throws { questions = try pages.map(OwnPage.Question.init(typed:)) }

    /// False for a script that is run from the home folder, which is not its project.
    var isInProject: Bool { !["/", Paths.absolute(Platform.home)].contains(Paths.absolute(folder)) }

    /// False for a script that a browser runs.
    package var isProgram: Bool { scriptKind == nil }

    /// Nil for a command.
    func pageScript() throws -> PageScript? {
        try scriptKind.map { try PageScript($0, at: Paths.join(folder, words[0])) }
    }

    /// The files that the command names.
    var scripts: [String] {
        words.map { Paths.join(folder, $0) }.filter { path in
            Files.exists(path) && !Files.isFolder(path) && Paths.isInside(Paths.absolute(path), Paths.absolute(folder))
                && Paths.name(of: path).contains(".") && !Paths.name(of: path).hasPrefix("python")
        }
    }

    /// What a report calls it.
    package var label: String {
        if let label = name ?? scripts.first { return label }
        let isOnlyDots = !isProgram && words[0].allSatisfy("./".contains)
        return isOnlyDots ? Paths.name(of: Paths.absolute(Paths.join(folder, words[0]))) : words[0]
    }

    /// The command with which to run it again.
    func commandLine(with option: String) -> String {
        OwnCommand.line("run", [option] + options, program: name == nil ? words : [])
    }
}
