import Checks

extension Command {
    static let rehearse = Command(
        name: "rehearse", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Try your scrapers against changes that HN could make",
        options: [all, singly] + Option.reporting
    ) { call in
        let checker = call.checker(try call.config())
        var report = try checker.rehearsal(
            onPagesAt: call.operands, triesSingly: call.has(singly), showing: StatusLine.show)
        if call.has(all) { report.table?.quietRows = [] }
        return try call.outputs.finish(report)
    }

    private static let all = Option(name: "all", help: "List every change, and not only those that go wrong in silence")
    private static let singly = Option(
        name: "singly", help: "Start a command for each change, and not for groups of them")
}
