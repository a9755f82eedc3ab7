import Checks
import HNCContracts
import HNCSupport

extension Command {
    static let snapshotsUpdate = Command(
        name: "snapshots update", summary: "Your code has changed: regenerate the snapshots",
        explanation:
            "It also regenerates the goldens and the markup profile, and adds no page. After HN has changed, use accept.",
        options: [.force]
    ) { call in
        try call.refuseInCI()
        let files = try generatedFiles(for: call)
        try update(files)
        return files.exitCode
    }

    static let snapshotsReview = Command(
        name: "snapshots review", summary: "Regenerate the snapshots, and ask about each change", options: [.force]
    ) { call in
        try call.refuseInCI()
        let files = try generatedFiles(for: call)
        let pending = try PendingChanges(among: files.all)
        var accepted = 0
        for change in pending.changes {
            try Console.say("\(change.file.path): \(change.mismatch.message)")
            for line in (change.mismatch.diff ?? change.file.content).split(separator: "\n").prefix(201) {
                try Console.say("│ \(line)")
            }
            Console.error("Accept? [y]es, [n]o, [q]uit")
            guard let answer = readLine()?.lowercased().filter(\.isLetter), !answer.hasPrefix("q") else { break }
            guard answer == "y" || answer == "yes" else { continue }
            try change.file.accept()
            accepted += 1
        }
        try Console.say("Accepted \(accepted) of \(counted(pending.changes.count, "change")).")
        try pending.requireNoObstacle()
        return files.exitCode
    }

    static let snapshotsPrune = Command(
        name: "snapshots prune", summary: "Remove goldens and snapshots whose fixture is gone", options: [.force]
    ) { call in
        try call.refuseInCI()
        let config = try call.config()
        let store = config.store
        // With a mistyped or emptied folder every snapshot would look orphaned.
        guard Files.isFolder(store.fixturesFolder), try call.has(.force) || !store.entries().isEmpty else {
            throw store.noFixtures
        }
        // A recording that is under way has its description before its page.
        try FileLock.holding(folder: store.fixturesFolder) {
            let orphans = try store.orphans(ofScrapersNamed: config.scraperNames) + store.leftovers
            for path in orphans {
                try Files.remove(path)
                try Console.say("removed \(path)")
            }
            // While a scraper's folder is there, its snapshots count as missing.
            for folder in Set(orphans.map(Paths.folder(of:))) where Paths.folder(of: folder) == store.outputsFolder {
                Files.removeIfEmpty(folder: folder)
            }
            try Console.say("Removed \(counted(orphans.count, "orphan")).")
        }
        return 0
    }

    static func update(_ files: GeneratedFiles) throws {
        let pending = try PendingChanges(among: files.all)
        for change in pending.changes {
            try change.file.accept()
            try Console.say("wrote \(change.file.path)")
            if let summary = change.summary { try Console.say("    \(summary.printable)") }
        }
        try pending.requireNoObstacle()
        let isUpToDate = pending.changes.isEmpty && files.exitCode == 0 && files.unstartedClosures.isEmpty
        try Console.say(isUpToDate ? "Everything is up to date." : "Updated \(counted(pending.changes.count, "file")).")
    }

    private static func generatedFiles(for call: Invocation) throws -> GeneratedFiles {
        let config = try call.config()
        let checker = call.checker(config)
        let scrapers = try checker.scrapers(reading: config.store.currentPages)
        let runs = try checker.runSnapshots?.files(warning: { Console.error("warning: \($0)") }) ?? []
        return try generatedFiles(in: config.store, scrapers: scrapers, runs: runs)
    }

    /// Also tells the user what could not be generated.
    static func generatedFiles(
        in store: FixtureStore, scrapers: [Scraper], runs: [Result<OutputSnapshot?, InputError>] = []
    ) throws -> GeneratedFiles {
        let files = try GeneratedFiles(in: store, scrapers: scrapers, runs: runs)
        if let dispute = files.profile?.dispute {
            Console.error("warning: \(dispute.message); run `\(OwnCommand.line("accept PAGE"))` with the newest")
        }
        for failure in files.failures { Console.error("hncontract: \(failure)") }
        for test in files.unreached { Console.error("hncontract: \(test)") }
        for name in files.unstartedClosures {
            Console.error(
                "warning: the snapshots of \(name) are left as they are, and may be stale: the config has no \"test\" "
                    + "entry that starts it")
        }
        return files
    }
}

extension GeneratedFiles {
    fileprivate var exitCode: Int32 {
        guard failures.isEmpty else { return 1 }
        return unreached.isEmpty ? 0 : 3
    }
}
