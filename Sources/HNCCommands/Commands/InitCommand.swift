import Checks
import Foundation
import HNCContracts
import HNCRun
import HNCSupport
import HNMarkup

extension Command {
    static let initialize = Command(
        name: "init", operands: "[FOLDER]", operandCount: 0...1,
        summary: "Write a config, fixtures and workflows for the project",
        explanation: "It overwrites nothing.",
        options: [repository, .markup]
    ) { call in
        let (folder, configPath) = call.newProject
        if configPath != call.configPath { OwnCommand.append(["--config", configPath]) }
        let markup = try call.markup() ?? .current
        let source = call.value(repository) ?? homeRepository
        guard source.range(of: #"^[\w.-]+/[\w.-]+\z"#, options: .regularExpression) != nil else {
            throw call.usage("--repository must be OWNER/NAME")
        }
        var written = 0
        var kept: [String] = []
        var spellings = Spellings()
        func add(_ bytes: some Sequence<UInt8>, at path: String) throws {
            // A link that leads nowhere is the user's too.
            guard spellings.existing(path) == nil, !Files.isLink(path) else { return kept.append(path) }
            try Files.write(bytes, to: path)
            written += 1
        }

        let project = try ProjectSurvey(of: folder)
        let fitted = try FileLock.editing(configPath) {
            let fitted =
                Files.exists(configPath) ? nil : try StarterConfig(for: project, at: configPath, markup: markup)
            try add((fitted?.text ?? "").utf8, at: configPath)
            return fitted
        }
        let config = try Config(path: configPath)
        // Starter pages among a user's own would change the profile that is learned from them.
        let samples = SampleSite.fixtures
        if try config.store.entries().allSatisfy({ entry in samples.contains { $0.name == entry.name } }) {
            for sample in samples where !Files.exists(config.store.pagePath(sample.name)) {
                let metadata = Fixture.Metadata(
                    route: sample.route, date: call.value(.markup) ?? SampleSite.date,
                    signedIn: sample.model.signedInAs != nil)
                let page = Array(sample.html(in: markup).utf8)
                let files = try config.store.files(named: sample.name, page: page, metadata)
                // Beside a file of the user's that has the name of its description, a page could not be read.
                guard files.allSatisfy({ $0.kind.hasRoom(at: $0.path) }) else { continue }
                for file in files { try add(file.bytes, at: file.path) }
            }
        }
        let generated = try GeneratedFiles(in: config.store).all
        for file in generated { try add(file.content.utf8, at: file.path) }
        let test = StarterTest(for: project, configPath: configPath)
        var starter = try StarterWorkflows(in: folder, configPath: configPath, repository: source)
        starter.testTool = config.testEntries.first.map { StarterTest.Tool(of: $0.words) } ?? test?.tool
        for (path, text) in starter.workflows.sorted(by: <) { try add(text.utf8, at: path) }
        try FileLock.holding(folder: starter.root, GitFiles(root: starter.root, store: config.store).write)

        try Console.say(
            "Wrote \(counted(written, "file"))." + (kept.isEmpty ? "" : " Left as they were: \(listed(kept))."))
        for remark in fitted?.remarks ?? [] { try Console.say(remark) }
        for remark in starter.remarks(keeping: kept) { try Console.say(remark) }
        for obstacle in (try? PendingChanges(among: generated))?.obstacles ?? [] {
            Console.error("warning: \(obstacle)")
        }
        if call.operands.isEmpty, folder != "." {
            try Console.say("This folder belongs to \(configPath). To give it a config of its own: hncontract init .")
        }
        if let test, config.testEntries.isEmpty {
            for line in try test.instructions(configPath: configPath, repository: source) { try Console.say(line) }
            try Console.say(
                "Next: run `\(OwnCommand.line("ci"))`, and `\(OwnCommand.line("snapshots update"))` once it passes.")
        } else {
            try Console.say(nextStep(with: config))
        }
        return 0
    }

    private static func nextStep(with config: Config) -> String {
        let gate = "`\(OwnCommand.line("ci"))`"
        let infer = "`\(OwnCommand.line("infer --write", program: ["COMMAND"]))`"
        guard config.scraperNames.allSatisfy({ $0 == StarterConfig.exampleName }) else {
            return "Next: run \(gate)."
        }
        guard config.scanPaths == nil else { return "Next: run \(gate). To have your scraper run as well: \(infer)." }
        return "Next: declare your scraper with \(infer), and run \(gate)."
    }

    private static let repository = Option(
        name: "repository", value: "OWNER/NAME", help: "Where on GitHub the workflows get hncontract")
}
