import Findings
import HNCSupport

extension Report {
    /// A longer line, as in a bundle, is not shown. A part of it could start within a string.
    private static let longestLine = 1000

    /// Gives each finding that names a line the text of that line, without secrets.
    package var withSourceLines: Report {
        var files: [String: [String]] = [:]
        return changingFindings { finding in
            guard let file = finding.file, let number = finding.line, finding.route == nil else { return }
            let lines = files[file] ?? Self.lines(of: file)
            files[file] = lines
            guard lines.indices.contains(number - 1) else { return }
            let line = lines[number - 1].trimmed
            guard line.count <= Self.longestLine else { return }
            let quotes = ([finding.message, finding.subject ?? ""] + finding.details.map(\.text)).joined(
                separator: "\n")
            finding.sourceLine = Secrets.masking(code: line, quotes: quotes, subject: finding.subject)
        }
    }

    private static func lines(of file: String) -> [String] {
        let text = String(decoding: (try? Files.read(file)) ?? [], as: UTF8.self)
        return text.split(omittingEmptySubsequences: false) { ["\n", "\r\n", "\r"].contains($0) }.map(String.init)
    }
}
