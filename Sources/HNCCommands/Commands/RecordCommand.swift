import Checks
import HNCContracts
import HNCSupport
import HNParser

extension Command {
    static let record = Command(
        name: "record", operands: "FILE… | --live ROUTE…", operandCount: 1...Int.max,
        summary: "You want one more page: add it as a fixture",
        explanation:
            "It takes out the signed-in reader. Run `snapshots update` next. After HN has changed, use accept.",
        options: RecordingSession.options + [pin]
    ) { call in
        let session = try RecordingSession(call)
        return try await session.run {
            let store = session.config.store
            var recorder = session.recorder
            try await session.offers { offers in
                // Nothing is stored unless every file is fit.
                let recordings = try offers.map { offer in
                    var recording = try session.recording(of: offer, readBy: store.reading)
                    if call.has(pin) { try requireSettledRows(in: recording, from: offer.source) }
                    recording.metadata.isPinned = call.has(pin)
                    return recording
                }
                try session.store(recordings, of: offers, by: &recorder)
            }
            // A fixture that cannot be read is for `check` to report.
            guard let dispute = try? LearnedProfile(of: store.fixtures(), at: store.profilePath).dispute else {
                return Console.error("Next: \(OwnCommand.line("snapshots update"))")
            }
            Console.error("warning: \(dispute.message)")
            Console.error(
                "Next: \(OwnCommand.line("accept PAGE")) with the newest pages, or \(OwnCommand.line("snapshots update"))"
            )
        }
    }

    private static let pin = Option(name: "pin", help: "Compare later looks at this route with this page")

    private static func requireSettledRows(in recording: Recording, from source: String) throws {
        let page = recording.page
        guard !page.allStories.isEmpty || !page.allComments.isEmpty || page.user != nil else {
            throw InputError(file: source, "it has no rows, so a pin would compare nothing")
        }
        let route = Route(recording.metadata.route)
        if route.has(.neverEmpty) || route.description == "front" {
            Console.error("warning: /\(route) gets new rows every day, so this pin will soon fail; pin an old thread")
        }
    }
}
