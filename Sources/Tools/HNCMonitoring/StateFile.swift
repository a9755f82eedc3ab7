import Findings
import Foundation
import HNCFiles
import HNCText

/// Where the monitor's state is kept between runs.
package protocol StateStore: Sendable {
    /// Returns why it could not be saved, if it could not.
    func save(_ state: MonitorState) -> String?
}

/// The state in a file. If that cannot be written, a spare in the temporary folder keeps an alert from being repeated.
package struct StateFile: StateStore {
    /// How a state begins that a crash has cut or blanked.
    private static let starts = [UInt8(ascii: "{"), 0]

    private let path: String
    private let sparePath: String

    package init(path: String) {
        self.path = path
        let name = Paths.absolute(path).utf8.suffix(100).map { byte in String(byte, radix: 16) }.joined()
        sparePath = FileManager.default.temporaryDirectory.appending(path: "hncontract-\(getuid())-\(name).json").path
    }

    /// Makes other runs on this machine wait. Nil if the folder cannot be made.
    package func lock() -> FileLock? { try? FileLock(folder: Paths.folder(of: path)) }

    /// The state, and a finding if the file was spoiled. A file of a later release is an error, and stays as it is.
    /// - Parameter setsAside: Renames a spoiled file.
    package func load(setsAside: Bool) throws -> (state: MonitorState?, problem: Finding?) {
        // Another user's file there could silence us.
        let owner = (try? FileManager.default.attributesOfItem(atPath: sparePath))?[.ownerAccountID] as? NSNumber
        let spare = owner?.uint32Value == getuid() ? try? Self.read(sparePath) : nil
        guard Files.exists(path) else { return (spare, nil) }
        guard !Files.isFolder(path) else { throw InputError(file: path, "it is a folder") }
        do {
            let state = try Self.read(path)
            return (spare?.run ?? 0 > state.run ?? 0 ? spare : state, nil)
        } catch {
            if let version = (try? JSON(file: path))?["version"]?.integer, version > MonitorState.currentVersion {
                throw error
            }
            // A mistyped path must not move somebody's source file away.
            guard path.hasSuffix(".json") || (try? Files.read(path))?.first.map(Self.starts.contains) != false else {
                throw InputError(file: path, "it is no state file, so nothing can be written over it")
            }
            let isAside = setsAside && rename(path, path + ".spoiled") == 0
            let fate = isAside ? "was set aside as \(path).spoiled" : "was ignored"
            return (
                spare,
                Finding(.monitor.member("state"), .warning, "the state file cannot be read, and \(fate): \(error)")
            )
        }
    }

    /// The last failure to write the file itself. Nil if it is up to date.
    package func problem(after state: MonitorState) -> String? {
        do {
            try Files.write(JSON.text(state).utf8, to: path)
            unlink(sparePath)
            return nil
        } catch {
            return "\(error)"
        }
    }

    package func save(_ state: MonitorState) -> String? {
        guard let problem = problem(after: state) else { return nil }
        let isPlanted = Files.isLink(sparePath)
        return !isPlanted && (try? Files.write(JSON.text(state).utf8, to: sparePath)) != nil ? nil : problem
    }

    private static func read(_ path: String) throws -> MonitorState {
        try JSON.stored(MonitorState.self, at: path, version: MonitorState.currentVersion)
    }
}
