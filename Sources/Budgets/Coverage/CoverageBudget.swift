import Findings
import HNCSupport

/// The least line coverage that a layer's files must have together.
package struct CoverageBudget: Sendable {
    /// Where a report's file is.
    private struct ReportedPath: Hashable {

        let parts: [String]
        /// False if the report was made in another checkout, and the file is not in this one.
        let startsAtRoot: Bool

        init(_ path: String, root: String) {
            let isInside = path.hasPrefix(root + "/")
            let all = path.dropFirst(isInside ? root.count : 0).split(separator: "/").map(String.init).filter { part in
                part != "."
            }
            let isForeign = all.contains(where: ForeignFolders.isCertain)
            // A file's name alone says too little.
            let start =
                isInside || isForeign || !path.hasPrefix("/")
                ? 0
                : all.indices.dropLast().first { start in
                    Files.exists(Paths.join(root, all[start...].joined(separator: "/")))
                }
            parts = Array(all.dropFirst(start ?? 0))
            startsAtRoot = start != nil
        }

        var isOwnCode: Bool {
            !parts.dropLast().contains { part in
                ForeignFolders.isCertain(part) || part == "Tests" || (startsAtRoot && TestCode.isTargetName(part))
            }
        }

        func matches(_ glob: Glob) -> Bool {
            let path = Glob.parts(of: parts.joined(separator: "/"))
            return path.indices.prefix(startsAtRoot ? 1 : .max).contains { start in glob.matches(Array(path[start...]))
            }
        }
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

    /// A file counts once, however many reports hold it, and for the first budget that it matches.
    package static func report(_ budgets: [CoverageBudget], reports paths: [String], root: String) throws -> Report {
        guard !budgets.isEmpty else { throw InputError("the config has no coverage budgets (budgets.coverage)") }
        let root = Paths.absolute(root)
        let placed = try paths.flatMap(FileCoverage.all(inReport:)).map { file in
            (ReportedPath(file.path, root: root), file)
        }
        var totals = budgets.map { _ in (count: 0.0, covered: 0.0) }
        for (place, file) in Dictionary(placed, uniquingKeysWith: { first, second in first.merged(with: second) }) {
            guard place.isOwnCode,
                let owner = budgets.firstIndex(where: { $0.files.contains(where: place.matches) })
            else { continue }
            totals[owner].count += Double(file.count)
            totals[owner].covered += Double(file.covered)
        }
        var report = Report([], summary: "Judged \(counted(budgets.count, "coverage budget")).")
        for (budget, total) in zip(budgets, totals) {
            guard total.count > 0 else {
                throw InputError(file: listed(paths), "no file matches the coverage budget \"\(budget.name)\"")
            }
            budget.judge(percent: total.covered / total.count * 100, in: &report)
        }
        return report
    }

    private func judge(percent: Double, in report: inout Report) {
        let message = "\(name) has \(percent.plain)% line coverage, and needs \(minimum.plain)%"
        let findings = percent < minimum ? [Finding(.budget.member("coverage"), .error, message)] : []
        report.checks.append(Check("coverage \(name)", findings).ofUsersCode)
        report.measurements.append(
            Gauge("coverage \(name)", value: percent, unit: "%", limit: minimum, isMinimum: true))
    }
}
