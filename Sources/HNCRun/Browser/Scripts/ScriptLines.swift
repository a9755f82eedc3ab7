import Foundation
import HNCSupport

/// Turns the places at which the browser ran a script into lines of the user's files.
final class ScriptLines {
    struct Line: Hashable, Sendable {
        let file: String
        let number: Int
        /// True if it is in a library, such as jQuery.
        let isForeign: Bool
    }

    /// In a file as the browser runs it. Both numbers start at 1.
    struct Place {
        let file: String
        let line: Int
        let column: Int
    }

    private let script: PageScript
    private var texts: [String: [String]] = [:]
    private var maps: [String: SourceMap?] = [:]

    init(of script: PageScript) { self.script = script }

    /// Nil for code that is in none of the user's files.
    func line(of frame: Trace.Frame) -> Line? {
        file(at: frame.url).flatMap { line(in: $0.path, line: frame.line, column: frame.column) }
    }

    func hasRun(_ place: Place, in coverage: CodeCoverage) -> Bool {
        coverage.addresses.contains { address in
            guard let file = file(at: address), file.path == place.file,
                let code = script.madeFiles[file.name] ?? (try? script.text(of: file.path))
            else { return false }
            let lines = code.utf16.split(separator: 10, omittingEmptySubsequences: false)
            let start = lines.prefix(place.line - 1).reduce(0) { $0 + $1.count + 1 }
            return coverage.hasRun(start + text(around: place).before.utf16.count, in: address)
        }
    }

    /// Its line, cut there.
    func text(around place: Place) -> (before: Substring, after: Substring) {
        let line = lines(of: place.file).dropFirst(place.line - 1).first ?? ""
        return (line.prefix(place.column - 1), line.dropFirst(place.column - 1))
    }

    /// The line of the source for a place in one of the script's files.
    func line(in file: String, line: Int, column: Int) -> Line? {
        let map = maps[file] ?? (try? Files.text(file)).flatMap { SourceMap(of: file, text: $0) }
        maps[file] = .some(map)
        guard let map, let (source, number) = map.original(line: line, column: column) else {
            // Past the end lies the call of the function that we put a userscript in.
            guard line <= lines(of: file).count else { return nil }
            let hasBanner = lines(of: file).prefix(3).contains { line in
                line.prefix(80).contains(/jQuery (v\d|JavaScript Library)/)
            }
            return Line(
                file: file, number: line, isForeign: file != script.path && (hasBanner || Self.isLibrary(file)))
        }
        return Line(file: Self.file(named: source, from: map.folder), number: number, isForeign: Self.isLibrary(source))
    }

    /// Innermost first, without those of libraries.
    func ownLines(_ frames: [Trace.Frame]) -> [Line] {
        var seen: Set<Line> = []
        return frames.compactMap(line(of:)).filter { !$0.isForeign && seen.insert($0).inserted }
    }

    /// Where a selector of a stylesheet stands. The browser has spelled it afresh, and has joined nested ones.
    func line(ofStyle selector: String) -> Line? {
        func bare(_ text: String) -> String { text.lowercased().filter { !$0.isWhitespace && !"'\"\\".contains($0) } }
        let steps = selector.split(separator: " ").map(String.init)
        let endings = steps.indices.map { bare(steps[$0...].joined()) }
        let files = script.stylesheets.map(\.file) + script.pageFiles
        for sought in endings.flatMap({ [$0 + "{", $0 + ",", $0] }) {
            for file in files {
                guard let index = lines(of: file).firstIndex(where: { bare($0).contains(literal: sought) }) else {
                    continue
                }
                return line(in: file, line: index + 1, column: 1)
            }
        }
        return nil
    }

    /// Empty if the file is not at hand.
    func text(of line: Line) -> String {
        let lines = lines(of: line.file)
        return lines.indices.contains(line.number - 1) ? lines[line.number - 1].trimmed : ""
    }

    /// Its name in the installed extension, and the user's file.
    private func file(at url: String) -> (name: String, path: String)? {
        guard let address = URL(string: url), address.scheme == "chrome-extension" else { return nil }
        let name = String(address.path(percentEncoded: false).dropFirst())
        let path = script.originals[name] ?? (Files.isFolder(script.path) ? Paths.join(script.path, name) : nil)
        return path.map { (name, $0) }
    }

    private func lines(of file: String) -> [String] {
        let lines = texts[file] ?? ((try? Files.text(file)) ?? "").lines
        texts[file] = lines
        return lines
    }

    private static func isLibrary(_ path: String) -> Bool {
        path.contains(literal: "node_modules/")
            || Paths.name(of: path).lowercased().contains(anyOf: ["jquery", "zepto", "cash.", "polyfill"])
    }

    /// A bundler may name a source from the project's root, as in `webpack://app/./src/a.js`.
    private static func file(named source: String, from folder: String) -> String {
        let name = source.replacing(/\A\w+:\/\/[^\/]*\/(?:\.\/)?/, with: "")
        let places = [folder, folder + "/..", folder + "/../..", "."].map { Paths.join($0, name) }
        return places.first(where: Files.exists).map { Paths.relative($0, to: ".") } ?? name
    }
}
