/// What git leaves in a file that it could not merge.
enum MergeConflict {
    private enum Part { case shared, ours, base, theirs }

    private static let markers: [(start: String, opens: Part)] = [
        ("<<<<<<<", .ours), ("|||||||", .base), ("=======", .theirs), (">>>>>>>", .shared),
    ]

    /// The text as each branch has it. Without a conflict, only the text itself.
    static func sides(of text: String) -> [String] {
        let lines = text.lines
        guard lines.contains(where: { $0.hasPrefix("<<<<<<<") }) else { return [text] }
        var part = Part.shared
        var ours = ""
        var theirs = ""
        for line in lines {
            if let marker = markers.first(where: { line.hasPrefix($0.start) }) {
                part = marker.opens
                continue
            }
            if part == .shared || part == .ours { ours += line + "\n" }
            if part == .shared || part == .theirs { theirs += line + "\n" }
        }
        return [ours, theirs]
    }
}
