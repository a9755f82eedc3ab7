/// A snapshot's first line. In `1.2`, the 1 is the format's version, and the 2 its revision.
enum SnapshotHeading {
    static let currentVersion = 1
    static let current = "\(prefix)\(currentVersion).2"
    private static let prefix = "# hncontract snapshot "

    /// Nil for a text that is no snapshot.
    static func version(of text: String) -> Int? {
        let start = text.drop(while: \.isWhitespace)
        guard start.hasPrefix(prefix) else { return nil }
        return Int(start.dropFirst(prefix.count).prefix(while: \.isNumber))
    }
}
