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

    private let script: PageScript
    private var texts: [String: [String]] = [:]
    private var maps: [String: SourceMap?] = [:]

    init(of script: PageScript) { self.script = script }

    /// Nil for code that is in none of the user's files.
    func line(of frame: Trace.Frame) -> Line? {
        guard let address = URL(string: frame.url), address.scheme == "chrome-extension" else { return nil }
        let name = String(address.path(percentEncoded: false).dropFirst())
        guard let file = script.originals[name] ?? (Files.isFolder(script.path) ? Paths.join(script.path, name) : nil)
        else { return nil }
        return line(in: file, line: frame.line, column: frame.column)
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

    /// Empty if the file is not at hand.
    func text(of line: Line) -> String {
        let lines = lines(of: line.file)
        return lines.indices.contains(line.number - 1) ? lines[line.number - 1].trimmed : ""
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
