import HNCProcesses
import HNCSupport

/// How one start of a program ended, and what a finding may quote of it. All else of its output is let go once it is read.
struct Ending: Sendable {
    private static let quotedBytes = 64 << 10

    let crash: String?
    let stopReason: String?
    let ranOutOfTime: Bool
    /// The ends of the two streams.
    let output: [UInt8]
    let errorOutput: [UInt8]
    let traffic: Traffic.Summary
    let writtenNames: [String]
    /// What it wrote in a form that we cannot read.
    let unread: [String]
    /// The files and tables that it has opened for its rows, and left without any.
    let emptyStores: [String]

    /// - Parameter folder: Where the program ran.
    init(of result: Enclosure.Result, folder: String) {
        crash = result.outcome.crash
        stopReason = result.outcome.stopReason
        ranOutOfTime = result.outcome.ranOutOfTime
        output = Array(result.outcome.output.suffix(Self.quotedBytes))
        errorOutput = Array(result.outcome.errorOutput.suffix(Self.quotedBytes))
        traffic = result.traffic
        writtenNames = result.files.map { Paths.name(of: $0.path) }
        unread = OutputText.unread(in: result, folder: folder)
        emptyStores = OutputText.emptyStores(in: result)
    }

    /// What it said of its failure. Many programs print that on standard output.
    var ownWords: String? {
        [errorOutput, output].lazy.map { ErrorOutput(String(decoding: $0, as: UTF8.self)).cause }.first { !$0.isEmpty }
    }
}
