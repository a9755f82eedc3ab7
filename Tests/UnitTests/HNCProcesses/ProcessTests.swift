import HNCProcesses
import HNCSupport
import Testing

@testable import TestHelpers

struct ProcessTests {
    @Test func aProgramGetsMoreInputThanAPipeHolds() throws {
        let input = [UInt8](repeating: 65, count: 1 << 20)
        #expect(try Subprocess(["cat"], timeout: 600).run(input: input) == input)
    }

    @Test func aFailureCarriesTheErrorOutput() {
        let failure = #expect(throws: Subprocess.Failure.self) {
            try Subprocess(["sh", "-c", "echo why >&2; exit 4"], timeout: 600).run()
        }
        #expect(failure?.description == "exited with code 4")
        #expect(failure?.errorOutput == "why\n")
    }

    @Test func aMissingProgramCannotStart() {
        #expect(refusal { try Subprocess(["no-such-program"], timeout: 600).run() }.hasPrefix("could not start"))
    }

    @Test func parallelWorkKeepsItsOrder() throws {
        #expect(try Parallel.map(Array(0..<500)) { number in number * 2 } == Array(stride(from: 0, to: 1000, by: 2)))
    }

    @Test func parallelWorkThrowsItsFirstError() {
        let message = refusal {
            try Parallel.map(Array(0..<500)) { number in
                if number >= 7 { throw InputError("\(number)") }
            }
        }
        #expect(message == "7")
    }
}
