import HNCBytes
import HNCSupport

/// The languages that `scan` reads. To add one, add an entry.
extension Language {
    /// Nil for prose, pictures, archives and what programs write.
    static func of(file path: String) -> Language? {
        let name = Paths.name(of: path).lowercased()
        guard let dot = name.utf8.lastIndex(of: UInt8(ascii: ".")) else {
            return proseNames.contains(name) ? nil : unknown
        }
        let ending = String(name[dot...].dropFirst())
        return byExtension[ending] ?? (unreadExtensions.contains(ending) ? nil : unknown)
    }

    private static let proseNames: Set = ["readme", "changelog", "changes", "news", "license", "copying", "todo"]
    private static let unreadExtensions = Set(
        """
        md markdown mdx rst adoc txt tex org pdf doc docx csv tsv jsonl ndjson log lock sum map snap patch diff orig rej \
        bak sarif har png jpg jpeg gif webp ico icns svg psd mp3 mp4 mov webm woff woff2 ttf otf eot zip gz xz bz2 tar \
        jar class pyc o a so dylib dll exe wasm db sqlite sqlite3 pbxproj
        """.words)

    static let byExtension: [String: Language] = {
        let table: [(extensions: String, language: Language)] = [
            ("swift", swift), ("m mm h", objectiveC), ("kt kts", kotlin), ("java", java), ("scala sc", scala),
            ("dart", dart), ("py pyw", python), ("js jsx mjs cjs tsx", javaScript), ("ts mts cts", typeScript),
            ("go", go),
            ("rs", rust), ("rb rake", ruby), ("cs", cSharp), ("php", php), ("css", css), ("scss less", scss),
            ("styl sass", stylus), ("html htm xhtml", page), ("vue svelte", component), ("json jsonc json5", json),
            ("ipynb", notebook), ("yml yaml", yaml), ("toml ini cfg conf properties", settings), ("sql", sql),
            ("sh bash zsh", shell), ("r rmd", rScript), ("lisp lsp el clj cljs cljc scm rkt", lisp),
        ]
        let pairs = table.flatMap { entry in
            entry.extensions.split(separator: " ").map { (String($0), entry.language) }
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
        .swift,
        comments: nestingSlashes,
        quotes: [double, triple].flatMap { mark in
            let spansLines = mark == triple
            let raw = fences.map { fence in
                Quote(fence + mark, mark + fence, escapes: .none, spansLines: spansLines, interpolation: "\\\(fence)(")
            }
            return raw + [Quote(mark, spansLines: spansLines, interpolation: "\\(")]
        } + [Quote("#/", "/#", escapes: .kept, spansLines: true, isPattern: true)],
        others: [.pattern])

    static let objectiveC = Language(.other, comments: slashes, quotes: [Quote(double)], others: [.character])

    static let kotlin = Language(
        .jvm,
        comments: nestingSlashes,
        quotes: [
            Quote(double, interpolation: "${", interpolatesNames: true),
            Quote(triple, escapes: .none, spansLines: true, interpolation: "${", interpolatesNames: true),
        ], others: [.character])

    static let java = Language(
        .jvm,
        comments: slashes, quotes: [Quote(double), Quote(triple, spansLines: true)], others: [.character])

    static let scala = Language(
        .jvm,
        comments: nestingSlashes,
        quotes: [
            Quote(double), Quote(triple, escapes: .none, spansLines: true),
            Quote("s" + double, double, interpolation: "${", interpolatesNames: true),
            Quote("raw" + double, double, escapes: .none),
            Quote("s" + triple, triple, escapes: .none, spansLines: true, interpolation: "${", interpolatesNames: true),
            Quote("raw" + triple, triple, escapes: .none, spansLines: true),
        ], others: [.character])

    static let dart = Language(
        .dart,
        comments: nestingSlashes,
        quotes: eitherQuote.flatMap { mark in
            [
                Quote(mark, spansLines: mark.count == 3, interpolation: "${", interpolatesNames: true),
                Quote("r" + mark, mark, escapes: .none, spansLines: mark.count == 3),
            ]
        })

    static let python = Language(
        .python,
        comments: [.line("#")],
        quotes: ["", "b", "u", "f", "F", "r", "R", "rb", "br", "rf", "fr"].flatMap { prefix in
            let escapes: Quote.Escapes = prefix.lowercased().contains("r") ? .kept : .backslash
            let interpolation = prefix.lowercased().contains("f") ? "{" : ""
            return eitherQuote.map { mark in
                Quote(prefix + mark, mark, escapes: escapes, spansLines: mark.count == 3, interpolation: interpolation)
            }
        })

    private static let scriptQuotes = [Quote(double), Quote("'"), Quote("`", spansLines: true, interpolation: "${")]

    static let javaScript = Language(
        .javaScript, comments: slashes, quotes: scriptQuotes, others: [.pattern, .element])
    /// Its `<T>` is a type.
    static let typeScript = Language(.javaScript, comments: slashes, quotes: scriptQuotes, others: [.pattern])
    static let page = Language(.javaScript, .page, comments: [], quotes: [])
    static let component = Language(
        .javaScript, .component, comments: slashes, quotes: scriptQuotes, others: [.pattern])

    static let go = Language(
        .go,
        comments: slashes, quotes: [Quote(double), Quote("`", escapes: .none, spansLines: true)], others: [.character])

    static let rust = Language(
        .other,
        comments: nestingSlashes,
        quotes: [Quote(double, spansLines: true)]
            + ["r", "br"].flatMap { prefix in
                ([""] + fences).map { fence in
                    Quote(prefix + fence + double, double + fence, escapes: .none, spansLines: true)
                }
            }, others: [.character])

    static let ruby = Language(
        .ruby,
        comments: [.line("#"), .block("=begin", "\n=end")],
        quotes: [Quote(double, spansLines: true, interpolation: "#{"), Quote("'", spansLines: true)]
            + [("(", ")"), ("{", "}"), ("[", "]")].flatMap { opening, closing in
                [
                    Quote("%q" + opening, closing), Quote("%Q" + opening, closing, interpolation: "#{"),
                    Quote("%r" + opening, closing, escapes: .kept, isPattern: true),
                ]
            }, others: [.pattern] + ["<<~", "<<-", "<<"].map { .heredoc(Array($0.utf8)) })

    static let cSharp = Language(
        .cSharp,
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
        .php,
        .template, comments: slashes + [.line("#"), .block("?>", "<?")],
        quotes: [
            Quote(double, spansLines: true, interpolation: "{$", interpolatesNames: true), Quote("'", spansLines: true),
        ],
        others: [.heredoc(Array("<<<".utf8))])

    static let css = Language(.style, .stylesheet, comments: [.block("/*", "*/")], quotes: [])
    static let scss = Language(.style, .stylesheet, comments: slashes, quotes: [])
    static let stylus = Language(.style, .indentedStylesheet, comments: slashes, quotes: [])

    static let json = Language(.data, comments: slashes, quotes: [Quote(double), Quote("'")])
    static let notebook = Language(.python, .notebook, comments: [], quotes: [Quote(double)])
    static let yaml = Language(
        .data, comments: [.line("#")], quotes: [Quote(double), Quote("'", escapes: .doubled)],
        others: [": ", "- "].map { .plainValue(Array($0.utf8)) })
    static let settings = Language(
        .data, comments: [.line("#"), .line(";")], quotes: [Quote(double), Quote("'", escapes: .none)],
        others: [.plainValue([UInt8(ascii: "=")])])

    static let sql = Language(
        .other, comments: [.line("--"), .block("/*", "*/")],
        quotes: ["'", double].map { Quote($0, escapes: .doubled) })
    static let shell = Language(
        .other, comments: [.line("# ")],
        quotes: [Quote(double, interpolation: "$(", interpolatesNames: true), Quote("'", escapes: .none)],
        others: [.dottedWord])
    static let rScript = Language(.other, comments: [.line("#")], quotes: [Quote(double), Quote("'")])
    static let lisp = Language(
        .other, comments: [.line(";")], quotes: [Quote(double, spansLines: true)], others: [.dottedWord])
    /// What most languages have. No string goes past its line, so a wrong guess costs little.
    static let unknown = Language(
        .other, .unknown, comments: ["# ", "// ", "-- ", ";; "].map(Comment.line) + [.block("/* ", "*/")],
        quotes: [Quote(double), Quote("'")])
}
