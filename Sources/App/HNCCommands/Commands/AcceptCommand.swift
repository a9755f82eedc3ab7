import Checks
import HNCFixtureChecks
import HNCText

extension Command {
    static let accept = Command(
        name: "accept", operands: "PAGE… | --live ROUTE…", operandCount: 1...Int.max,
        summary: "After HN has changed: record these pages, and make their markup the standard",
        options: RecordingSession.options + [.force]
    ) { call in
        try call.refuseInCI()
        let session = try RecordingSession(call)
        return try await session.run { source, recording in
            if let objection = Acceptance.objection(to: recording) {
                throw InputError(file: source, "not accepted, because it makes no sense in any markup: \(objection)")
            }
        } finish: { names in
            let store = session.config.store
            let acceptance = try Acceptance(of: Set(names), in: store, on: session.day)
            for name in acceptance.repinned { try Console.say("pinned \(store.pagePath(name))") }
            if !acceptance.superseded.isEmpty {
                try Console.say(
                    "Older markup, kept only to test the parser: \(listed(acceptance.superseded, first: 30)).")
            }
            try updateGeneratedFiles(in: store)
        }
    }
}
