import HNCContracts
import HNCSupport
import HNModel
import HNParser

/// A page that has just been fetched and scrubbed, with what was asked for.
package struct FetchedPage: Sendable {
    /// On loopback, a page that is older than this is taken for a recording, and a younger one for a stuck cache's.
    private static let ageOfRecording = 30 * 86_400

    package let bytes: [UInt8]
    /// Nil if the page is not HN's.
    package let page: Page?
    package var request: PageRequest

    /// It is scrubbed before anything reads it, so no finding or command can repeat a secret.
    package init(_ route: Route, by client: inout PoliteClient) async throws {
        let response = try await client.page(route)
        let scrubbed: Scrubber.Result
        do {
            scrubbed = try Scrubber(secrets: client.secrets).scrub(response.body)
        } catch {
            throw PoliteClient.Unavailable(skippedFor: error.description)
        }
        bytes = scrubbed.bytes
        page = try? PageParser.parse(bytes)

        let now = Platform.unixSeconds
        let newest = page.flatMap { page in (page.stories.compactMap(\.time) + page.comments.compactMap(\.time)).max() }
        let isOld = now - (newest ?? now) > Self.ageOfRecording
        let isRecording = client.base.isLoopback && (isOld || response.headers["hncontract-recording"] != nil)
        request = PageRequest(scrubbed.reader.map(route.replacingUser(named:)) ?? route, at: isRecording ? nil : now)
    }
}
