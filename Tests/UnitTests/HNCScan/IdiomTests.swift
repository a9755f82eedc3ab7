import Testing

@testable import HNCScan
@testable import TestHelpers

/// Each idiom has an example that it alone decides. The literal that counts is the last.
struct IdiomTests {
    typealias Examples = KeyValuePairs<String, String>

    func literals(_ source: String, in language: Language = .javaScript) -> [Literal] {
        LiteralReader(source.bytes, in: language).literals
    }

    func context(_ source: String) throws -> CallContext {
        var context = CallContext(of: try #require(literals(source).last), in: source.bytes)
        context.tag = source.contains("'a'") ? "a" : ""
        return context
    }

    func expect<Subject, Meaning>(
        _ idioms: [Idiom<Subject, Meaning>], _ examples: Examples, butNot other: String,
        as subject: (String) throws -> Subject
    ) throws {
        #expect(examples.map(\.key) == idioms.map(\.name))
        for (name, source) in examples {
            #expect(try idioms.first(fitting: subject(source))?.name == name, "\(source)")
        }
        #expect(try idioms.first(fitting: subject(other))?.name == nil)
    }

    @Test func ofOutput() throws {
        let examples: Examples = [
            "result that is read": "el('x').textContent", "message": "console.log('x')",
            "thrown error": "throw new TypeError('x')", "end of a file's name": "name.endsWith('x')",
            "file's name": "home / 'x'", "filter for jq": "cat a | jq -r 'x'",
            "markup builder": "React.createElement('x')",
        ]
        try expect(CallIdioms.output, examples, butNot: "select('x')", as: context)
    }

    @Test func ofNames() throws {
        let examples: Examples = [
            "comparison": "name === 'x'", "Python's in": "'x' not in names", "subscript": "item['x']",
            "dictionary key": "find({'x': 1})", "writing call": "classList.add('x')",
            "assignment by subscript": "a['class'] = 'x'", "jQuery's attr": "a.attr('class', 'x')",
            "Lisp's call for a class": "(s/class 'x')", "class property": "a.className = 'x'",
            "seeking call": "soup.find('x')",
            "helper that takes a tag": "get_text(row, 'a', 'x')", "constant for a class": "TITLE_CLASS = 'x'",
            "Selenium's By": "(By.CLASS_NAME, 'x')",
            "value of the key class": "Attr('class', 'x')",
        ]
        try expect(CallIdioms.name, examples, butNot: "get_text(row, 'x')", as: context)
    }

    @Test func ofText() throws {
        let examples: Examples = [
            "text to replace": "s.replace('x', y)", "replacement": "s.replace(y, 'x')",
            "pattern call": "new RegExp('x')",
            "text search": "s.substring('x')", "constant for a pattern": "ROW_MARKER = 'x'",
            "Python's in": "'x' in html",
        ]
        try expect(CallIdioms.text, examples, butNot: "html += 'x'", as: context)
    }

    @Test func ofWholeAttributes() throws {
        let examples: Examples = [
            "attribute that is compared": "a.className === 'x'",
            "pair of Python's HTMLParser": "('class', 'x') in attrs",
        ]
        try expect(CallIdioms.wholeAttribute, examples, butNot: "a['class'][0] == 'x'", as: context)
    }

    @Test func ofStarts() throws {
        let examples: Examples = [
            "call for children": "$(a).children('x')", "search of the page": "item_page.select('x')",
            "search of a row": "$(tr)\n  .find('x')",
        ]
        try expect(CallIdioms.start, examples, butNot: "thatThere.find('x')", as: context)
    }

    @Test func ofCallsThatLimitARepair() throws {
        try expect([CallIdioms.nameTest], ["test for a name": "a.hasClass('x')"], butNot: "a.classed('x')", as: context)
        try expect([CallIdioms.elementMaker], ["element maker": "make('x')"], butNot: "a.find('x')", as: context)
        try expect([CallIdioms.elementPathCall], ["ElementPath": "a.findall('x')"], butNot: "a.xpath('x')", as: context)
    }

    @Test func ofIDs() throws {
        let examples: Examples = ["id lookup": "soup.find(id='x')"]
        try expect([CallIdioms.idLookup], examples, butNot: "soup.find(class_='x')", as: context)
    }

    @Test func ofEmbeddedCode() throws {
        let examples: Examples = [
            "Go's struct tag": #"`selector:"a"`"#, "script for a browser": #""document.querySelector('a')""#,
            "stylesheet": #""a { color: red }""#,
        ]
        try expect(LiteralIdioms.embeddedCode, examples, butNot: #""<a>{name: 1}""#) { source in
            let literal = try #require(literals(source, in: .go).last)
            return (literal.value(in: source.bytes).bytes, literal.quote)
        }
    }

    @Test func ofTags() throws {
        let examples: Examples = ["earlier argument": "find('a', 'x')", "Rust's and": "Name('a').and(Class('x'))"]
        try expect(LiteralIdioms.tagBefore, examples, butNot: "find('a').find('x')") { source in
            LiteralIdioms.Neighbours(first: literals(source)[0], second: literals(source)[1], source: source.bytes)
        }
    }

    @Test(arguments: ["css=a.b", "xpath=a.b", "a.b->attr(href)", "a.b,[href]", "a.b,text", "a.b@href", " a.b "])
    func aLibrarysAdditionsAreNoPartOfTheSelector(text: String) {
        #expect(text.bytes.text(LibrarySyntax.selector(in: text.bytes)) == "a.b")
    }

    @Test(arguments: ["/a.b/s", "#a.b#", "a.b"]) func delimitersAreNoPartOfThePattern(text: String) {
        #expect(text.bytes.text(LibrarySyntax.pattern(in: text.bytes)) == "a.b")
    }

    @Test(arguments: [("q<HTMLElement>('x')", "q"), ("Regex::new('x')", "regex"), ("errors.New('x')", "error")])
    func aCallIsKnownByItsPlainName(source: String, callee: String) throws {
        #expect(try context(source).callee == callee)
    }
}
