/// The languages that `scan` reads. To add one, add an entry.
extension Language {
    /// Nil for a file of no known language.
    static func of(file name: String) -> Language? {
        guard let dot = name.utf8.lastIndex(of: UInt8(ascii: ".")) else { return nil }
        return byExtension[name[dot...].dropFirst().lowercased()]
    }

    static let byExtension: [String: Language] = {
        let table: [(extensions: String, language: Language)] = [
            ("swift", swift), ("m mm h", objectiveC), ("kt kts", kotlin), ("java", java), ("scala sc", scala),
            ("dart", dart), ("py pyw", python), ("js jsx mjs cjs ts tsx mts cts vue svelte", javaScript), ("go", go),
            ("rs", rust), ("rb rake", ruby), ("cs", cSharp), ("php", php), ("css", css), ("scss less", scss),
            ("styl sass", stylus),
        ]
        let pairs = table.flatMap { entry in
            entry.extensions.split(separator: " ").map { name in (String(name), entry.language) }
        }
        return Dictionary(uniqueKeysWithValues: pairs)
    }()

    private static let slashes: [Comment] = [.line("//"), .block("/*", "*/")]
    private static let nestingSlashes: [Comment] = [.line("//"), .block("/*", "*/", nests: true)]
    private static let double = "\""
    private static let triple = "\"\"\""
    private static let fences = ["#", "##", "###"]
    /// Python and Dart take either quote, alone or three times.
    private static let eitherQuote = [double, "'", triple, "'''"]

    static let swift = Language(
        comments: nestingSlashes,
        quotes: [double, triple].flatMap { mark in
            let spansLines = mark == triple
            let raw = fences.map { fence in
                Quote(fence + mark, mark + fence, escapes: .none, spansLines: spansLines, interpolation: "\\\(fence)(")
            }
            return raw + [Quote(mark, spansLines: spansLines, interpolation: "\\(")]
        } + [Quote("#/", "/#", escapes: .kept, spansLines: true, isPattern: true)],
        others: [.pattern])

    static let objectiveC = Language(comments: slashes, quotes: [Quote(double)], others: [.character])

    static let kotlin = Language(
        comments: nestingSlashes,
        quotes: [
            Quote(double, interpolation: "${", interpolatesNames: true),
            Quote(triple, escapes: .none, spansLines: true, interpolation: "${", interpolatesNames: true),
        ], others: [.character])

    static let java = Language(
        comments: slashes, quotes: [Quote(double), Quote(triple, spansLines: true)], others: [.character])

    static let scala = Language(
        comments: nestingSlashes,
        quotes: [
            Quote(double), Quote(triple, escapes: .none, spansLines: true),
            Quote("s" + double, double, interpolation: "${", interpolatesNames: true),
            Quote("raw" + double, double, escapes: .none),
            Quote("s" + triple, triple, escapes: .none, spansLines: true, interpolation: "${", interpolatesNames: true),
            Quote("raw" + triple, triple, escapes: .none, spansLines: true),
        ], others: [.character])

    static let dart = Language(
        comments: nestingSlashes,
        quotes: eitherQuote.flatMap { mark in
            [
                Quote(mark, spansLines: mark.count == 3, interpolation: "${", interpolatesNames: true),
                Quote("r" + mark, mark, escapes: .none, spansLines: mark.count == 3),
            ]
        })

    static let python = Language(
        comments: [.line("#")],
        quotes: ["", "b", "u", "f", "F", "r", "R", "rb", "br", "rf", "fr"].flatMap { prefix in
            let escapes: Quote.Escapes = prefix.lowercased().contains("r") ? .kept : .backslash
            let interpolation = prefix.lowercased().contains("f") ? "{" : ""
            return eitherQuote.map { mark in
                Quote(prefix + mark, mark, escapes: escapes, spansLines: mark.count == 3, interpolation: interpolation)
            }
        })

    static let javaScript = Language(
        comments: slashes + [.block("<!--", "-->")],
        quotes: [Quote(double), Quote("'"), Quote("`", spansLines: true, interpolation: "${")], others: [.pattern])

    static let go = Language(
        comments: slashes, quotes: [Quote(double), Quote("`", escapes: .none, spansLines: true)], others: [.character])

    static let rust = Language(
        comments: nestingSlashes,
        quotes: [Quote(double, spansLines: true)]
            + ["r", "br"].flatMap { prefix in
                ([""] + fences).map { fence in
                    Quote(prefix + fence + double, double + fence, escapes: .none, spansLines: true)
                }
            }, others: [.character])

    static let ruby = Language(
        comments: [.line("#"), .block("=begin", "\n=end")],
        quotes: [Quote(double, spansLines: true, interpolation: "#{"), Quote("'", spansLines: true)]
            + [("(", ")"), ("{", "}"), ("[", "]")].flatMap { opening, closing in
                [
                    Quote("%q" + opening, closing), Quote("%Q" + opening, closing, interpolation: "#{"),
                    Quote("%r" + opening, closing, escapes: .kept, isPattern: true),
                ]
            }, others: [.pattern] + ["<<~", "<<-", "<<"].map { opening in .heredoc(Array(opening.utf8)) })

    static let cSharp = Language(
        comments: slashes + [.line("#region")],
        quotes: [
            Quote(double), Quote("$" + double, double, interpolation: "{"),
            Quote(triple, escapes: .none, spansLines: true),
            Quote("@" + double, double, escapes: .doubled, spansLines: true),
            Quote("$@" + double, double, escapes: .doubled, spansLines: true, interpolation: "{"),
            Quote("@$" + double, double, escapes: .doubled, spansLines: true, interpolation: "{"),
            Quote("$" + triple, triple, escapes: .none, spansLines: true, interpolation: "{"),
        ], others: [.character])

    static let php = Language(
        .template, comments: slashes + [.line("#"), .block("?>", "<?")],
        quotes: [
            Quote(double, spansLines: true, interpolation: "{$", interpolatesNames: true), Quote("'", spansLines: true),
        ],
        others: [.heredoc(Array("<<<".utf8))])

    static let css = Language(.stylesheet, comments: [.block("/*", "*/")], quotes: [])
    static let scss = Language(.stylesheet, comments: slashes, quotes: [])
    static let stylus = Language(.indentedStylesheet, comments: slashes, quotes: [])
}
