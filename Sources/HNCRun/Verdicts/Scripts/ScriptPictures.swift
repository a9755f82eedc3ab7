import Findings
import HNMarkup
import HNModel

/// The screenshots of a report.
enum ScriptPictures {
    private static let pageLimit = 2

    /// Before each break and today, or else one page today.
    static func of(_ breaks: [ScriptBreak], orElse page: ScriptPage, today: Scene, by loader: PageLoader) throws
        -> [Picture]
    {
        guard !breaks.isEmpty else { return [Picture("\(page) now", jpeg: try loader.screenshot(of: page, in: today))] }
        // The pages on which the loss shows come first.
        let ranked = breaks.sorted { $0.effect.symptoms.count > $1.effect.symptoms.count }
        var kinds: Set<Page.Kind?> = []
        let shown = ranked.filter { kinds.insert($0.page.kind).inserted }.prefix(pageLimit)
        return try merging(
            shown.flatMap { found in
                let then = found.change.map { "until \(MarkupChange.history[$0].day)" } ?? "in the known markup"
                return [
                    Picture(
                        "\(found.page) \(then)", jpeg: try loader.screenshot(of: found.page, in: found.sceneBefore)),
                    Picture("\(found.page) now", jpeg: try loader.screenshot(of: found.page, in: today)),
                ]
            })
    }

    /// Those that are the same become one, with all their captions.
    static func merging(_ pictures: [Picture]) -> [Picture] {
        var seen: Set<String> = []
        return pictures.map(\.jpeg).filter { seen.insert($0).inserted }.map { jpeg in
            Picture(pictures.filter { $0.jpeg == jpeg }.map(\.caption).joined(separator: ", and "), jpeg: jpeg)
        }
    }
}
