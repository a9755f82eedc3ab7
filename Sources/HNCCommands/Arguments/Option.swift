import HNCBoundaries
import HNCContracts
import HNCMonitor
import HNCReporting

struct Option: Sendable {
    let name: String
    /// What help calls the value; nil for a switch.
    var value: String?
    let help: String
    var choices: [String] = []
    var isRepeatable = false

    var flag: String { "--\(name)" }

    var synopsis: String { flag + (value.map { " " + $0 } ?? "") }
}

/// The options that several commands share.
extension Option {
    static let config = Option(
        name: "config", value: "FILE", help: "The config file (default: the nearest hncontract.json, here or above)")
    static let verbose = Option(
        name: "verbose",
        help: "Show all that was compared, and log starts and requests on standard error")
    static let format = Option(
        name: "format", value: "FORMAT[=FILE]", help: "The report's format (default: text)",
        choices: Format.allCases.map(\.rawValue),
        isRepeatable: true)
    static let output = Option(
        name: "output", value: "FILE", help: "Write to a file, in the format named beside it", isRepeatable: true)
    static let only = Option(
        name: "only", value: "KIND", help: "Run just this check", choices: CheckKind.allCases.map(\.rawValue),
        isRepeatable: true)
    static let baseline = Option(
        name: "baseline", value: "PAGE", help: "Learn the markup profile from this page or folder", isRepeatable: true)
    static let live = Option(name: "live", help: "Fetch routes from HN; the operands are routes")
    static let baseURL = Option(
        name: "base-url", value: "URL", help: "Where HN is (default: https://news.ycombinator.com)")
    static let apiURL = Option(
        name: "api-url", value: "URL", help: "The API's base (default: \(FirebaseClient.defaultBase))")
    static let timeout = Option(
        name: "timeout", value: "SECONDS", help: "The overall deadline for one request (default: 30)")
    static let markup = Option(
        name: "markup", value: "DATE", help: "Use HN's markup of this day, such as 2022-01-31 (default: the newest)")
    static let force = Option(name: "force", help: "Write even though CI is set")
    static let preset = Option(
        name: "preset", value: "NAME", help: "Use this architecture", choices: Preset.allCases.map(\.rawValue))
    static let evaluateManifests = Option(
        name: "evaluate-manifests", help: "Ask SwiftPM about each package, which runs its manifest")

    static let state = Option(name: "state", value: "FILE", help: "What the monitor remembers between runs")
    static let save = Option(name: "save", value: "FILE", help: "Save the measurements")
    static let compare = Option(
        name: "compare", value: "FILE", help: "Show the change since a saved run, and judge any slowdown")
    static let coverage = Option(
        name: "coverage", value: "FILE", help: "Judge a coverage report of SwiftPM, xccov or lcov", isRepeatable: true)

    static let reporting = [format, output]
    static let fetching = [baseURL, timeout]

    /// `--format` for a command whose result is no report.
    static func format(_ choices: [String]) -> Option {
        Option(
            name: "format", value: "FORMAT[=FILE]", help: "The format (default: \(choices[0]))", choices: choices,
            isRepeatable: true)
    }
}
