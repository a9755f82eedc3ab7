import HNCScan
import HNCSupport

/// Leads from a dead literal of a built extension to the same one in its source.
///
/// The browser runs the built file, so the repair is tried there. But the next build would undo it.
struct BuiltScripts {
    private struct Place: Hashable {
        let fileName: String
        let line: Int?
        let selector: String?
    }

    private let lines: ScriptLines
    private let originals: [Place: [ScanResult.DeadLiteral]]

    /// - Parameters:
    ///   - script: The extension.
    ///   - project: A scan of the folder that holds its source.
    init(of script: PageScript, project: ScanResult?) {
        lines = ScriptLines(of: script)
        let sources = (project?.deadLiterals ?? []).filter { $0.hasRepair && $0.origin == .source }
        originals = Dictionary(grouping: sources) { literal in
            let finding = literal.finding
            return Place(fileName: Paths.name(of: finding.file ?? ""), line: finding.line, selector: finding.subject)
        }
    }

    /// Where the source map points, or else the same line of the only file of that name. Empty for a source's literal.
    func originals(of literal: ScanResult.DeadLiteral) -> [ScanResult.DeadLiteral] {
        let finding = literal.finding
        guard literal.origin != .source, let file = finding.file,
            let source = lines.line(in: file, line: finding.line ?? 1, column: finding.column ?? 1)
        else { return [] }
        let place = Place(fileName: Paths.name(of: source.file), line: source.number, selector: finding.subject)
        let found = originals[place, default: []]
        guard source.file == file else {
            return found.filter { Paths.absolute($0.finding.file ?? "") == Paths.absolute(source.file) }
        }
        return Set(found.map(\.finding.file)).count == 1 ? found : []
    }
}
