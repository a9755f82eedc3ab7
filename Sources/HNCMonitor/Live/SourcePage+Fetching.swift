import HNCContracts
import HNCSupport
import HNModel
import HNParser

extension SourcePage {
    /// On loopback, a page that is older than this is taken for a recording, and a younger one for a stuck cache's.
    private static let ageOfRecording = 30 * 86_400

    /// It is scrubbed before anything reads it, so no finding or command can repeat a secret.
    ///
    /// A new sort of link may look like a token. A recording must not lose it, but a check must still see the page.
    package init(
        fetching asked: Route, by client: inout PoliteClient, reading: ProjectReading, isForCheck: Bool = false
    ) async throws {
        let response = try await client.page(asked)
        let scrubbed: Scrubber.Result
        do {
            scrubbed = try Scrubber(secrets: client.secrets).scrub(response.body, mayAlterPublicPage: isForCheck)
        } catch {
            throw PoliteClient.Unavailable(skippedFor: error.description)
        }
        let route = scrubbed.reader.map(asked.replacingUser(named:)) ?? asked
        let isReplayed = client.base.isLoopback && response.headers["hncontract-recording"] != nil
        try self.init(
            scrubbed.bytes, named: Recording.name(for: route), file: "/\(route)", origin: .live, reading: reading,
            isAsSent: !isReplayed)
        reader = scrubbed.reader

        let now = Platform.unixSeconds
        let isOld = now - (model?.newestRowTime ?? now) > Self.ageOfRecording
        let isRecording = isReplayed || (client.base.isLoopback && isOld)
        request = PageRequest(route, at: isRecording ? nil : now)
    }
}
