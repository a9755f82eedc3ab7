import Budgets
import HNCContracts
import HNCRun
import HNCSupport

/// The `budgets` section of a config.
package struct BudgetPlan: Sendable {
    package enum Kind: String, CaseIterable, Sendable { case ratio, growth, ceiling, memory }

    package struct Limits: Sendable {
        package var ratio: Double?
        package var growth: Double?
        package var ceiling: Double?
    }

    package enum Name: String, CaseIterable, Sendable {
        case parseList = "parse-list"
        case parseThread500 = "parse-thread-500"
        case parseThread5000 = "parse-thread-5000"
        case treeRealistic = "tree-realistic"
        case treeWide = "tree-wide"
        case treeDeep = "tree-deep"
        case collapseExpand = "collapse-expand"
        case memory
        case startUp = "start-up"
        case pages

        /// A ratio or growth that is absent here cannot be measured for the workload.
        var defaults: Limits {
            switch self {
            case .parseList, .parseThread500, .pages: Limits(ratio: 1.3)
            case .parseThread5000: Limits(ratio: 1.3, growth: 12)
            case .treeRealistic: Limits(ratio: 0.02, growth: 12)
            case .treeWide, .treeDeep, .collapseExpand: Limits(growth: 12)
            case .memory: Limits(ratio: 4, growth: 12)
            case .startUp: Limits()
            }
        }
    }

    package private(set) var limits: [Name: Limits] = [:]
    /// The workloads of ours for which the config has limits or pages.
    package private(set) var declared: Set<Name> = []
    package var pages: [String]
    package private(set) var scrapers: [(scraper: Scraper, limits: Limits)] = []
    /// True if the command line has chosen scrapers, and nothing of ours is measured.
    package private(set) var isOfNamedScrapers = false
    /// How many times its saved figure a workload may cost.
    package let slowdown: Double?
    package let coverage: [CoverageBudget]?

    package init(in config: Settings, folder: String, scrapers all: [Scraper]) throws {
        let settings = try config.section("budgets", keys: ["limits", "pages", "scrapers", "coverage", "slowdown"])
        slowdown = try settings?.number("slowdown", in: 1...1000)
        let section = try settings?.section("limits", keys: Name.allCases.map(\.rawValue))
        for name in Name.allCases {
            let keys = [
                name.defaults.ratio.map { _ in "ratio" }, name.defaults.growth.map { _ in "growth" }, "ceiling",
            ]
            limits[name] = try Self.limits(
                section?.section(name.rawValue, keys: keys.compactMap(\.self)), defaults: name.defaults)
        }
        pages = try settings?.strings("pages")?.map { Paths.join(folder, $0) } ?? []
        declared = Set((section?.keys ?? []).compactMap(Name.init) + (pages.isEmpty ? [] : [.pages]))
        let commands = all.filter { $0.command != nil }
        let chosen = try settings?.section("scrapers", keys: commands.map(\.name))
        for scraper in commands {
            let own = try chosen?.section(scraper.name, keys: ["ratio", "growth", "ceiling"])
            guard own != nil || slowdown != nil else { continue }
            scrapers.append((scraper, try Self.limits(own, defaults: Limits())))
        }
        coverage = try settings?.sections("coverage", keys: CoverageBudget.keys)?.map(CoverageBudget.init)
    }

    /// Keeps only these scrapers, whether or not they have limits.
    package mutating func narrow(to named: [Scraper]) {
        scrapers = named.map { scraper in scrapers.first { $0.scraper.name == scraper.name } ?? (scraper, Limits()) }
        isOfNamedScrapers = true
    }

    private static func limits(_ settings: Settings?, defaults: Limits) throws -> Limits {
        let range = 0.0...1_000_000_000
        return Limits(
            ratio: try settings?.number("ratio", in: range) ?? defaults.ratio,
            growth: try settings?.number("growth", in: range) ?? defaults.growth,
            ceiling: try settings?.number("ceiling", in: range))
    }
}
