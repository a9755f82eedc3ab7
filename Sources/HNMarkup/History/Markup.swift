/// HN's markup at one moment: the changes of the history that are in force.
package struct Markup: Sendable, Hashable {
    package static let firstDay = "2018-09-01"
    /// The newest that is known.
    package static let current = Markup(changeCount: MarkupChange.history.count)

    /// Positions in `MarkupChange.history`.
    private var changes: Set<Int>

    private init(changeCount: Int) { changes = Set(0..<changeCount) }

    /// Nil before `firstDay`. A day is written as `2022-01-31`.
    package init?(day: String) {
        guard day >= Self.firstDay else { return nil }
        self.init(changeCount: MarkupChange.history.count { $0.day <= day })
    }

    /// Each markup up to this one, oldest first. From one to the next, one change comes into force.
    package var versions: [Markup] { (0...changes.count).map(Markup.init(changeCount:)) }

    /// The current markup, and the last before each major change, newest first. Any scraper has worked in one of them.
    package static var eras: [Markup] {
        let major = MarkupChange.history.indices.filter { MarkupChange.history[$0].isMajor }
        return [current] + major.reversed().map(Markup.init(changeCount:))
    }

    /// How many changes it has, which orders the markups of the history.
    package var changeCount: Int { changes.count }

    /// The earlier markups in which `run` tries such a scraper, newest first.
    package func probes(for probe: MarkupChange.Probe) -> [Markup] {
        let history = MarkupChange.history
        let counts = history.filter { $0.probes.contains(probe) }.map { change in history.count { $0.day < change.day }
        }
        return counts.filter { $0 < changeCount }.reversed().map(Markup.init(changeCount:))
    }

    /// The change that made this markup.
    package var lastChange: MarkupChange? { changes.max().map { MarkupChange.history[$0] } }

    package func has(changeAt position: Int) -> Bool { changes.contains(position) }

    /// True if it has the very markup that a change replaced, and not an older or a newer form of that part.
    package func hasWhatIsReplaced(byChangeAt position: Int) -> Bool {
        let forerunners = (0..<position).filter { Self.alterSamePart($0, position) }
        return !changes.contains(position) && changes.isSuperset(of: forerunners)
    }

    /// This markup with one change made, or undone if it is in force.
    package func toggling(changeAt position: Int) -> Markup {
        var toggled = self
        toggled.changes.formSymmetricDifference([position])
        return toggled
    }

    /// This markup as it would be had HN not made a change, nor the later ones that replaced it.
    package func sparing(changeAt position: Int) -> Markup {
        var spared = self
        spared.changes = changes.filter { other in
            other < position || (other > position && !Self.alterSamePart(other, position))
        }
        return spared
    }

    private static func alterSamePart(_ first: Int, _ second: Int) -> Bool {
        let subject = MarkupChange.history[first].subject
        return subject != nil && MarkupChange.history[second].subject == subject
    }

    /// How it writes the age's `title` for a time. Nil if it has none.
    package func timestamp(_ time: Int) -> String? { style.timestamp?.text(for: time) }

    var style: Style {
        var style = Style()
        for position in changes.sorted() { MarkupChange.history[position].apply(&style) }
        return style
    }
}
