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
        try files.store()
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
            let lines = (change.mismatch.diff ?? change.file.content).lines
            for line in lines.prefix(reviewedLines) { try Console.say(line, after: "│ ") }
            if lines.count > reviewedLines {
                try Console.say("… and \(counted(lines.count - reviewedLines, "more line"))")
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

    private static let reviewedLines = 200

    private static func generatedFiles(for call: Invocation) throws -> GeneratedFiles {
        let config = try call.config()
        let checker = call.checker(config)
        let scrapers = try checker.scrapers(reading: config.store.currentPages)
        let runs = try checker.runSnapshots?.files(warning: { Console.error("warning: \($0)") }) ?? []
        return try GeneratedFiles.reportingGaps(in: config.store, scrapers: scrapers, runs: runs)
    }
}
