import HNCEnclosure
import HNCFiles
import HNCText

/// A program that fetches Hacker News for itself, and that is run as it is.
package struct RunScraper: Sendable {
    package static let key = "run"
    package static let timeouts = 0.1...3600.0
    private static let keys = ["name", key, "timeout", "proxy"]

    /// Nil if it was given on the command line.
    package private(set) var name: String?
    package let words: [String]
    let folder: String
    /// For each start.
    package var timeout = 60.0
    package var enclosure = Enclosure.Kind.namespaces
    /// Its standard input.
    package var input: [UInt8] = []

    /// What a command line needs to judge it in the same way again.
    package var options: [String] = []

    package init(_ words: [String], in folder: String) { (self.words, self.folder) = (words, folder) }

    /// Reads an entry of `scrapers` that has the key `run`.
    package init(_ settings: Settings, folder: String) throws {
        if let other = settings.keys.first(where: { key in !Self.keys.contains(key) }) {
            throw settings.error("a scraper with \"run\" takes no \"\(other)\"\(hint(for: other, among: Self.keys))")
        }
        self.init(try settings.required(Self.key) { key in try settings.command(key, in: folder) }, in: folder)
        name = try settings.required("name", settings.string)
        timeout = try settings.number("timeout", in: Self.timeouts) ?? timeout
        if try settings.bool("proxy") == true { enclosure = .proxy }
    }

    /// The files that the command names.
    var scripts: [String] {
        words.map { word in Paths.join(folder, word) }.filter { path in
            Files.exists(path) && !Files.isFolder(path) && Paths.isInside(Paths.absolute(path), Paths.absolute(folder))
                && Paths.name(of: path).contains(".") && !Paths.name(of: path).hasPrefix("python")
        }
    }

    /// What a report calls it.
    package var label: String { name ?? scripts.first ?? words[0] }

    /// The command with which to run it again.
    func commandLine(with option: String) -> String {
        let command = name == nil ? ["--"] + words : []
        return (["hncontract", "run", option] + options + command).map(\.shellQuoted).joined(separator: " ")
    }
}
