import HNMarkup

/// The site that one start of a program meets.
struct Scene: Hashable, Sendable {
    var markup: Markup
    var oddities: Set<Oddity> = []
    /// If true, real pages are served as they are, and invented ones have their markup. If false, all content is
    /// written in `markup`.
    var servesRealPages = false
    /// If true, every page is HN's answer to too many requests.
    var isThrottled = false
    /// Tells further starts on the same pages from the first.
    var repeatCount = 0

    var again: Scene {
        var scene = self
        scene.repeatCount += 1
        return scene
    }

    /// With all content written in `markup`.
    var written: Scene { Scene(markup: markup, oddities: oddities) }

    /// True for a first start on the other's content, written in any markup.
    func isWritten(withContentOf other: Scene) -> Bool { self == written && oddities == other.oddities }
}
