import HNCProcesses

extension Enclosure {
    /// A way of holding a program in.
    protocol Sandbox: Sendable {
        /// - Parameter scratch: A folder for this start alone, which is not yet made.
        func prepare(_ job: Job, serving traffic: Traffic, scratch: String) throws -> any SandboxStart
    }
}

/// A sandbox, made ready for one start of a program.
protocol SandboxStart: AnyObject {
    var process: Subprocess { get }
    var launcher: Subprocess.Launcher? { get }
    var javaOptions: [String] { get }
    /// Why the launcher failed, if that was not the program's fault.
    var refusal: NoEnclosure? { get }
    /// Nil until the program has started, and without namespaces.
    var interior: Interior? { get }

    /// True if it has written all that it may.
    var isFull: Bool { get }

    /// Called many times a second while the program runs.
    func tend()
    func writtenFiles() -> [WrittenFile]
    func end()
}

extension SandboxStart {
    /// Runs the program to its end, or until `stop` gives a reason.
    /// - Parameter process: This start's own, with whatever has been added to it.
    func watch(_ process: Subprocess, input: [UInt8], stop: (borrowing Subprocess.Outcome) -> Subprocess.Stop?) throws
        -> Subprocess.Outcome
    {
        do {
            return try process.watch(input: input, launcher: launcher) { outcome in
                tend()
                return stop(outcome)
            }
        } catch {
            if error.kind == .interrupted { throw CancellationError() }
            throw refusal ?? error
        }
    }
}
