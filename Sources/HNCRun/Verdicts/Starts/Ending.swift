import HNCProcesses
import HNCSupport

/// How one start of a program ended, and what a finding may quote of it. The rest of its output is not kept.
struct Ending: Sendable {
    static let quotedBytes = 64 << 10

    let crash: String?
    let stopReason: String?
    let ranOutOfTime: Bool
    /// True if we ended it because it only seemed to wait.
    let wasFinished: Bool
    /// The ends of the two streams.
    let output: [UInt8]
    let errorOutput: [UInt8]
    let traffic: Traffic.Summary
    /// Nil unless it is a server.
    let server: ServerAnswers.Summary?
    let hadTerminal: Bool
    private let isFull: Bool
    private let hindranceOnPages: Hindrance?
    let writtenNames: [String]
    /// What it wrote in a form that we cannot read.
    let unread: [String]
    /// The files and tables that it has opened for its rows, and left without any.
    let emptyStores: [String]

    /// - Parameter folder: Where the program ran.
    init(of start: Runner.Start, folder: String) {
        let result = start.result
        crash = result.outcome.crash ?? start.answers?.crash
        server = start.answers?.summary
        hadTerminal = result.hadTerminal
        stopReason = result.outcome.stopReason
        ranOutOfTime = result.outcome.ranOutOfTime
        wasFinished = result.outcome.wasFinished
        output = Array(start.output.suffix(Self.quotedBytes))
        errorOutput = Array(result.outcome.errorOutput.suffix(Self.quotedBytes))
        let failedPages = (start.answers?.pages ?? []).filter(\.isServerError).flatMap {
            $0.body.prefix(Self.quotedBytes)
        }
        isFull = result.isFull
        hindranceOnPages = Hindrance(namedIn: failedPages)
        traffic = result.traffic
        writtenNames = result.files.map { Paths.name(of: $0.path) }
        unread = OutputText.unread(in: start, folder: folder)
        emptyStores = OutputText.emptyStores(in: result)
    }

    /// The limit of the enclosure that it has met. Only a finding asks, so most starts are never searched.
    var hindrance: Hindrance? {
        isFull ? .fullDisk : Hindrance(namedIn: errorOutput) ?? Hindrance(namedIn: output) ?? hindranceOnPages
    }

    /// What it said of its failure. Many programs print that on standard output.
    var ownWords: String? {
        [errorOutput, output].lazy.map { ErrorOutput(String(decoding: $0, as: UTF8.self)).cause }.first { !$0.isEmpty }
    }
}
