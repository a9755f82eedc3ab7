import HNCBytes
import HNCProcesses
import HNCSupport

/// One start of a program, and when to end it.
extension Runner {
    /// What one start did, before it is held to the pages.
    struct Start {
        let result: Enclosure.Result
        let visits: Visits.Record
        /// Nil unless it is a server.
        let answers: ServerAnswers?
        /// Its standard output, or what its terminal showed.
        let output: [UInt8]
        let sent: [SentText]

        init(result: Enclosure.Result, visits: Visits.Record, answers: ServerAnswers? = nil) {
            self.result = result
            self.visits = visits
            self.answers = answers
            output = result.hadTerminal ? Screen.text(of: result.outcome.output) : result.outcome.output
            sent = SentText.all(in: result.messages)
        }
    }

    /// A program that has given values is stopped once it has asked for no new rows for this share of its time limit. By default
    /// that is longer than the 30 s for which a polite one waits between two pages.
    private static let quietShare = 7.0 / 12
    /// The same, once it has shown that it never ends.
    private static let daemonsQuietShare = 1.0 / 12
    private static let secondsBetweenLooksForNeeds = 0.1

    /// One start, of which nothing is kept.
    func start(on site: InventedSite) throws -> Start {
        while true {
            // A proxy can meet no need.
            let given = setup.enclosure.kind == .proxy ? nil : setup.needs.withLock(\.self)
            let start = try start(on: site, meeting: given)
            guard let given, case let shown = Needs(shownBy: start.result), !given.isSuperset(of: shown) else {
                return start
            }
            setup.needs.withLock { $0.formUnion(shown) }
        }
    }

    private func start(on site: InventedSite, meeting needs: Needs?) throws -> Start {
        setup.starts.add(1)
        let visits = Visits(to: site)
        let client = ServerClient(
            asking: scraper.questions, orElse: setup.routes, beside: visits, patience: scraper.timeout * Self.quietShare
        )
        let waiting = WaitingProgram(
            askedBy: client, beside: visits, patience: scraper.timeout * Self.daemonsQuietShare,
            isPatient: setup.isPatient)
        var lastLookForValues = 0.0
        var lastLookForNeeds = 0.0
        let result = try setup.enclosure.run(job(on: site, meeting: needs ?? []), answering: visits.answer(to:)) {
            program in
            func hasResults() -> Bool {
                let start = Start(result: program.result(), visits: visits.record)
                return observation(of: start, in: Scene(markup: site.markup)).values.hasResults
            }
            if let needs, Platform.steadySeconds - lastLookForNeeds > Self.secondsBetweenLooksForNeeds {
                lastLookForNeeds = Platform.steadySeconds
                let shown = Needs(shownBy: program.outcome, traffic: program.traffic.summary)
                guard needs.isSuperset(of: shown) else { return .finished }
            }
            return waiting.stop(for: program)
                ?? stopOfDaemon(after: visits.record, lastLook: &lastLookForValues, hasResults: hasResults)
        }
        if result.outcome.hasReadPastLimit, let reason = result.outcome.stopReason {
            throw InputError("\(scraper.label) \(reason), which is kept for each start; let it read a file")
        }
        pace.withLock { $0.formUnion(waiting.pace) }
        // A program that went on by itself is no server, whatever it listened for.
        let isServer = result.outcome.wasFinished || client.hasValues
        return Start(result: result, visits: visits.record, answers: isServer ? client.answers : nil)
    }

    private func job(on site: InventedSite, meeting needs: Needs) -> Enclosure.Job {
        let timeout = site.isThrottled ? scraper.timeout * Self.daemonsQuietShare : scraper.timeout
        var job = Enclosure.Job(scraper.words, input: [], timeout: timeout)
        job.pipedInput = scraper.input
        job.replacedFiles = setup.replacedFiles
        job.maySend = true
        job.hasTerminal = needs.contains(.terminal)
        job.privateTrust = needs.contains(.privateTrust) ? setup.privateTrust.value : nil
        job.takesPort80 = needs.contains(.port80)
        return job
    }

    private func stopOfDaemon(after record: Visits.Record, lastLook: inout Double, hasResults: () -> Bool)
        -> Subprocess.Stop?
    {
        let isKnown = hasBeenStopped(asFarAs: record)
        let quiet = scraper.timeout * (isKnown || record.idleRequests > 1 ? Self.daemonsQuietShare : Self.quietShare)
        guard let news = record.lastNews, Platform.steadySeconds - max(news, lastLook) > quiet else { return nil }
        defer { lastLook = Platform.steadySeconds }
        // Its values may still be in its buffer, which it writes when it is interrupted.
        guard isKnown || hasResults() else { return nil }
        return .cutShort("had given values, and then asked for no new rows for \(quiet.plain) s")
    }

    /// True if it has come as far as an earlier start that gave values and had to be stopped.
    private func hasBeenStopped(asFarAs record: Visits.Record) -> Bool {
        observations.contains { $0.stopReason != nil && !$0.isEmpty && $0.visits.pages.count <= record.pages.count }
    }
}
