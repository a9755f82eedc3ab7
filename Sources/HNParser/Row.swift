import HTMLDocument

/// The elements from which one story, comment, poll option or profile was read.
package struct Row: Sendable {
    package enum Kind: Sendable {
        case story, treeComment, flatComment, storyHeader, commentHeader, pollOption, profile
    }

    package var kind: Kind
    /// The position in the page's `stories`, `comments` or `pollOptions`.
    package var index = 0
    package let element: Node
    /// The row's nodes end here. A story's include its subtext row.
    package var end: Node

    package var titleLink: Node?
    package var siteLink: Node?
    package var score: Node?
    package var author: Node?
    /// The element that carries the timestamp.
    package var age: Node?
    package var ageLink: Node?
    package var commentsLink: Node?
    package var voteLink: Node?
    package var indent: Node?
    /// What holds a comment's text and its reply link.
    package var body: Node?
    package var text: Node?

    package var nodes: Range<Node> { element..<end }
}
