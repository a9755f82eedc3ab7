import Findings
import HNCSupport

/// The measurements of one run, kept to compare a later one with.
struct SavedRun: Codable {
    fileprivate static let currentVersion = 1
    fileprivate static let fileKind = FileKind("saved run", keys: ["measurements", "setting"], others: ["version"])

    private var version = currentVersion
    private let setting: String
    private let measurements: [Gauge]

    fileprivate init(_ report: Report) {
        setting = report.summary
        measurements = report.measurements
    }

    init(file: String) throws { self = try JSON.stored(Self.self, at: file, version: Self.currentVersion) }

    func gauge(named name: String) -> Gauge? { measurements.first { $0.name == name } }

    func value(of name: String) -> Double? { gauge(named: name)?.value }
}

extension Report {
    /// Stores the figures, for ``Bench/comparing(with:slowdown:)`` or `hncontract budgets --compare`.
    /// - Throws: If there are none, or the file cannot be written, or it holds something other than saved figures.
    public func saveMeasurements(to file: String) throws {
        guard !measurements.isEmpty else { throw InputError(file: file, "nothing was measured, so nothing was saved") }
        try Self.requireRoomForMeasurements(in: file)
        try Files.write(JSON.text(SavedRun(self)).utf8, to: file)
    }

    /// Throws for a file that holds something other than saved figures.
    package static func requireRoomForMeasurements(in file: String) throws {
        try SavedRun.fileKind.requireRoom(at: file, knownVersion: SavedRun.currentVersion)
    }

    /// Shows the figures of a saved run beside these, and judges nothing.
    package mutating func annotate(from file: String) throws {
        let saved = try SavedRun(file: file)
        for index in measurements.indices { measurements[index].previous = saved.value(of: measurements[index].name) }
    }
}
