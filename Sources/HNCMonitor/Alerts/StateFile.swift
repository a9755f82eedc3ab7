import Findings
import Foundation
import HNCSupport

/// Where the monitor's state is kept between runs.
package protocol StateStore: Sendable {
    /// Returns why it could not be saved, if it could not.
    func save(_ state: MonitorState) -> String?
}

/// The state in a file. If that cannot be written, a spare in the temporary folder keeps an alert from being repeated.
package struct StateFile: StateStore {
    private static let kind = FileKind(
        "state file",
        anyOf: [["outbox", "unseenSince"], StateMigration.firstReleaseKeys].map { keys in
            FileKind("state file", keys: keys, others: allKeys)
        })
    private static let allKeys = StateMigration.droppedKeys.union([
        "version", "run", "stamp", "alert", "causes", "unseenSince", "told", "issue", "notBefore",
    ])

    private let path: String
    private let sparePath: String

    package init(path: String) {
        self.path = path
        let name = Paths.absolute(path).utf8.suffix(100).map { String($0, radix: 16) }.joined()
        sparePath = FileManager.default.temporaryDirectory.appending(path: "hncontract-\(getuid())-\(name).json").path
    }

    /// Makes other runs on this machine wait. Nil if the folder cannot be made.
    package func lock() -> FileLock? { try? FileLock(folder: Paths.folder(of: path)) }

    /// The state, and a finding if the file was spoiled. A file of a later release or of the user's is an error, and
    /// stays as it is.
    /// - Parameter setsAside: Renames a spoiled file.
    package func load(setsAside: Bool) throws -> (state: MonitorState?, problem: Finding?) {
        // Another user's file there could silence us.
        let owner = (try? FileManager.default.attributesOfItem(atPath: sparePath))?[.ownerAccountID] as? NSNumber
        let spare = owner?.uint32Value == getuid() ? try? Self.read(sparePath) : nil
        guard Files.exists(path) else { return (spare, nil) }
        guard !Files.isFolder(path) else { throw InputError(file: path, "it is a folder") }
        do {
            let state = try Self.read(path)
            return (spare?.run ?? 0 > state.run ? spare : state, nil)
        } catch {
            try Self.kind.requireRoom(at: path, knownVersion: MonitorState.currentVersion)
            let aside = path + ".spoiled"
            let isAside = setsAside && Self.canSetAside(path, as: aside) && rename(path, aside) == 0
            let fate = isAside ? "was set aside as \(aside)" : "was ignored"
            return (
                spare,
                Finding(.monitor.member("state"), .warning, "the state file cannot be read, and \(fate): \(error)")
            )
        }
    }

    /// The last failure to write the file itself. Nil if it is up to date.
    package func problem(after state: MonitorState) -> String? {
        do {
            try Self.kind.write(JSON.text(state).utf8, to: path)
            if Self.kind.includes(sparePath) { unlink(sparePath) }
            return nil
        } catch {
            return "\(error)"
        }
    }

    package func save(_ state: MonitorState) -> String? {
        guard let problem = problem(after: state) else { return nil }
        let isPlanted = Files.isLink(sparePath)
        return !isPlanted && (try? Self.kind.write(JSON.text(state).utf8, to: sparePath)) != nil ? nil : problem
    }

    /// A link, or a device such as /dev/null, is the user's whatever it holds.
    private static func canSetAside(_ path: String, as aside: String) -> Bool {
        let type = (try? FileManager.default.attributesOfItem(atPath: path))?[.type] as? FileAttributeType
        return type == .typeRegular && kind.hasRoom(at: aside)
    }

    private static func read(_ path: String) throws -> MonitorState {
        try JSON.stored(
            MonitorState.self, at: path, version: MonitorState.currentVersion, migrate: StateMigration.state)
    }
}
