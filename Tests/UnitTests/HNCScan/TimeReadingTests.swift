import Testing

@testable import TestHelpers

/// Code that parses the age's title is named, unless it is seen to take today's form.
struct TimeReadingTests {
    private func namedLines(_ language: String, _ parsing: String) throws -> [Int?] {
        let reading =
            language == "go"
            ? #"stamp, _ := row.Find("span.age").Attr("title")"# : #"stamp = row.select("span.age").attr("title")"#
        let source = "/* Hacker News */\nrows = page.select(\"tr.athing\")\n\(reading)\n\(parsing)\n"
        return try Scanned(language, source).findings.filter { $0.rule == "scan.format" }.map(\.line)
    }

    @Test(arguments: [
        ("go", "posted, err := time.Parse(time.RFC3339, stamp)"),
        ("go", "n, err := strconv.Atoi(strings.Fields(stamp)[1])"),
        ("go", "posted, err := time.Parse(layout, stamp)"), ("kt", #"val posted = stamp.substringAfter(" ").toLong()"#),
        ("swift", #"let posted = stamp.split(separator: " ").last.flatMap { Double($0) }"#),
        ("swift", "let posted = Formats.shared.date(from: stamp)"), ("js", #"const [, seconds] = stamp.split(" ");"#),
    ])
    func aReadingThatWeCannotVouchForIsNamed(language: String, line: String) throws {
        #expect(try namedLines(language, line) == [4])
    }

    @Test(arguments: [
        ("go", #"posted, err := time.Parse("2006-01-02T15:04:05", stamp)"#), ("go", "story.Posted = stamp"),
        ("js", #"const day = stamp.split(" ")[0];"#), ("js", #"const posted = new Date(stamp + "Z");"#),
        ("kt", #"val posted = LocalDateTime.parse(stamp.substringBefore(" "))"#),
    ])
    func oneThatTakesTodaysFormIsNot(language: String, line: String) throws {
        #expect(try namedLines(language, line) == [])
    }
}
