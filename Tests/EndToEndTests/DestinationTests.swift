import Testing

@testable import HNCCommands
@testable import TestHelpers

/// How `--format` and `--output` are paired. Nothing is written.
struct DestinationTests {
    /// Each as `FORMAT` or `FORMAT>FILE`, in the order of the alphabet.
    private func destinations(_ line: String, format: Option = .format) throws -> [String] {
        let command = Command(name: "try", summary: "Try", options: [format, .output], run: { _ in 0 })
        let call = try Invocation(line.split(separator: " ").map(String.init), for: command)
        return try Destination.all(of: call, choices: format.choices).map { destination in
            destination.format + (destination.file.map { file in ">" + file } ?? "")
        }.sorted()
    }

    @Test(arguments: [("r.xml", "junit"), ("r.sarif", "sarif"), ("r.html", "html"), ("r.log", "text"), ("r", "text")])
    func withNoFormatTheExtensionDecides(file: String, format: String) throws {
        #expect(try destinations("--output \(file)") == ["\(format)>\(file)"])
    }

    @Test(arguments: ["--format text --output r.html", "--output r.html --format text"])
    func oneFormatAndOneFileBelongTogether(line: String) throws {
        #expect(try destinations(line) == ["text>r.html"])
    }

    @Test func aFileWithoutATellingExtensionTakesTheFormatBeforeIt() throws {
        #expect(try destinations("--format junit --format json --output r") == ["json>r", "junit"])
    }

    @Test func anExtensionWinsOverTheFormatBeforeIt() throws {
        #expect(try destinations("--format junit --format json --output r.xml") == ["json", "junit>r.xml"])
    }

    @Test(arguments: ["--format json --output -", "--format json=-", "--format JSON"])
    func aDashOrNoFileIsStandardOutput(line: String) throws { #expect(try destinations(line) == ["json"]) }

    @Test func aFileNameKeepsItsCaseAndItsEqualsSigns() throws {
        #expect(try destinations("--format JSON=Run=1.out") == ["json>Run=1.out"])
    }

    @Test func annotationsAndTextMayShareALog() throws {
        #expect(try destinations("--format text --format github") == ["github", "text"])
    }

    @Test func anExtensionOfAFormatThatTheCommandLacksGetsItsDefault() throws {
        #expect(try destinations("--output r.html", format: .format(["mermaid", "dot"])) == ["mermaid>r.html"])
    }

    @Test(arguments: [
        ("--format jsno", #"unknown format "jsno"; did you mean "json"?"#),
        ("--format json=", "each output needs a file of its own"),
    ])
    func aSlipIsRefusedBeforeAnythingRuns(line: String, message: String) {
        #expect(refusal { try destinations(line) }.hasPrefix(message))
    }
}
