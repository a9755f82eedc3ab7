import Findings
import HNCSupport

/// One page that loads nothing and runs nothing.
enum HTMLReport {
    static func render(_ report: Report) -> String {
        var sections: [String] = []
        if !report.events.isEmpty {
            sections.append("<h2>Changes over time</h2>" + AxisDrawing.svg(report.events, ticks: report.ticks))
        }
        let findings = report.events.isEmpty ? report.findingsBySeverity : report.findings
        if !findings.isEmpty { sections.append("<h2>Findings</h2>" + findings.map(card).joined(separator: "\n")) }
        if !report.pictures.isEmpty {
            sections.append(
                "<h2>With the script at work</h2><div class=\"pictures\">\(report.pictures.map(figure).joined())</div>")
        }
        if !report.measurements.isEmpty {
            sections.append("<h2>Budgets</h2>" + report.measurements.map(bar).joined(separator: "\n"))
        }
        if let table = report.table { sections.append(self.table(table)) }
        if let table = report.comparisonTable { sections.append("<h2>What was compared</h2>" + self.table(table)) }
        if let graph = report.graph {
            sections.append("<h2>Modules</h2>\(GraphDrawing(graph).html)")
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
            <p>\(report.summary.xmlEscaped) \(report.tally).</p>
            \(sections.joined(separator: "\n"))
            <details><summary>All checks</summary>\(table(checks))</details>
            </body></html>

            """
    }

    private static func card(_ finding: Finding) -> String {
        let details =
            finding.details + (finding.alsoIn.isEmpty ? [] : [.init("also in", listed(finding.alsoIn, first: 20))])
        let rows = details.map { "<dt>\($0.label.xmlEscaped)</dt><dd><code>\($0.text.xmlEscaped)</code></dd>" }
        let origin = [finding.place, finding.ruleList].compactMap(\.self).joined(separator: " · ")
        return """
            <article class="\(finding.severity)"><small><b>\(finding.severity)</b> · \(origin.xmlEscaped)</small>\
            <p>\(finding.message.xmlEscaped)</p>\(rows.isEmpty ? "" : "<dl>\(rows.joined())</dl>")\
            \(finding.diff.map(sideBySide) ?? "")</article>
            """
    }

    private static func figure(_ picture: Picture) -> String {
        let caption = picture.caption.xmlEscaped
        return "<figure><figcaption>\(caption)</figcaption>"
            + "<img alt=\"\(caption)\" src=\"data:image/jpeg;base64,\(picture.jpeg.xmlEscaped)\"></figure>"
    }

    private static func sideBySide(_ diff: String) -> String {
        var rows = ["<tr><th>stored</th><th>now</th></tr>"]
        var removed: [String] = []
        var added: [String] = []
        func flush() {
            func cell(_ lines: [String], _ index: Int, _ kind: String) -> String {
                index < lines.count ? "<td class=\"\(kind)\">\(lines[index])</td>" : "<td></td>"
            }
            rows += (0..<max(removed.count, added.count)).map {
                "<tr>\(cell(removed, $0, "old"))\(cell(added, $0, "new"))</tr>"
            }
            removed = []
            added = []
        }
        for line in diff.lines.dropFirst(2) {
            let text = String(line.unicodeScalars.dropFirst()).xmlEscaped
            switch line.unicodeScalars.first {
            case "-": removed.append(text)
            case "+": added.append(text)
            case let mark:
                flush()
                rows.append(
                    mark == " "
                        ? "<tr><td>\(text)</td><td>\(text)</td></tr>"
                        : "<tr><th colspan=\"2\">\(line.xmlEscaped)</th></tr>")
            }
        }
        flush()
        return "<table class=\"diff\">\(rows.joined())</table>"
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

    private static let style = """
        :root{color-scheme:light dark;--page:#fff;--ink:#1d2127;--dim:#59636e;--line:#d5d9de;--card:#f6f7f9;
        --red:#b4232c;--amber:#8a5a00;--green:#17753a;--blue:#1a5fb4;--old:#ffe3e3;--new:#dcf7e3}
        @media(prefers-color-scheme:dark){:root{--page:#14171c;--ink:#e3e6ea;--dim:#9aa4b0;--line:#39414b;--card:#1d2229;
        --red:#ff8389;--amber:#e8b54a;--green:#5fd384;--blue:#7db4ff;--old:#4a2226;--new:#1b3d27}}
        body{background:var(--page);color:var(--ink);font:16px/1.45 system-ui,sans-serif;max-width:62rem;margin:auto;
        padding:1rem;overflow-wrap:anywhere}h1{font-size:1.6rem}h2{font-size:1.15rem;margin-top:1.6rem}
        small,dt,th{color:var(--dim)}code,.diff{font:13px/1.4 ui-monospace,monospace}details{margin-top:1.5rem}
        .failed{color:var(--red)}.passed{color:var(--green)}.inconclusive{color:var(--amber)}
        .error{--mark:var(--red)}.warning{--mark:var(--amber)}.note{--mark:var(--blue)}
        article{background:var(--card);border-left:4px solid var(--mark);border-radius:4px;padding:.6rem \
        .8rem;margin:.7rem 0}
        article b{color:var(--mark)}article p{margin:.2rem 0}
        dl{display:grid;grid-template-columns:max-content 1fr;gap:.1rem .8rem;align-items:baseline;margin:.4rem \
        0}dd{margin:0}
        table{border-collapse:collapse}td,th{text-align:left;vertical-align:top;padding:.15rem .6rem}
        .wide{overflow-x:auto;overflow-wrap:normal}.wide td{border-top:1px solid var(--line)}
        .diff{width:100%;table-layout:fixed}.diff td{white-space:pre-wrap;padding:0 .3rem}
        .old{background:var(--old)}.new{background:var(--new)}
        .gauge{display:flex;flex-wrap:wrap;justify-content:space-between;gap:0 1rem;margin:.6rem 0}
        .gauge div{width:100%;height:8px;background:var(--line);border-radius:4px}
        .gauge i{display:block;height:100%;background:currentColor;border-radius:4px}
        svg text{fill:var(--ink);font-size:12px}svg rect{fill:var(--card);stroke:var(--dim)}.import{--mark:var(--dim)}
        svg circle{fill:var(--mark)}svg line{stroke:var(--mark,var(--line));stroke-width:1.5}
        svg path{fill:none;stroke:var(--mark)}svg path.error,svg path:hover{stroke-width:2.5}
        svg marker path{fill:var(--mark);stroke:none}
        .pictures{display:grid;grid-template-columns:1fr 1fr;gap:1rem}figure{margin:0}
        figure img{width:100%;border:1px solid var(--line)}
        ol li::marker{color:var(--mark);font-weight:bold}
        """
}
