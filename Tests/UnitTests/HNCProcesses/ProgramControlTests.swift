import HNCProcesses
import Testing

@testable import TestHelpers

struct ProgramControlTests {
    private func script(_ text: String) -> Subprocess { Subprocess(["sh", "-c", text], timeout: 600) }

    private func watchUntilItPrints(_ program: Subprocess) throws -> Subprocess.Outcome {
        try program.watch(input: [], stop: { outcome in outcome.output.isEmpty ? nil : .cutShort("has printed") })
    }

    @Test func argumentsMeetNoShell() throws {
        let output = try Subprocess(["printf", "%s|", "a b", "$HOME", "*", ""], timeout: 600).run()
        #expect(output == "a b|$HOME|*||".bytes)
    }

    @Test func variablesAreAddedAndTakenAway() throws {
        var program = script(#"printf %s "$ADDED ${HOME-none}""#)
        program.variables = ["ADDED": "a=b", "HOME": nil]
        #expect(try program.run() == "a=b none".bytes)
    }

    @Test func aProgramMayLeaveItsInputUnread() throws {
        #expect(try script("echo done").run(input: [UInt8](repeating: 65, count: 1 << 20)) == "done\n".bytes)
    }

    @Test func aSignalIsToldFromAnExitCode() {
        #expect(refusal { try script("kill -KILL $$").run() } == "crashed with signal 9")
        #expect(refusal { try script("exit 137").run() } == "exited with code 137")
    }

    @Test func aProgramDoesNotStartOutsideAMissingFolder() throws {
        let sandbox = try Sandbox()
        let program = Subprocess(["true"], folder: sandbox["absent"], timeout: 600)
        #expect(refusal { try program.run() } == "could not start: No such file or directory")
    }

    @Test func ofLongErrorOutputTheEndIsKept() throws {
        var program = script("seq 5000 >&2")
        program.errorOutputLimit = 100
        let kept = try program.watch(input: []).errorOutput
        #expect((100...200).contains(kept.count))
        #expect(kept.suffix(10) == "4999\n5000\n".bytes[...])
    }

    @Test func aProgramThatWeStopHasNotCrashed() throws {
        let outcome = try watchUntilItPrints(script("echo ready; exec tail -f /dev/null"))
        #expect(outcome.crash == nil)
        let failure = #expect(throws: Subprocess.Failure.self) { try outcome.successfulOutput() }
        #expect(failure?.description == "has printed")
        #expect(failure?.kind == .stopped)
    }
}
