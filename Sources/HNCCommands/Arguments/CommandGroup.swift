/// The commands for one task, as help lists them.
struct CommandGroup {
    let task: String
    var commands: [Command]

    static let all = [
        CommandGroup(task: "Get alerts in CI", commands: [.initialize, .infer, .ci, .monitor, .comment]),
        CommandGroup(task: "Find and mend what is broken", commands: [.scan, .runProgram, .check, .rehearse]),
        CommandGroup(
            task: "Keep fixtures and snapshots",
            commands: [.snapshotsUpdate, .snapshotsReview, .snapshotsPrune, .record, .accept, .serve]),
        CommandGroup(
            task: "Check Swift boundaries and budgets",
            commands: [
                .boundariesInit, .boundariesCheck, .boundariesWhy, .boundariesGraph, .boundariesModules,
                .boundariesImports, .boundariesBaseline, .boundariesPreset, .budgets,
            ]),
        CommandGroup(task: "Look at pages", commands: [.parse, .select, .crosscheck, .timeline, .history]),
        CommandGroup(task: "Set up your shell", commands: [.completions]),
    ]

    /// Only these commands, under their tasks.
    static func all(holding chosen: [Command]) -> [CommandGroup] {
        let names = Set(chosen.map(\.name))
        return all.map { CommandGroup(task: $0.task, commands: $0.commands.filter { names.contains($0.name) }) }
            .filter { !$0.commands.isEmpty }
    }
}
