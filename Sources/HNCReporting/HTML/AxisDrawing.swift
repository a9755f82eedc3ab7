import Findings

/// The time axis of the HTML report, as inline SVG.
enum AxisDrawing {
    private static let plainTicks = [Tick("first page", position: 0), Tick("last page", position: 1)]
    /// Marks take turns at this many heights, so that close ones can be read.
    private static let markLevels = 3

    /// A numbered mark for each page with a change, on a line from the first page to the last, and a legend.
    static func svg(_ events: [DatedEvent], ticks: [Tick]) -> String {
        let byPosition = Dictionary(grouping: events, by: \.position)
        let pages = byPosition.keys.sorted().compactMap { byPosition[$0] }
        let labels = (ticks.isEmpty ? plainTicks : ticks).map(label)
        return """
            <svg width="100%" height="92" role="img" aria-label="Changes on a time axis"><line x1="3%" x2="97%" \
            y1="64" y2="64"/>\(pages.enumerated().map(mark).joined())\(labels.joined())</svg>\
            <ol>\(pages.map(legend).joined())</ol>
            """
    }

    private static func mark(number index: Int, for events: [DatedEvent]) -> String {
        let x = percentage(events[0].position)
        let y = 14 + index % markLevels * 16
        return """
            <g class="\(worst(of: events))"><line x1="\(x)" x2="\(x)" y1="\(y + 3)" y2="64"/>\
            <circle cx="\(x)" cy="64" r="5"/><text x="\(x)" y="\(y)" text-anchor="middle">\(index + 1)</text></g>
            """
    }

    private static func label(for tick: Tick) -> String {
        let anchor = [0: "start", 1: "end"][tick.position] ?? "middle"
        return
            "<text x=\"\(percentage(tick.position))\" y=\"86\" text-anchor=\"\(anchor)\">\(tick.label.xmlEscaped)</text>"
    }

    private static func legend(for events: [DatedEvent]) -> String {
        let page = events[0]
        let date = page.date.flatMap { page.label.contains($0) ? nil : " (\($0))" } ?? ""
        let lines = events.map { "<br>" + $0.text.xmlEscaped }
        return "<li class=\"\(worst(of: events))\"><b>\(page.label.xmlEscaped)</b>\(date)\(lines.joined())</li>"
    }

    private static func worst(of events: [DatedEvent]) -> Finding.Severity {
        [.error, .warning].first(where: events.map(\.severity).contains) ?? .note
    }

    private static func percentage(_ position: Double) -> String { "\((3 + position * 94).plain)%" }
}
