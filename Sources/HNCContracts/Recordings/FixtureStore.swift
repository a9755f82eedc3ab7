import HNCSupport
import HNParser

/// The folders that hold fixtures, goldens and snapshots.
package struct FixtureStore: Sendable {
    /// A page in the fixtures folder, not yet read.
    package struct Entry: Sendable {
        /// The path inside the folder, without the extension.
        package let name: String
        package let path: String
    }

    /// A file to write.
    package struct File: Sendable {
        package let path: String
        package let kind: FileKind
        package let bytes: [UInt8]
    }

    private static let metadataSuffix = ".meta.json"
    private static let goldenSuffix = ".golden.json"
    private static let snapshotSuffix = ".txt"

    package var fixturesFolder: String
    package private(set) var snapshotsFolder: String
    /// How the project reads HN's pages of today.
    package var reading: ProjectReading
    private var borrowsSnapshots = false

    package init(fixtures: String, snapshots: String, reading: ProjectReading = .none) {
        self.reading = reading
        fixturesFolder = fixtures
        snapshotsFolder = snapshots
    }

    /// Compares with the snapshots in another folder, such as another branch's.
    package mutating func borrowSnapshots(from folder: String) {
        snapshotsFolder = folder
        borrowsSnapshots = true
    }

    /// False for a borrowed file, which `snapshots update` does not write.
    package func isOwn(_ path: String) -> Bool { !borrowsSnapshots || !Paths.isInside(path, snapshotsFolder) }

    package var profilePath: String { Paths.join(snapshotsFolder, "profile.json") }

    /// Where the snapshots of the user's own programs are.
    package var outputsFolder: String { Paths.join(snapshotsFolder, "scrapers") }

    package func pagePath(_ name: String) -> String { Paths.join(fixturesFolder, name + ".html") }

    func metadataPath(_ name: String) -> String { Paths.join(fixturesFolder, name + Self.metadataSuffix) }

    func goldenPath(_ name: String) -> String { Paths.join(fixturesFolder, name + Self.goldenSuffix) }

    func snapshotPath(_ name: String) -> String { Paths.join(snapshotsFolder, name + Self.snapshotSuffix) }

    package func golden(of fixture: Fixture) throws -> Golden {
        try Golden(of: fixture.model, at: goldenPath(fixture.name))
    }

    package func snapshot(of fixture: Fixture) -> Snapshot {
        Snapshot(of: fixture.model, at: snapshotPath(fixture.name))
    }

    /// Every file that belongs to a fixture, and the profile.
    package var allFiles: [String] {
        let outputs = ((try? files(in: outputsFolder) { _ in true }) ?? []).map { file in
            Paths.join(outputsFolder, file)
        }
        return outputs + [profilePath]
            + ((try? entries()) ?? []).flatMap { entry in
                [entry.path, metadataPath(entry.name), goldenPath(entry.name), snapshotPath(entry.name)]
            }
    }

    package func write(_ metadata: Fixture.Metadata, for name: String) throws {
        try FileKind.metadata.write(JSON.text(metadata).utf8, to: metadataPath(name))
    }

    package func entries() throws -> [Entry] {
        var pathsByName: [String: String] = [:]
        return try files(in: fixturesFolder, named: FolderWalk.isPage).map { file in
            let entry = Self.entry(file, in: fixturesFolder)
            if let twin = pathsByName.updateValue(entry.path, forKey: Spellings.folded(entry.name)) {
                throw InputError(file: twin, "\(entry.path) has the same name; rename one")
            }
            return entry
        }
    }

    package func fixture(_ entry: Entry) throws -> Fixture { try Fixture(page(of: entry), metadata(of: entry)) }

    /// A signed-in page that was only copied into the folder is scrubbed now. But a golden that already names its
    /// reader was made from the page as it is.
    func page(of entry: Entry) throws -> SourcePage {
        let bytes = try Files.read(entry.path, of: "page")
        let metadata = try metadata(of: entry)
        let reading = try reading(of: entry, describedBy: metadata)
        func page(keepsReader: Bool) throws -> SourcePage {
            try SourcePage(
                bytes, named: entry.name, file: entry.path, origin: .fixture, reading: reading,
                keepsReader: keepsReader,
                isAsSent: metadata?.isAsSent ?? false)
        }
        let scrubbed = try page(keepsReader: false)
        guard let reader = scrubbed.reader, let golden = try? Files.text(goldenPath(entry.name)),
            golden.contains("\"\(reader)\""), !golden.contains(Scrubber.readerName)
        else { return scrubbed }
        return try page(keepsReader: true)
    }

    /// The project's, unless the file is a superseded fixture.
    package func reading(ofPageAt path: String) throws -> ProjectReading {
        let file = Paths.absolute(path)
        let folder = Paths.absolute(fixturesFolder)
        guard Paths.isInside(file, folder) else { return reading }
        let entry = Self.entry(Paths.relative(file, to: folder), in: fixturesFolder)
        return try reading(of: entry, describedBy: metadata(of: entry))
    }

    /// True for a superseded fixture, in whichever folder.
    package static func isRetired(pageAt path: String) -> Bool {
        let store = FixtureStore(fixtures: Paths.folder(of: path), snapshots: "")
        return (try? store.metadata(of: entry(Paths.name(of: path), in: store.fixturesFolder)))?.isSuperseded ?? false
    }

    private func reading(of entry: Entry, describedBy metadata: Fixture.Metadata?) throws -> ProjectReading {
        guard let metadata, metadata.isSuperseded else { return reading }
        do {
            return try reading.replaced(by: metadata.reading)
        } catch {
            throw InputError(file: metadataPath(entry.name), "\(error)")
        }
    }

    private static func entry(_ file: String, in folder: String) -> Entry {
        Entry(name: String(file[..<(file.lastIndex(of: ".") ?? file.endIndex)]), path: Paths.join(folder, file))
    }

    /// The fixtures that stand for today. One that cannot be read is reported by its own check.
    package var currentPages: [SourcePage] {
        let fixtures = try? Parallel.map(entries()) { try? fixture($0) }
        return (fixtures ?? []).compactMap(\.self).filter(\.isCurrent).map(\.page)
    }

    package func metadata(of entry: Entry) throws -> Fixture.Metadata? {
        let path = metadataPath(entry.name)
        guard Files.exists(path) else { return nil }
        do {
            return try JSON.stored(Fixture.Metadata.self, at: path, version: Fixture.Metadata.currentVersion)
        } catch {
            try FileKind.metadata.requireRoom(at: path, knownVersion: Fixture.Metadata.currentVersion)
            throw error
        }
    }

    package func fixtures() throws -> [Fixture] { try Parallel.map(entries(), fixture) }

    /// The fixtures, for a command that has nothing to do without them.
    package func requiredFixtures() throws -> [Fixture] {
        let fixtures = try fixtures()
        guard !fixtures.isEmpty else { throw noFixtures }
        return fixtures
    }

    package var noFixtures: InputError {
        InputError(
            file: fixturesFolder,
            "there are no fixtures; run `\(OwnCommand.line("init"))` or `\(OwnCommand.line("record FILE"))`")
    }

    /// Our goldens, snapshots and metadata whose page is gone.
    package func orphans() throws -> [String] {
        let names = Set(try entries().map { Spellings.folded($0.name) })
        func orphans(_ kind: FileKind, in folder: String, _ suffix: String) throws -> [String] {
            try files(in: folder) { $0.hasSuffix(suffix) }
                .filter { !names.contains(Spellings.folded(String($0.dropLast(suffix.count)))) }
                .map { Paths.join(folder, $0) }
                .filter(kind.includes)
        }
        return try orphans(.golden, in: fixturesFolder, Self.goldenSuffix)
            + orphans(.metadata, in: fixturesFolder, Self.metadataSuffix)
            + orphans(.snapshot, in: snapshotsFolder, Self.snapshotSuffix)
    }

    /// The files of a new fixture. The page comes last, so that a killed run leaves none half described.
    package func files(named name: String, page: [UInt8], _ metadata: Fixture.Metadata) throws -> [File] {
        let description = File(path: metadataPath(name), kind: .metadata, bytes: Array(try JSON.text(metadata).utf8))
        return [description, File(path: pagePath(name), kind: .page, bytes: page)]
    }

    private func files(in folder: String, named keeps: @escaping (String) -> Bool) throws -> [String] {
        guard Files.exists(folder) else { return [] }
        return try FolderWalk.files(under: folder, entering: FolderWalk.holdsPages, named: keeps)
    }
}
