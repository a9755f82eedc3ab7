import Findings
import HNCSupport

extension Report {
    /// Of a longer line, as in a bundle, only the part around the column is shown.
    private static let shownLength = 240

    /// Gives each finding that names a line the text of that line, without secrets.
    package var withSourceLines: Report {
        var files: [String: [String]] = [:]
        return changingFindings { finding in
            guard let file = finding.file, let number = finding.line, finding.route == nil else { return }
            let lines = files[file] ?? Self.lines(of: file)
            files[file] = lines
            guard lines.indices.contains(number - 1) else { return }
            finding.sourceLine = Self.part(of: Secrets.masking(quote: lines[number - 1]), around: finding.column ?? 1)
        }
    }

    private static func lines(of file: String) -> [String] {
        let bytes = (try? Files.read(file)) ?? []
        return bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map {
            String(decoding: $0, as: UTF8.self)
        }
    }

    private static func part(of line: String, around column: Int) -> String {
        let skipped = line.count > shownLength ? max(0, column - shownLength / 2) : 0
        return (skipped > 0 ? "…" : "") + String(line.dropFirst(skipped)).trimmed.clipped(to: shownLength)
    }
}
