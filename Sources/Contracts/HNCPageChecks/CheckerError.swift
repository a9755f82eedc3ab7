import Findings
import HNCFiles
import HNCText

/// What a check throws: the config or the input is wrong, so nothing could be checked.
///
/// A broken contract is no error. It is a `Report` whose verdict is not `.passed`.
public struct CheckerError: Error, Equatable, CustomStringConvertible {
    /// The cause, and the file if there is one.
    public let description: String

    /// The way out of the library for every report.
    package static func wrappingReport(_ work: () throws -> Report) throws -> Report {
        DotEnv.learn(near: ".")
        do {
            return try work().withoutSecrets
        } catch {
            throw wrapped(error)
        }
    }

    package static func wrapping<Output>(_ work: () throws -> Output) throws -> Output {
        do {
            return try work()
        } catch {
            throw wrapped(error)
        }
    }

    private static func wrapped(_ error: any Error) -> any Error {
        error is CancellationError ? error : CheckerError(description: Secrets.masking(message: "\(error)"))
    }
}
