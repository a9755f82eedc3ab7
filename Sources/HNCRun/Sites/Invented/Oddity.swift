/// Ordinary content that plain rows lack, and that has broken scrapers. Those that broke most come first.
package enum Oddity: CaseIterable, Sendable {
    case job, discuss, onePoint, selfPost, oneComment, deletedComment, flaggedComment
    case unusualStories, unusualComments, collapsedComment, deadRow, poll, blackBar, misleadingTitle

    /// Completes "it fails on …".
    package var phrase: String {
        switch self {
        case .job: "a job, which has no score, author or comments link"
        case .discuss: "\"discuss\", which stands for no comments"
        case .onePoint: "\"1 point\""
        case .selfPost: "a story without a link of its own, such as an Ask HN"
        case .oneComment: "\"1 comment\""
        case .deletedComment: "a deleted comment, which has no author or text"
        case .flaggedComment: "a flagged comment, which has no text"
        case .unusualStories: "stories with other scripts, entities, long scores, green names or ages in days"
        case .unusualComments: "deep replies, and comments with code, links or italics"
        case .collapsedComment: "a collapsed comment"
        case .deadRow: "a dead story or comment"
        case .poll: "a poll, whose options are no comments"
        case .blackBar: "the black memorial bar, which adds a row above the header"
        case .misleadingTitle: "a title that has HN's own words, such as \"3 points\""
        }
    }

    /// True if a program may run for months without meeting it.
    var isRare: Bool { [.deadRow, .poll, .blackBar, .misleadingTitle].contains(self) }

    var isOfThreads: Bool { storyPositions.isEmpty && self != .blackBar }

    /// Its places on each page of a list. Most are early, for programs that take only the first rows. The plain rows
    /// between and after them show whether the program went on.
    var storyPositions: [Int] {
        switch self {
        case .job: [1]
        case .discuss: [3]
        case .onePoint: [5]
        case .selfPost: [7]
        case .oneComment: [8]
        case .unusualStories: [6] + Array(9...14)
        case .misleadingTitle: [15]
        case .deadRow: [17]
        case .deletedComment, .flaggedComment, .unusualComments, .collapsedComment, .poll, .blackBar: []
        }
    }

    /// The place in each thread of the comment that it changes.
    var commentPosition: Int? {
        switch self {
        case .deletedComment: 1
        case .flaggedComment: 3
        case .collapsedComment: 4
        case .deadRow: 6
        case .job, .discuss, .onePoint, .selfPost, .oneComment, .unusualStories, .unusualComments, .poll, .blackBar,
            .misleadingTitle:
            nil
        }
    }
}
