import Checks
import HNCRun
import HNCSupport

extension Command {
    static let infer = Command(
        name: "infer", operands: "-- COMMAND…", operandCount: 1...Int.max, takesProgram: true,
        summary: "Work out your scraper's entry for the config",
        explanation: "It runs your scraper on sample pages.",
        options: [name, write, unenclosed]
    ) { call in
        let folder = Paths.folder(of: call.configPath)
        let command = call.has(.config) ? call.operands : words(call.operands, seenFrom: folder)
        if call.has(write) { try refuseSecrets(in: command, folder: folder) }
        let inference = try Inference(
            command: command, named: call.value(name), in: folder, isEnclosed: !call.has(unenclosed),
            progress: call.log.status)
        for remark in inference.remarks { Console.error(remark) }
        if call.has(write) {
            let path = call.configPath
            try FileLock.editing(path) { try add(inference.entry, toConfigAt: path) }
        } else {
            try Console.print(JSON.text(inference.entry))
        }
        return 0
    }

    /// A scraper starts in the config's folder, which may be above the one in which the user has named its files.
    private static func words(_ typed: [String], seenFrom folder: String) -> [String] {
        let here = Paths.relative(".", to: folder)
        return typed.map { word in
            // A word such as `run` may be a subcommand, whatever folders there are.
            let isPath = word.contains(anyOf: [".", "/"]) && !word.hasPrefix("/") && Files.exists(word)
            return isPath && !here.isEmpty ? Paths.resolve(word, in: here) : word
        }
    }

    /// The shell has put the value in place of `$TOKEN`, and the config is committed.
    private static func refuseSecrets(in words: [String], folder: String) throws {
        let others = words.filter { !Files.exists(Paths.join(folder, $0)) }
        guard let word = others.first(where: Secrets.areIn(message:)) else { return }
        throw InputError(
            "the command's word \"\(word)\" holds the value of a variable, which may be a secret. Let the program read "
                + "the variable itself, or leave out --write and add the entry by hand")
    }

    private static func add(_ entry: JSON, toConfigAt path: String) throws {
        let names = try Files.exists(path) ? Config(path: path).scraperNames : []
        if let name = entry["name"]?.string, names.contains(name) {
            throw InputError(
                file: path, "it already has a scraper named \"\(name)\"; remove that, or give another --name")
        }
        var config = try ConfigText(path: path)
        try config.add(JSON.text(entry).lines.map { "\n    " + $0 }.joined(), to: "scrapers", of: nil)
        do {
            _ = try Config(JSON(parsing: config.text.utf8), folder: Paths.folder(of: path))
        } catch {
            throw InputError(file: path, "the entry was not written: \(error)")
        }
        try Files.write(config.text.utf8, to: path)
        try Console.say("added \(entry["name"]?.string ?? "") to \(path)")
        if names.contains(StarterConfig.exampleName) {
            Console.error("The scraper \"\(StarterConfig.exampleName)\" stands for none of your code, and can go.")
        }
    }

    private static let write = Option(name: "write", help: "Add the entry to the config, in place of printing it")

    private static let unenclosed = Option(
        name: "unenclosed", help: "Without namespaces: run it in its real folder, with the real network")

    private static let name = Option(
        name: "name", value: "NAME", help: "What findings call it (default: its script's name)")
}
