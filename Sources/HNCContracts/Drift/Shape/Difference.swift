import HNParser

/// One way in which a row's outline departs from all that a profile knows.
struct Difference: Sendable {
    enum Kind: Sendable {
        /// A row whose own element has classes that no row had.
        case newRow(Outline)
        case added(Outline)
        case removed(Outline)
        /// It stood elsewhere in the row.
        case moved(Outline)
        case wrapped(Outline, in: Outline)
        case unwrapped(Outline, from: Outline)
        /// Another tag, another route or other words.
        case replaced(Outline, by: Outline)
        case reordered(Outline, before: Outline)
    }

    let kind: Kind
    /// The element among whose children it shows, as the profile had it and as it is.
    let before: Outline
    let now: Outline
    /// True if the profile knows several labels for this place, so that one more on a few rows is no surprise.
    var isAmongVariants = false

    /// The same in every scope. A new label's words are no part of it, since "3h" and "5m" are one change.
    var cause: String {
        switch kind {
        case .newRow(let row): "row \(row.name)"
        case .added(let part): part.isLabel ? "added words" : "added \(part.fullPhrase) \(before.key)"
        case .removed(let part): "removed \(part.key) \(before.key)"
        case .moved(let part): "moved \(part.key) \(before.key)"
        case .wrapped(let part, let wrapper): "wrapped \(part.key) \(wrapper.key)"
        case .unwrapped(let part, let wrapper): "unwrapped \(part.key) \(wrapper.key)"
        case .replaced(let old, let new): "replaced \(old.key) \(old.isLabel ? before.key : new.key)"
        case .reordered(let part, let other): "reordered \(part.key) \(other.key)"
        }
    }

    /// The element that is no longer as it was.
    var lostElement: Outline? {
        switch kind {
        case .removed(let old), .unwrapped(_, let old), .replaced(let old, _): old
        case .newRow, .added, .moved, .wrapped, .reordered: nil
        }
    }

    var sentence: String {
        switch kind {
        case .newRow(let row): "\(row.name) is a new sort of row"
        case .added(let part) where isAmongRows: "\(part.fullPhrase) is a new sort of row or control"
        case .added(let part): "\(part.fullPhrase) is new in \(before.phrase)"
        case .removed(let part): "\(part.phrase) is gone from \(before.phrase)"
        case .moved(let part): "\(part.phrase) has moved into \(now.phrase)"
        case .wrapped(let part, let wrapper): "\(part.phrase) is now wrapped in \(wrapper.phrase)"
        case .unwrapped(let part, let wrapper): "\(part.phrase) is no longer wrapped in \(wrapper.phrase)"
        case .replaced(let old, let new) where old.isLink && new.isLink: "\(old.phrase) now leads to \(new.route ?? "")"
        case .replaced(let old, let new) where old.isLabel: "the label \(old.phrase) became \(new.phrase)"
        case .replaced(let old, let new): "\(old.phrase) became \(new.phrase)"
        case .reordered(let part, let other): "\(part.phrase) now stands before \(other.phrase)"
        }
    }

    /// True if it is about what holds rows, and not about one of them.
    var isAmongRows: Bool { now.subtree.dropFirst().contains { $0.name == Outline.rowTag } }
}
