package struct Import: Sendable {
    package let module: String
    package let position: SourcePosition
    let isExported: Bool
    /// Each dotted name on the way to what it imports: `Darwin.C` and `Darwin.C.math`.
    var submodules: [String] = []

    package var line: Int { position.line }

    package static func all(in source: [UInt8]) -> [Import] { SwiftTokens.of(source, all(in:)) }

    package static func all(in tokens: SwiftTokens) -> [Import] {
        var lines = LineCounter(tokens)
        var found: [Import] = []
        for index in tokens.indices where tokens.is(index, "import") {
            // As a member or an argument label, the word is no keyword.
            guard
                !tokens.isAny(index - 1, of: [".", "(", ","])
                    || (tokens.is(index - 1, ".") && tokens.is(index - 2, "."))
            else { continue }
            let name = index + (tokens.isAny(index + 1, of: kinds) ? 2 : 1)
            guard tokens.isName(name), !tokens.is(name + 1, ":") || tokens.is(name + 2, ":") else { continue }
            let isExported = tokens.modifiers(before: index).contains("_exported")
            found.append(
                Import(
                    module: tokens.text(name), position: lines.position(of: index), isExported: isExported,
                    submodules: submodules(after: name, in: tokens)))
        }
        return found
    }

    /// `@import Name;`, and `#import <Name/Header.h>`, where only a framework's name is capitalised.
    package static func all(inC tokens: SwiftTokens) -> [Import] {
        var lines = LineCounter(tokens)
        return tokens.indices.filter { tokens.isAny($0, of: ["import", "include"]) }.compactMap { index in
            let isModule = tokens.is(index - 1, "@") && tokens.is(index, "import") && tokens.isName(index + 1)
            let isHeader =
                tokens.is(index - 1, "#") && tokens.is(index + 1, "<") && tokens.isCapitalised(index + 2)
                && tokens.is(index + 3, "/")
            guard isModule || isHeader else { return nil }
            let name = index + (isModule ? 1 : 2)
            return Import(
                module: tokens.text(name), position: lines.position(of: index - 1), isExported: false,
                submodules: submodules(after: name, in: tokens))
        }
    }

    private static func submodules(after module: Int, in tokens: SwiftTokens) -> [String] {
        var paths: [String] = []
        for place in stride(from: module + 2, to: module + SwiftTokens.longestClause, by: 2) {
            guard tokens.is(place - 1, "."), tokens.isName(place) else { break }
            paths.append("\(paths.last ?? tokens.text(module)).\(tokens.text(place))")
        }
        return paths
    }

    private static let kinds: [StaticString] = [
        "struct", "class", "enum", "protocol", "typealias", "func", "var", "let",
    ]
}
