import HNModel

/// A snapshot's first line: `# hncontract snapshot 1`, or `1.2` for the second revision of that version.
struct SnapshotHeading: CustomStringConvertible {
    static let currentVersion = 1
    private static let prefix = "# hncontract snapshot "

    var version = currentVersion
    let revision: Revision

    init(revision: Revision) { self.revision = revision }

    /// Nil for a text that is no snapshot.
    init?(of text: String) {
        let line = text.drop(while: \.isWhitespace).prefix { character in !character.isNewline }
        guard line.hasPrefix(Self.prefix) else { return nil }
        let numbers = line.dropFirst(Self.prefix.count).split { character in !character.isNumber }
            .compactMap { digits in Int(digits) }
        guard let first = numbers.first else { return nil }
        version = first
        revision = numbers.dropFirst().first.map(Revision.init) ?? .first
    }

    var description: String {
        "\(Self.prefix)\(version)" + (revision == .first ? "" : ".\(revision.number)")
    }
}
