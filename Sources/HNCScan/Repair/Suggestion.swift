import HNCBytes

/// A repair that `scan --fix` does not write, as comments in a patch. `git apply` and `patch` pass over those.
struct Suggestion {
    static let heading = Array("# Suggestions, which neither --fix nor this patch writes:\n".utf8)
    /// So many bytes of the line are shown to either side.
    private static let reach = 200

    let edit: Edit
    let file: SourceFile
    let doubt: String

    /// In the file's own encoding.
    var comments: [UInt8] {
        let bytes = file.bytes
        let start = bytes.start(before: edit.extent.lowerBound, limit: Self.reach) { !$0.endsLine }
        let tail = bytes[min(edit.extent.upperBound, bytes.count)...].prefix(Self.reach).prefix { !$0.endsLine }
        let shown = start..<tail.endIndex
        let title = "\(file.path):\(file.line(at: edit.extent.lowerBound)): \(doubt)"
        return Array("#\n".utf8) + Self.comment(title.utf8, after: "# ") + Self.comment(bytes[shown], after: "# -")
            + Self.comment([edit].applied(to: bytes, in: shown), after: "# +")
    }

    private static func comment(_ text: some Collection<UInt8>, after mark: String) -> [UInt8] {
        text.split(whereSeparator: \.endsLine).flatMap { Array(mark.utf8) + $0 + [.newline] }
    }
}
