extension Report {
    /// The labels of the details that hold nothing but a piece of a page, of source code or of a program's output.
    private static let quotingLabels = ["before", "now", "code", "output"]

    /// The same report, with each text passed through one of two functions. Rules, files and suggested selectors stay
    /// as they are, since programs act on them.
    package func masking(quotes: (String) -> String, messages: (String) -> String) -> Report {
        var report = changingFindings { finding in
            finding.message = messages(finding.message)
            finding.reason = finding.reason.map(messages)
            finding.diff = finding.diff.map(quotes)
            finding.details = finding.details.map { detail in
                let isQuote = Self.quotingLabels.contains(detail.label)
                return Finding.Detail(detail.label, isQuote ? quotes(detail.text) : messages(detail.text))
            }
        }
        report.summary = messages(summary)
        report.steps = steps.map(messages)
        report.advice = advice.map(messages)
        for position in events.indices { report.events[position].text = messages(events[position].text) }
        report.table?.cells = table?.cells.map { row in row.map { Table.Cell(messages($0.text), tone: $0.tone) } } ?? []
        return report
    }
}
