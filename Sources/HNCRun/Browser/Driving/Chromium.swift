import Foundation
import HNCBytes
import HNCProcesses
import HNCSupport

/// The system's Chromium, headless.
struct Chromium: Sendable {
    private static let names = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"]
    private static let lifetime = 3600.0
    private static let secondsToStart = 60.0
    /// It expects its pipe at descriptors 3 and 4. The variable is set only where the enclosure is a proxy.
    private static let launcher =
        #"exec "$0" ${https_proxy:+"--proxy-server=$https_proxy"} "$@" 3<&0 4>&1 </dev/null >&2"#
    /// The enclosure is its sandbox, and no certificate but ours can reach it.
    private static let switches = [
        "headless", "remote-debugging-pipe", "enable-unsafe-extension-debugging", "no-sandbox", "no-first-run",
        "ignore-certificate-errors", "disable-gpu", "disable-background-networking", "disable-component-update",
        "disable-component-extensions-with-background-pages", "disable-default-apps", "disable-sync",
        "disable-breakpad", "disable-background-timer-throttling", "disable-renderer-backgrounding",
        "disable-backgrounding-occluded-windows", "password-store=basic", "lang=en-US",
        "disable-features=BackForwardCache,RenderDocument,Translate,OptimizationHints,MediaRouter",
    ]

    /// In the order in which they are tried.
    private let paths: [String]

    /// - Throws: If there is none.
    init(environment: [String: String] = ProcessInfo.processInfo.environment) throws {
        let folders = (environment["PATH"] ?? "").split(separator: ":")
        let named = environment["CHROME_PATH"].flatMap { $0.isEmpty ? nil : [$0] }
        let places = named ?? Self.names.flatMap { name in folders.map { "\($0)/\(name)" } }
        var seen: Set<String> = []
        paths = places.filter(FileManager.default.isExecutableFile).map(Paths.absolute).filter {
            seen.insert($0).inserted
        }
        guard !paths.isEmpty else {
            throw InputError(
                "found no browser \(named.map { "at CHROME_PATH (\($0[0]))" } ?? "on the PATH"). Install Chromium, "
                    + "as with `sudo apt-get install chromium`, or set CHROME_PATH to it or to Google Chrome")
        }
    }

    /// Lends `work` the pipe of the first browser that starts in the enclosure. A snap, which Ubuntu's Chromium is, does not.
    func run<Output>(
        in enclosure: Enclosure, answering answer: @escaping @Sendable (Request) -> Response,
        _ work: (DevTools) throws -> Output
    ) throws -> Output {
        var failures: [String] = []
        for path in paths {
            var hasStarted = false
            do {
                return try run(path, in: enclosure, answering: answer) { tools in
                    tools.deadline = Platform.steadySeconds + Self.secondsToStart
                    try tools.call("Browser.getVersion")
                    hasStarted = true
                    return try work(tools)
                }
            } catch let failure where !hasStarted && (failure is InputError || failure is BrowserError) {
                failures.append("\(failure)")
            }
        }
        throw InputError(
            "no browser starts in the enclosure, as a snap cannot; install one from a .deb, or set CHROME_PATH. "
                + failures.joined(separator: "; "))
    }

    private func run<Output>(
        _ path: String, in enclosure: Enclosure, answering answer: @escaping @Sendable (Request) -> Response,
        _ work: (DevTools) throws -> Output
    ) throws -> Output {
        let state = State()
        let options = (Self.switches + ["user-data-dir=\(enclosure.scratch)/profile"]).map { "--" + $0 }
        var job = Enclosure.Job(["/bin/sh", "-c", Self.launcher, path] + options, input: [], timeout: Self.lifetime)
        job.requestLimit = .max
        job.takePipes = { input, output in
            state.pipes.withLock { $0 = (input, output) }
            state.started.signal()
        }
        Thread.detachNewThread { [job] in
            let end = Result { try enclosure.run(job, answering: answer) { _ in state.stop } }
            state.end.withLock { $0 = end }
            state.started.signal()
            state.ended.signal()
        }
        state.started.wait()
        let tools = state.pipes.withLock(\.self).map { input, output in DevTools(input: input, output: output) }
        let result = Result { try tools.map(work) }
        tools?.close()
        // One that has failed is given a moment to tell why.
        let hasEnded = (try? result.get()) == nil && state.ended.wait(timeout: .now() + 1) == .success
        state.isDone.withLock { $0 = true }
        if !hasEnded { state.ended.wait() }
        let outcome = try state.end.withLock(\.self)?.get().outcome
        if case .failure(let error) = result, let crash = outcome?.crash, error is BrowserError {
            let words = String(decoding: outcome?.errorOutput ?? [], as: UTF8.self).lines.last { !$0.isEmpty }
            throw InputError(file: path, "it \(crash)\(words.map { ": " + $0.clipped(to: 300) } ?? "")")
        }
        guard let output = try result.get() else { throw BrowserError(description: "the browser did not start") }
        return output
    }

    /// What the thread that watches the browser shares with the one that talks to it.
    private final class State: Sendable {
        let pipes = Locked<(Int32, Int32)?>(nil)
        let end = Locked<Result<Enclosure.Result, any Error>?>(nil)
        let isDone = Locked(false)
        let started = DispatchSemaphore(value: 0)
        let ended = DispatchSemaphore(value: 0)

        var stop: Subprocess.Stop? { isDone.withLock(\.self) ? .cutShort("was no longer needed") : nil }
    }
}
