import HNCBytes
import HNCContracts
import HNCSupport

/// The lines that `init` adds to `.gitignore` and `.gitattributes` at the root of the user's repository.
struct GitFiles {
    private static let workingFolder = ".hncontract"

    let root: String
    let store: FixtureStore

    func write() throws {
        try ignoreWorkingFolder()
        try markGeneratedFiles()
    }

    /// Kept pages and the monitor's state belong in no commit.
    private func ignoreWorkingFolder() throws {
        try append(["\(Self.workingFolder)/"], to: ".gitignore") { line in line.filter { $0 != "/" } }
    }

    /// A pull request then folds them. The output of the user's own code is left to be reviewed.
    private func markGeneratedFiles() throws {
        let patterns =
            Self.patterns(["**/*.html", "**/*.meta.json", "**/*.golden.json"], in: place(of: store.fixturesFolder))
            + Self.patterns(["**/*.txt", "profile.json"], in: place(of: store.snapshotsFolder))
        // A line of the user's for the same pattern may say the opposite.
        try append(patterns.map { "\($0) linguist-generated=true" }, to: ".gitattributes") { line in
            String(line.prefix { !$0.isWhitespace })
        }
    }

    private func place(of folder: String) -> String { Paths.relative(folder, to: root) }

    /// None for the root itself, which holds the user's own files too, or for a folder outside it.
    private static func patterns(_ names: [String], in folder: String) -> [String] {
        guard !folder.isEmpty, !Paths.isInside(folder, "..") else { return [] }
        let escaped = folder.map { $0.isWhitespace ? "[[:space:]]" : ("*?[\\".contains($0) ? "\\\($0)" : String($0)) }
        return names.map { "/\(escaped.joined())/\($0)" }
    }

    /// Adds those lines whose `subject` the file lacks.
    private func append(_ lines: [String], to name: String, subject: (String) -> String) throws {
        let path = Paths.join(root, name)
        let old = Files.exists(path) ? try Files.read(path) : []
        let known = Set(
            String(decoding: old.dropFirst(old.byteOrderMarkLength), as: UTF8.self).lines.map { subject($0.trimmed) })
        let new = lines.filter { !known.contains(subject($0)) }
        guard !new.isEmpty else { return }
        // Git follows no link here, and reads no UTF-16.
        guard !Files.isLink(path), !old.contains(0) else {
            return Console.error(
                "warning: git cannot read \(path), so it is left as it is, without: \(new.joined(separator: ", "))")
        }
        let lineBreak = old.contains(.carriageReturn) ? "\r\n" : "\n"
        let start = old.isEmpty || old.last == .newline ? "" : lineBreak
        try Files.write(old + (start + new.map { $0 + lineBreak }.joined()).utf8, to: path)
    }
}
