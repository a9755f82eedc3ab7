import Findings
import HNCFiles

/// The measurements of one run, kept to compare a later one with.
package struct SavedRun: Codable {
    private static let currentVersion = 1

    private var version = currentVersion
    private let setting: String
    private let measurements: [Gauge]

    package init(_ report: Report) {
        setting = report.summary
        measurements = report.measurements
    }

    package init(file: String) throws { self = try JSON.stored(Self.self, at: file, version: Self.currentVersion) }

    package func write(to path: String) throws { try Files.write(JSON.text(self).utf8, to: path) }

    package func annotate(_ report: inout Report) {
        for index in report.measurements.indices {
            report.measurements[index].previous =
                measurements.first { $0.name == report.measurements[index].name }?.value
        }
    }
}
