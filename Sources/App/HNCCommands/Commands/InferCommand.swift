import HNCCommandScrapers
import HNCFiles

extension Command {
    static let infer = Command(
        name: "infer", operands: "-- COMMAND…", operandCount: 1...Int.max,
        summary: "Run your scraper on sample pages, and print its entry for the config", options: [name]
    ) { call in
        Interrupt.watch()
        let folder = call.value(.config).map(Paths.folder(of:)) ?? "."
        let inference = try Inference(
            command: call.operands, named: call.value(name), in: folder, progress: call.log.progress)
        for remark in inference.remarks { Console.error(remark) }
        try Console.print(JSON.text(inference.entry))
        return 0
    }

    private static let name = Option(
        name: "name", value: "NAME", help: "What findings call it (default: its script's name)")
}
