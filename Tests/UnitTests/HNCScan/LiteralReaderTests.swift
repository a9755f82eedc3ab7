import HNMarkup
import Testing

@testable import HNCScan

struct LiteralReaderTests {
    func texts(_ language: String, _ source: String) throws -> [String] {
        let bytes = Array(source.utf8)
        let reader = LiteralReader(bytes, in: try #require(Language.of(file: "a.\(language)")))
        return reader.literals.map { String(decoding: $0.value(in: bytes).bytes, as: UTF8.self).showingInterpolations }
    }

    @Test(arguments: [
        ("swift", ##"f("a\"b") // "no" \##n /* "no" /* " */ */ #"c"d"#"##, [#"a"b"#, #"c"d"#]),
        ("swift", #""a\(f("b"))c" + x / y / "d""#, ["b", "a…c", "d"]),
        ("swift", "\"\"\"\n\"a\"\n\"\"\" + #/b'/#", ["\n\"a\"\n", "b'"]),
        ("m", #"c == '"' ? @"a" : @"b""#, ["a", "b"]),
        ("kt", #""a$b.${c("d")}" + """e\"""  + '\''"#, ["d", "a….…", #"e\"#]),
        ("java", #"'\u0022' + "a\\" + "b""#, [#"a\"#, "b"]),
        ("scala", #"f('sym, s"a$b", """c"""")"#, ["a…", #"c""#]),
        ("dart", #"r'a\' + '''b'c''' + "${d['e']}""#, [#"a\"#, "b'c", "e", "…"]),
        ("py", "# 'no'\nr'a\\'b' + f\"{c['d']}{{e}}{n:#x}\" + or_'g'", [#"a\'b"#, "d", "…{{e}}…", "g"]),
        ("js", #"x = /['"]/g; y = a / b / 'c'; `d${e(`f`)}`"#, [#"['"]"#, "c", "f", "d…"]),
        ("tsx", "<p>Don't // <a b='c\\' d={'e'} /> src/*.js {f(<i>it's</i>, 'g')}</p>; 'h'", [#"c\"#, "e", "g", "h"]),
        ("tsx", "f = <T,>(a) => a < b ? 'c' : 'd'", ["c", "d"]), ("ts", "a = <T>b; 'c'", ["c"]),
        ("html", "<p a=\"b\">It's {<!-- <i c='d'> --><script>'e'</script>", ["b", "'e'"]),
        ("svelte", "{#if a}It's {f('b')}{/if} <i c='d'/>", ["b", "d"]),
        ("rb", "f(<<~A, 'b', <<~C)\n'a\nA\n'c\nC\nx.split /'/\n%q(d(e))", ["\n'a", "b", "\n'c", "'", "d(e)"]),
        ("yml", "a: b > c # 'd'\n- 'e''f'\n- g: run 'h'\ni: x[y='z']", ["b > c", "e'f", "h", "x[y='z']"]),
        ("sql", "-- it's\nselect 'a''b'", ["a'b"]), ("lisp", "(f 'a \"b\") ; \"c\"", ["b"]),
        ("sh", "# it's\nf 'a\\' \"b$c $(g \"d\")\"", [#"a\"#, "d", "b… …"]), ("lua", "-- 'a'\nit's \"b\"", ["b"]),
        ("go", "'\"' + `a\\` + \"b\"", [#"a\"#, "b"]),
        ("rs", ##"fn f<'a>(x: &'a str) { r#"a"b"#; '"'; "c" }"##, [#"a"b"#, "c"]),
        (
            "rb", "\"a#{b('c')}\" # it's\nx = <<~X\n it's\nX\n%q(d) << e\n=begin\n'\n=end\n'f'",
            ["c", "a…", "\n it's", "d", "f"]
        ),
        ("cs", #"@"a""b\" + $"c{d("e")}{{" + '"'"#, [#"a"b\"#, "e", "c…{{"]),
        ("php", "<p>It's</p><?php 'a'; # it's\n\"b{$c['d']}$e\" ?> it's <?= 'f' ?>it's", ["a", "d", "b……", "f"]),
        ("css", "a, b:is(c, d) /* e { */ { f: g, h; }\n@media x { i { } }", ["a", "b:is(c, d)", "@media x", "i"]),
        ("styl", "a b\n  color red // c\n", ["a b", "color red"]),
    ])
    func findsTheStrings(language: String, source: String, expected: [String]) throws {
        #expect(try texts(language, source) == expected)
    }

    @Test func saysWhereAStringIsNeverClosed() {
        #expect(LiteralReader(Array("a = `b\n'c'".utf8), in: .javaScript).unclosed == 4)
    }

    @Test func readsAnyBytesWithinBounds() {
        let pieces = [
            "\"", "'", "`", "\\", "${", "\\(", "{", "}", "(", ")", "/", "*", "#", "\n", "\r", "r", "f", "@", "<<~A",
            "A", "<?", "é", " ", ",",
        ]
        var random = SeededRandom(seed: 12)
        for name in Language.byExtension.keys.sorted() {
            guard let language = Language.byExtension[name] else { continue }
            for _ in 0..<100 {
                let source = Array((0..<30).map { _ in random.pick(pieces) }.joined().utf8)
                let offsets = LiteralReader(source, in: language).literals.map { $0.value(in: source).offsets }
                #expect(offsets.allSatisfy { $0 == $0.sorted() && $0.allSatisfy { (0...source.count).contains($0) } })
            }
        }
    }
}
