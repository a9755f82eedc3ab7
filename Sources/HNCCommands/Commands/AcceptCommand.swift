import Checks
import HNCContracts
import HNCSupport

extension Command {
    static let accept = Command(
        name: "accept", operands: "PAGE… | --live ROUTE…", operandCount: 1...Int.max,
        summary: "After HN has changed: record these pages, and make their markup the standard",
        options: RecordingSession.options + [.force]
    ) { call in
        try call.refuseInCI()
        let session = try RecordingSession(call)
        try Acceptance.requireProfile(in: session.config.store)
        return try await session.run { source, recording in
            if let objection = Acceptance.objection(to: recording) {
                throw InputError(file: source, "not accepted, because it makes no sense in any markup: \(objection)")
            }
            if !call.has(.live), !call.has(.force),
                let newer = try Acceptance.newerFixture(than: recording, in: session.config.store)
            {
                throw InputError(
                    file: source,
                    "not accepted, because its markup is older than that of \(newer). If HN has gone back, give --force"
                )
            }
        } finish: { names in
            let store = session.config.store
            let acceptance = try FileLock.holding(folder: store.fixturesFolder) {
                try Acceptance(of: Set(names), in: store, on: session.day)
            }
            for name in acceptance.repinned { try Console.say("pinned \(store.pagePath(name))") }
            if !acceptance.superseded.isEmpty {
                try Console.say(
                    "Older markup, kept only to test the parser: \(listed(acceptance.superseded, first: 30)).")
            }
            // A scraper that the change has broken must not get its first snapshots now.
            let started = session.config.scrapers.filter { scraper in
                OutputSnapshots(of: scraper, in: store.outputsFolder)?.areStarted == true
            }
            try update(generatedFiles(in: store, scrapers: started))
        }
    }
}
