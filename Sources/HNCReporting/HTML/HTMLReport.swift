import Findings
import HNCSupport

/// One page that loads nothing and runs nothing.
enum HTMLReport {
    static func render(_ report: Report) -> String {
        var sections: [String] = []
        if !report.events.isEmpty {
            sections.append("<h2>Changes over time</h2>" + AxisDrawing.svg(report.events, ticks: report.ticks))
        }
        let findings = report.findingsToRead
        sections += (report.events.isEmpty ? FindingGroup.all(of: findings) : FindingGroup.each(of: findings)).map(
            \.html)
        if !report.steps.isEmpty {
            let steps = report.steps.map(\.xmlEscaped).joined(separator: "\n")
            sections.append("<h2>\(Report.stepsHeading)</h2><pre class=\"source\">\(steps)</pre>")
        }
        if !report.pictures.isEmpty {
            sections.append(
                "<h2>With the script at work</h2><div class=\"pair\">\(report.pictures.map(figure).joined())</div>")
        }
        if !report.measurements.isEmpty {
            sections.append("<h2>Budgets</h2>" + report.measurements.map(bar).joined(separator: "\n"))
        }
        if let table = report.table { sections.append(self.table(table)) }
        if let graph = report.graph {
            sections.append("<h2>Modules</h2>\(GraphDrawing(graph).html)")
        }
        if let table = report.comparisonTable {
            sections.append("<details><summary>What was compared</summary>\(self.table(table))</details>")
        }
        let checks = Table(
            columns: ["check", "verdict"],
            cells: report.checks.map { [Table.Cell($0.name), $0.verdict.cell] })
        return """
            <!doctype html>
            <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, \
            initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <title>hncontract: \(report.verdict)</title><style>\(style)</style></head><body>
            <h1>hncontract: <span class="\(report.verdict)">\(report.verdict)</span></h1>
            <p><b>\(report.tally.xmlEscaped).</b> \(report.summary.xmlEscaped)</p>
            \(sections.joined(separator: "\n"))
            <details><summary>All checks</summary>\(table(checks))</details>
            </body></html>

            """
    }

    private static func figure(_ picture: Picture) -> String {
        let caption = picture.caption.xmlEscaped
        return "<figure><figcaption>\(caption)</figcaption>"
            + "<img alt=\"\(caption)\" src=\"data:image/jpeg;base64,\(picture.jpeg.xmlEscaped)\"></figure>"
    }

    private static func bar(_ gauge: Gauge) -> String {
        let budget = gauge.limit.map { " of \(gauge.isMinimum ? "at least" : "at most") \(gauge.amount($0))" } ?? ""
        let spread = gauge.spread.map { ", spread \(Int($0 * 100))%" } ?? ""
        let previous = gauge.previous.map { ", was \(gauge.amount($0))" } ?? ""
        let fill =
            "<i class=\"\(gauge.headroom ?? 0 < 0 ? "failed" : "passed")\" style=\"width:"
            + "\(Int(gauge.usage * 100))%\"></i>"
        return "<div class=\"gauge\"><span>\(gauge.label.xmlEscaped)</span>"
            + "<small>\((gauge.amount(gauge.value) + budget + spread + previous).xmlEscaped)</small>"
            + "\(gauge.limit == nil ? "" : "<div>\(fill)</div>")</div>"
    }

    private static func table(_ table: Table) -> String {
        let rows = table.cells.map { "<tr>\($0.map(cell).joined())</tr>" }
        let head = table.columns.map { "<th>\($0.xmlEscaped)</th>" }.joined()
        return "<div class=\"wide\"><table><tr>\(head)</tr>\(rows.joined(separator: "\n"))</table></div>"
    }

    private static func cell(_ cell: Table.Cell) -> String {
        let start =
            switch cell.tone {
            case .neutral: "<td>"
            case .doubtful: "<td class=\"inconclusive\">"
            case .bad: "<td class=\"failed\">"
            }
        return "\(start)\(cell.text.xmlEscaped)</td>"
    }
}
