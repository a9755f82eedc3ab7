import Foundation
import HNCProcesses
import HNCSupport
import Testing

/// A throwaway folder in which the built binary runs.
final class Sandbox: Sendable {
    struct Result: CustomStringConvertible {
        let code: Int32
        let output: String
        let errors: String

        var json: JSON { (try? JSON(parsing: output.utf8, strict: true)) ?? .null }

        /// The first detail with this label among the findings of a JSON report.
        func detail(_ label: String) -> String? {
            let details = (json["findings"]?.array ?? []).flatMap { finding in finding["details"]?.array ?? [] }
            return details.first { detail in detail["label"]?.string == label }?["text"]?.string
        }

        var description: String { "exit \(code)\n\(output)\(errors)" }
    }

    static let binary =
        Bundle(for: Sandbox.self).bundleURL.pathExtension == "xctest"
        ? Bundle(for: Sandbox.self).bundleURL.deletingLastPathComponent().path + "/hncontract"
        : Bundle(for: Sandbox.self).bundlePath + "/hncontract"

    /// Too many processes at once would starve the ones that run under a deadline.
    private static let slots = DispatchSemaphore(value: 6)

    let path = Paths.absolute(NSTemporaryDirectory()) + "/hncontract-test-\(UUID().uuidString)"

    init(_ files: [String: String] = [:]) throws {
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        for (name, text) in files { try write(name, text) }
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    /// With these sample pages recorded and accepted.
    static func recording(_ names: String...) async throws -> Sandbox {
        let sandbox = try Sandbox(Dictionary(uniqueKeysWithValues: names.map { ("saved/\($0).html", sample($0)) }))
        try #require(await sandbox.run(["record"] + names.map { "saved/\($0).html" }).code == 0)
        try #require(await sandbox.run("snapshots", "update").code == 0)
        return sandbox
    }

    subscript(name: String) -> String { "\(path)/\(name)" }

    func write(_ name: String, _ text: String) throws { try Files.write(text.utf8, to: self[name]) }

    func read(_ name: String) throws -> String { String(decoding: try Files.read(self[name]), as: UTF8.self) }

    /// Every file, hidden ones too.
    func contents() throws -> [String: String] {
        let names = try FileManager.default.subpathsOfDirectory(atPath: path).filter { !Files.isFolder(self[$0]) }
        return Dictionary(uniqueKeysWithValues: try names.map { ($0, try read($0)) })
    }

    func run(_ arguments: String..., environment: [String: String] = [:], input: String = "") async -> Result {
        await run(arguments, environment: environment, input: input)
    }

    func run(_ arguments: [String], environment: [String: String] = [:], input: String = "") async -> Result {
        let settings = environment.map { "\($0)=\($1.shellQuoted) " }.joined()
        return await shell(
            "printf %s \(input.shellQuoted) | \(settings)hncontract "
                + "\(arguments.map(\.shellQuoted).joined(separator: " "))"
        )
    }

    /// Runs a script with the binary on its path, and without the variables of any CI that runs the tests.
    func shell(_ script: String, timeout: Double = 900) async -> Result {
        let streams = NSTemporaryDirectory() + "/hncontract-test-\(UUID().uuidString)"
        let whole = """
            unset CI TEST_RUNNER_CI GITHUB_STEP_SUMMARY GITHUB_REPOSITORY GITHUB_API_URL GITHUB_RUN_ID
            export PATH=\(Paths.folder(of: Self.binary).shellQuoted):$PATH
            (\(script)
            ) >\(streams).out 2>\(streams).err; echo $?
            """
        return await withCheckedContinuation { continuation in
            Thread.detachNewThread {
                Self.slots.wait()
                let printed = try? Subprocess(["bash", "-c", whole], folder: self.path, timeout: timeout).run()
                Self.slots.signal()
                let texts = [".out", ".err"].map { ending in
                    defer { try? Files.remove(streams + ending) }
                    return String(decoding: (try? Files.read(streams + ending)) ?? [], as: UTF8.self)
                }
                let code = printed.flatMap { Int32(String(decoding: $0.dropLast(), as: UTF8.self)) }
                continuation.resume(returning: Result(code: code ?? -1, output: texts[0], errors: texts[1]))
            }
        }
    }
}
