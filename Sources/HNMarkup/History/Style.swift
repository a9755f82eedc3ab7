import HNModel

/// The choices that a `PageWriter` makes. The defaults are those of September 2018, and each `MarkupChange` alters some.
struct Style: Sendable {

    /// The rows between the header and the content.
    enum Gap {
        case plain, pagespace, bigbox
    }

    /// What stands between a comment's age and the end of its head.
    enum CommentHead {
        case parent, navs, navsBeforeToggle, navsWithToggle
    }

    enum StoryText {
        case bare, markedCell, markedBlock
    }

    struct Replacement {
        let old: String
        let new: String
    }

    var timestamp: Timestamp?
    var gap = Gap.plain
    var commentHead = CommentHead.parent
    var storyText = StoryText.bare
    /// HN's templates once had line breaks, and single quotes around some attributes.
    var isIndented = true
    var quote = "'"
    var moreQuote = "\""
    var hasIndentAttribute = false
    /// Scripts once hung on `onclick`, and now on the class `clicky`.
    var hasClicky = false
    var hasTitleLine = false
    var hasSpacerForJobs = false
    var hasAgeInProfile = false
    var hasUpperCaseFades = false
    var hasSubmissionClass = false
    var hasBareNextPage = false
    var hasWebLink = true
    var hasKarmaSpan = false
    var hidesReferrer = false
    /// An item without a text has an empty row for one, and none has a gap above it.
    var hasRowForText = false
    var threadsMoreRelation = "nofollow"
    var commentTag = "span"
    /// Made in the finished page, in order. They suit any change that a piece of text can tell.
    private(set) var replacements: [Replacement] = []

    /// `old` needs a quote or an angle bracket, which content never has unescaped.
    mutating func replace(_ old: String, with new: String) { replacements.append(Replacement(old: old, new: new)) }

    func finished(_ html: String) -> String {
        let bytes = replacements.reduce(Array(html.utf8)) { bytes, replacement in replacement.applied(to: bytes) }
        return String(decoding: bytes, as: UTF8.self)
    }
}

extension Style.Replacement {
    /// On bytes, since `String.replacing` is a hundred times slower.
    fileprivate func applied(to bytes: [UInt8]) -> [UInt8] {
        let wanted = Array(old.utf8)
        var result: [UInt8] = []
        var copied = 0
        while let position = bytes.offset(of: wanted, from: copied) {
            result += bytes[copied..<position]
            result += new.utf8
            copied = position + wanted.count
        }
        return copied == 0 ? bytes : result + bytes[copied...]
    }
}
