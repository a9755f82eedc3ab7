/// How much a release knows about a page.
///
/// A format's version rises when old readers would misread it. The revision rises when a golden, a snapshot or a profile
/// only gains something, so that a stored file can be compared on what its own release had.
package struct Revision: Comparable, Hashable, Sendable {
    package static let first = Revision(1)
    package static let second = Revision(2)
    package static let current = second

    package let number: Int

    package init(_ number: Int) { self.number = number }

    package static func < (left: Self, right: Self) -> Bool { left.number < right.number }
}
