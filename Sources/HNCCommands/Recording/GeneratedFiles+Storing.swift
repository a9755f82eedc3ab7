import HNCContracts
import HNCSupport

/// What `snapshots` and `accept` share: regenerating goldens, snapshots and the profile, and telling the user.
extension GeneratedFiles {
    /// Also tells the user what could not be generated.
    static func reportingGaps(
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

    var exitCode: Int32 {
        guard failures.isEmpty else { return 1 }
        return unreached.isEmpty ? 0 : 3
    }

    func store() throws {
        let pending = try PendingChanges(among: all)
        for change in pending.changes {
            try change.file.accept()
            try Console.say("wrote \(change.file.path)")
            if let summary = change.summary { try Console.say(summary, after: "    ") }
        }
        try pending.requireNoObstacle()
        let isUpToDate = pending.changes.isEmpty && exitCode == 0 && unstartedClosures.isEmpty
        try Console.say(isUpToDate ? "Everything is up to date." : "Updated \(counted(pending.changes.count, "file")).")
    }
}
