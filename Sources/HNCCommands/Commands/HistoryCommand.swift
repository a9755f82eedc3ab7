import Findings
import HNCReporting
import HNCSupport
import HNMarkup

extension Command {
    static let history = Command(
        name: "history", summary: "List HN's changes to its markup since September 2018",
        options: [.format(["text", "json"]), .output]
    ) { call in
        try call.outputs.write(.history) { format, isPrinted in
            if format == "json" {
                return try JSON.text(["version": JSON(1), "changes": .array(MarkupChange.history.map(\.json))] as JSON)
            }
            let rows = MarkupChange.history.map { change in
                [change.day, change.summary + (change.window == nil ? "" : " (an estimate: \(change.date))")]
            }
            let wrapping = isPrinted ? Console.wrapping() : Wrapping(width: nil)
            return Table(columns: ["day", "change"], rows: rows).textLines(wrapping).joined(separator: "\n") + "\n"
        }
        return 0
    }
}

extension MarkupChange {
    fileprivate var json: JSON {
        [
            "date": .string(day), "estimated": .bool(window != nil), "description": .string(summary),
            "after": window.map { .string($0.after) } ?? .null,
            "by": window.map { .string($0.by) } ?? .null,
        ]
    }
}
