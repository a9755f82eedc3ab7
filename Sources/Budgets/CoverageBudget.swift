import Findings
import Foundation
import HNCSupport

/// The least line coverage that a layer's files must have together.
package struct CoverageBudget: Sendable {
    private struct Export: Decodable {
        struct Run: Decodable { let files: [File] }

        struct File: Decodable {
            let filename: String
            let summary: Summary
        }

        struct Summary: Decodable { let lines: Lines }

        struct Lines: Decodable {
            let count: Int
            let covered: Int
        }

        let data: [Run]
    }

    package static let keys = ["name", "files", "minimum"]

    private let name: String
    private let files: [Glob]
    private let minimum: Double

    package init(name: String, files: [Glob], minimum: Double) {
        self.name = name
        self.files = files
        self.minimum = minimum
    }

    package init(_ settings: Settings) throws {
        name = try settings.required("name", settings.string)
        files = try settings.required("files", settings.strings).map(Glob.init(path:))
        minimum = try settings.required("minimum") { try settings.number($0, in: 0...100) }
    }

    /// Judges the JSON that `swift test --enable-code-coverage` writes. A file counts for the first budget that it
    /// matches.
    package static func report(_ budgets: [CoverageBudget], export path: String, root: String) throws -> Report {
        guard !budgets.isEmpty else { throw InputError("the config has no coverage budgets (budgets.coverage)") }
        let text = try Files.text(path, limit: 1 << 30)
        guard let export = try? JSONDecoder().decode(Export.self, from: Data(text.utf8)) else {
            throw InputError(file: path, "it is not the coverage JSON that `swift test --show-codecov-path` names")
        }
        let prefix = Files.absolute(root) + "/"
        var totals = budgets.map { _ in (count: 0.0, covered: 0.0) }
        for file in export.data.flatMap(\.files) {
            let isInside = file.filename.hasPrefix(prefix)
            let parts = Glob.parts(of: isInside ? String(file.filename.dropFirst(prefix.count)) : file.filename)
            guard !parts.contains(where: { $0.elementsEqual(".build".utf8) || $0.elementsEqual("Tests".utf8) }) else {
                continue
            }
            // A file from a checkout elsewhere may match from any folder on.
            let starts = isInside ? [0] : Array(parts.indices)
            let owner = budgets.firstIndex {
                $0.files.contains { glob in starts.contains { glob.matches(Array(parts[$0...])) } }
            }
            guard let owner else { continue }
            totals[owner].count += Double(file.summary.lines.count)
            totals[owner].covered += Double(file.summary.lines.covered)
        }
        var report = Report([], summary: "Line coverage of \(counted(budgets.count, "layer")).")
        for (budget, total) in zip(budgets, totals) {
            guard total.count > 0 else {
                throw InputError(file: path, "no file matches the coverage budget \"\(budget.name)\"")
            }
            let percent = total.covered / total.count * 100
            let message = "\(budget.name) has \(percent.plain)% line coverage, and needs \(budget.minimum.plain)%"
            let findings = percent < budget.minimum ? [Finding("budget.coverage", .error, message)] : []
            report.checks.append(Check("coverage \(budget.name)", findings))
            report.measurements.append(
                Gauge("coverage \(budget.name)", value: percent, unit: "%", limit: budget.minimum, isMinimum: true))
        }
        return report
    }
}
