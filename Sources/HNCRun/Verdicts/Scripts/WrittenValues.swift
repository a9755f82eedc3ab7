import HNCSupport

/// What one deed of a script, such as setting `title`, has left in one row.
struct WrittenValues {
    /// A shorter word may stand inside another by chance.
    private static let shortestJoinedWord = 4

    var marks: [Trace.Mark] = []

    /// In no order of the script's.
    var texts: [String] { marks.compactMap(\.value).filter { !$0.isEmpty }.sorted() }

    /// Without what says nothing of the script: how HN spells a time, and how long something took.
    var words: Set<String> {
        guard let first = marks.first, !first.isOfStyling else { return Set(texts) }
        return Set(texts.map(Self.withoutNoise).flatMap(PageWords.words(in:)))
    }

    /// True if some are HTML, whose tags and attributes are likely HN's.
    var holdsMarkup: Bool { texts.contains { $0.contains(literal: "</") } }

    /// Those that the later values lack. Where HN has dropped a space, two words have become one.
    func words(missingFrom later: WrittenValues) -> Set<String> {
        let missing = words.subtracting(later.words)
        guard !missing.isEmpty, marks.first?.isOfStyling != true else { return missing }
        let text = later.texts.joined(separator: " ").lowercased()
        return missing.filter {
            $0.contains(where: \.isNumber) || $0.count < Self.shortestJoinedWord || !text.contains(literal: $0)
        }
    }

    private static func withoutNoise(_ text: String) -> String {
        guard text.contains(anyOf: [":", "ms"]) else { return text }
        return text.replacing(/(\d\d:\d\d:\d\d)(?:\.0+)?Z?(?: \d{10})?/) { $0.1 }.replacing(/[\d.]+ ?ms\b/, with: "")
    }
}

extension Trace.Mark {
    static let classes = "sets class"

    /// Its kind, but one for all classes.
    var deed: String { kind.hasPrefix("adds .") ? Self.classes : kind }

    /// True for a class or a declaration, which means something only as a whole.
    fileprivate var isOfStyling: Bool { deed == Self.classes || deed == "sets style" }
}

extension [Trace.Mark] {
    /// By deed, and then by row.
    var written: [String: [String: WrittenValues]] {
        reduce(into: [:]) { $0[$1.deed, default: [:]][$1.row, default: WrittenValues()].marks.append($1) }
    }
}
