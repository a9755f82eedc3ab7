import Findings
import HNCSupport

/// What a check throws: the config or the input is wrong, so nothing could be checked.
///
/// A broken contract is no error. It is a `Report` whose verdict is not `.passed`.
public struct CheckerError: Error, Equatable, CustomStringConvertible {
    /// The cause, and the file if there is one.
    public let description: String

    /// The way out of the library for every report.
    package static func wrappingReport(_ work: () throws -> Report) throws -> Report {
        DotEnv.learn(near: ".")
        return try wrapping(work).withoutSecrets
    }

    /// Every public check passes through here, on a thread of the caller's choice.
    package static func wrapping<Output>(_ work: () throws -> Output) throws -> Output {
        do {
            return try Stack.withRoom(work)
        } catch let error where !(error is CancellationError) {
            throw CheckerError(description: Secrets.masking(message: "\(error)"))
        }
    }
}
