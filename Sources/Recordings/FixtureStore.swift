import Foundation
import HNModel
import HNParser
import Support

/// The folders that hold fixtures, goldens and snapshots.
package struct FixtureStore: Sendable {
    private static let metadataSuffix = ".meta.json"
    private static let goldenSuffix = ".golden.json"
    private static let snapshotSuffix = ".txt"

    package var fixturesFolder: String
    package var snapshotsFolder: String

    package init(fixtures: String, snapshots: String) {
        fixturesFolder = fixtures
        snapshotsFolder = snapshots
    }

    package var profilePath: String { Files.join(snapshotsFolder, "profile.json") }

    package func goldenPath(_ name: String) -> String { Files.join(fixturesFolder, name + Self.goldenSuffix) }

    package func snapshotPath(_ name: String) -> String { Files.join(snapshotsFolder, name + Self.snapshotSuffix) }

    package func pagePath(_ name: String) -> String { Files.join(fixturesFolder, name + ".html") }

    private func metadataPath(_ name: String) -> String { Files.join(fixturesFolder, name + Self.metadataSuffix) }

    /// Each page's name and path.
    package func entries() throws -> [(name: String, path: String)] {
        let entries = try files(in: fixturesFolder, named: FolderWalk.isPage).map { file in
            (name: String(file[..<(file.lastIndex(of: ".") ?? file.endIndex)]), path: Files.join(fixturesFolder, file))
        }
        if let twins = Dictionary(grouping: entries, by: \.name).values.first(where: { $0.count > 1 }) {
            throw InputError(file: twins[0].path, "\(twins[1].path) has the same name; rename one")
        }
        return entries
    }

    /// Throws `ParseError.unknownPage` as it is, since a check reports that as a finding.
    package func fixture(named name: String, at path: String) throws -> Fixture {
        let bytes = try Files.read(path, of: "page")
        let metadata =
            Files.exists(metadataPath(name))
            ? try JSON.stored(Fixture.Metadata.self, at: metadataPath(name), version: Fixture.Metadata.currentVersion)
            : nil
        do {
            return Fixture(name: name, path: path, bytes: bytes, reading: try Reading(bytes), metadata: metadata)
        } catch .refused(let cause) {
            throw InputError(file: path, cause)
        }
    }

    package func fixtures() throws -> [Fixture] {
        try Parallel.map(entries()) { name, path in
            do {
                return try fixture(named: name, at: path)
            } catch let error as ParseError {
                throw InputError(file: path, error)
            }
        }
    }

    /// The fixtures, for a command that has nothing to do without them.
    package func requiredFixtures() throws -> [Fixture] {
        let fixtures = try fixtures()
        guard !fixtures.isEmpty else { throw noFixtures }
        return fixtures
    }

    package var noFixtures: InputError {
        InputError(file: fixturesFolder, "there are no fixtures; run `hncontract init` or `hncontract record FILE`")
    }

    /// Goldens, snapshots and metadata whose page is gone.
    package func orphans() throws -> [String] {
        let names = Set(try entries().map(\.name))
        func orphans(in folder: String, _ suffix: String) throws -> [String] {
            try files(in: folder) { $0.hasSuffix(suffix) }
                .filter { !names.contains(String($0.dropLast(suffix.count))) }.map { Files.join(folder, $0) }
        }
        // Another text file in the folder is the user's own.
        let snapshots = try orphans(in: snapshotsFolder, Self.snapshotSuffix)
            .filter { (try? Files.text($0)).flatMap(Snapshot.version(of:)) != nil }
        return try orphans(in: fixturesFolder, Self.goldenSuffix) + orphans(in: fixturesFolder, Self.metadataSuffix)
            + snapshots
    }

    /// The files of a new fixture. The page comes last, so that a killed run leaves none half described.
    package func files(named name: String, page: [UInt8], _ metadata: Fixture.Metadata) throws -> [(
        path: String, bytes: [UInt8]
    )] {
        [(metadataPath(name), Array(try JSON.text(metadata).utf8)), (pagePath(name), page)]
    }

    private func files(in folder: String, named keeps: @escaping (String) -> Bool) throws -> [String] {
        Files.exists(folder)
            ? try FolderWalk.files(under: folder, entering: { !$1.hasSuffix("_files") }, named: keeps) : []
    }
}
