/// Ordinary content that plain rows lack, and that has broken scrapers.
package enum Oddity: CaseIterable, Sendable {
    case job, discuss, onePoint, selfPost, oneComment, deletedComment, flaggedComment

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
        }
    }

    var isOfComments: Bool { self == .deletedComment || self == .flaggedComment }

    /// Its place on each page of a list, or in each thread. All are early, for programs that take only the first rows,
    /// and each is followed by a plain row that shows whether the program went on.
    var position: Int {
        switch self {
        case .job, .deletedComment: 1
        case .discuss, .flaggedComment: 3
        case .onePoint: 5
        case .selfPost: 7
        case .oneComment: 8
        }
    }
}
