import Testing

@testable import HNCCommands
@testable import HNCContracts
@testable import TestHelpers

/// These lines are parsed, and never run.
struct ArgumentParsingTests {
    private static let command = Command(
        name: "try", operands: "[FILE…]", operandCount: 0...3, summary: "Try",
        options: [.force, .markup, .only, .timeout, .baseline], run: { _ in 0 })

    private func parse(_ line: String) throws -> Invocation {
        try Invocation(line.split(separator: " ").map(String.init), for: Self.command)
    }

    @Test func optionsMayStandAmongOperands() throws {
        let call = try parse("a --force b --config c d")
        #expect(call.operands == ["a", "b", "d"])
        #expect(call.has(.force) && call.value(.config) == "c")
    }

    @Test func allAfterTwoDashesIsAnOperand() throws {
        let call = try parse("-- --force -- -x")
        #expect(call.operands == ["--force", "--", "-x"])
        #expect(!call.has(.force))
    }

    @Test(arguments: [Command.runProgram.name, Command.infer.name], ["", "-- "])
    func optionsAfterAProgramsNameAreTheProgramsOwn(name: String, dashes: String) throws {
        let command = try #require(Tool.commands.first { $0.name == name })
        let call = try Invocation(
            "--config a \(dashes)s.py --output hn.db -h -- b".split(separator: " ").map(String.init), for: command)
        #expect(call.operands == ["s.py", "--output", "hn.db", "-h", "--", "b"])
        #expect(call.given.map(\.name) == ["config"])
    }

    @Test(arguments: [("--config=a=b", "a=b"), ("--config=--odd", "--odd"), ("--config -", "-")])
    func aValueMayLookLikeSyntax(line: String, value: String) throws {
        #expect(try parse(line).value(.config) == value)
    }

    @Test(arguments: [
        ("--config", "--config needs a value (FILE)"), ("--config=", "--config needs a value (FILE)"),
        ("--config --force", "--config needs a value (FILE)"), ("--force=no", "--force takes no value"),
        ("--config a --config=b", "--config is given twice"), ("a b c d", "expected: hncontract try [FILE…]"),
    ])
    func aSlipIsNamedWithTheWayToHelp(line: String, message: String) {
        #expect(refusal { try parse(line) } == "\(message)\nSee: hncontract try --help")
    }

    @Test func aCommandWithoutOperandsSaysSo() {
        let command = Command(name: "try", summary: "Try", run: { _ in 0 })
        #expect(refusal { try Invocation(["a"], for: command) }.hasPrefix("try takes no operands"))
    }

    @Test(arguments: [("0.5", 0.5), ("60", 60)]) func bothEndsOfARangeAreAllowed(text: String, number: Double) throws {
        #expect(try parse("--timeout \(text)").number(.timeout, in: 0.5...60) == number)
    }

    @Test(arguments: ["0.4", "61", "-1", "nan", "inf", "3s"]) func aWrongNumberIsToldTheRange(text: String) {
        let message = refusal { try parse("--timeout \(text)").number(.timeout, in: 0.5...60) as Any }
        #expect(message.hasPrefix("--timeout must be a number from 0.5 to 60\n"))
    }

    @Test(arguments: ["2023-02-29", "2023-13-01", "2023-1-5", "today"]) func aDayMustBeInTheCalendar(text: String) {
        #expect(refusal { try parse("--markup \(text)").day(.markup) as Any }.hasPrefix("--markup must be a day"))
    }

    @Test func checksMayBeListedOrRepeatedAndPinnedMeansGoldens() throws {
        #expect(try parse("--only drift,Pinned --only scrapers").checkKinds() == [.drift, .goldens, .scrapers])
    }

    @Test func optionsAreGivenAgainAsTheyWereMeant() throws {
        let call = try parse("--baseline=a --force --timeout 1 --baseline b")
        #expect(call.words(of: .baseline, .force, .markup) == ["--baseline", "a", "--baseline", "b", "--force"])
    }

    @Test func helpShowsValuesChoicesAndWhatMayBeRepeated() {
        let option = Option(name: "side", value: "NAME", help: "Where", choices: ["up", "down"], isRepeatable: true)
        let command = Command(name: "try", operands: "FILE", summary: "Try it", options: [option], run: { _ in 0 })
        let lines = Help.text(for: command).split(separator: "\n")
        #expect(
            lines.prefix(3) == [
                "Try it.", "Usage: hncontract try [OPTIONS] FILE", "  --side NAME    Where: up, down; repeatable",
            ])
    }

    @Test(arguments: Tool.commands.map(\.name)) func noOptionHidesAnotherOfItsName(name: String) throws {
        let flags = try #require(Tool.commands.first { command in command.name == name }).allOptions.map(\.flag)
        #expect(Set(flags).count == flags.count)
    }
}
