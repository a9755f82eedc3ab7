import Contracts
import Findings
import HNParser
import Support
import Synchronization

/// The checks that apply to any page, whether recorded, saved or live.
struct Inspector: Sendable {
    private let kinds: Set<CheckKind>
    private let profile: MarkupProfile
    private let contracts: [(name: String, contract: ScraperContract)]

    init(kinds: Set<CheckKind>, profile: MarkupProfile, config: Config) {
        self.kinds = kinds
        self.profile = profile
        let fixtures = FixturePages(config: config)
        contracts = config.scrapers.map { ($0.name, ScraperContract($0, profile: profile, fixtures: { fixtures.all })) }
    }

    static func unknownPage(named name: String, file: String) -> Check {
        Check("page \(name)", [Finding("page.unknown", .error, file: file, ParseError.unknownPage.description)])
    }

    func checks(of bytes: [UInt8], named name: String, file: String) throws -> [Check] {
        do {
            return try checks(of: Reading(bytes), bytes: bytes, named: name, file: file)
        } catch ParseError.unknownPage {
            return [Self.unknownPage(named: name, file: file)]
        } catch ParseError.refused(let cause) {
            throw InputError(file: file, cause)
        }
    }

    func checks(of reading: Reading, bytes: [UInt8], named name: String, file: String) throws -> [Check] {
        if let error = reading.page.error {
            return [
                .inconclusive("page \(name)", rule: "page.\(error)", file: file, "could not look: \(error.explanation)")
            ]
        }
        var checks: [Check] = []
        let invariants =
            kinds.contains(.invariants) || !reading.page.problems.isEmpty
            ? Invariants.findings(in: reading.page, file: file) : nil
        // Without a sound reading there is no reference, so unreadable rows count whichever checks were chosen.
        if let invariants { checks.append(Check("invariants \(name)", invariants)) }
        if kinds.contains(.drift), case let observation = Observation(reading), observation.isComparable {
            checks.append(Check("drift \(name)", Drift.findings(in: observation, against: profile, file: file)))
        }
        if kinds.contains(.scrapers), !contracts.isEmpty {
            let subject = try Subject(bytes: bytes, reading: reading)
            for (scraper, contract) in contracts {
                if let findings = try contract.findings(on: subject, file: file) {
                    checks.append(Check("scraper \(scraper) \(name)", findings))
                }
            }
        }
        return checks
    }
}

/// The fixtures as pages to try a suggestion on, read when the first one is needed.
private final class FixturePages: Sendable {
    private let config: Config
    private let cache = Mutex<[Subject]?>(nil)

    init(config: Config) { self.config = config }

    var all: [Subject] {
        cache.withLock { cache in
            // A fixture that cannot be read is reported by its own check.
            let pages =
                cache
                ?? ((try? config.store.entries()) ?? []).compactMap { name, path in
                    (try? config.store.fixture(named: name, at: path)).flatMap {
                        try? Subject(bytes: $0.bytes, reading: $0.reading)
                    }
                }
            cache = pages
            return pages
        }
    }
}
