import HNCBytes
import HNCSupport
import HNModel
import HNParser
import HTMLDocument

/// A page that is checked, scanned for or served, wherever it came from. It is scrubbed, parsed and restored once.
package struct SourcePage: Sendable {
    package enum Origin: Sendable {
        case file, fixture, live, sample
    }

    /// That the bytes are no HTML that we can read.
    package struct Unreadable: Error, CustomStringConvertible {
        let file: String
        let cause: DocumentError

        package var description: String { "\(InputError(file: file, cause))" }
    }

    /// What checks call it, such as `news`.
    package let name: String
    /// What findings call it: a path, or a route such as `/news`.
    package let file: String
    package let origin: Origin
    /// As it was saved or fetched, but without its reader.
    package let bytes: [UInt8]
    /// The name that was taken out.
    package var reader: String?
    /// The reading of `bytes`, which a golden stores. Nil for a page that is not HN's.
    let savedModel: Page?
    /// The reading that checks judge, with the links that a mirroring tool rewrote as HN writes them.
    package let parsed: ParsedPage?
    let wasMirrored: Bool
    /// True if it comes straight from the site, so that absolute links are HN's own doing.
    package let isAsSent: Bool
    /// What was asked of HN, if that is known.
    package var request: PageRequest?
    /// What HN's API said of some of its items, if it was asked.
    package var apiItems: [Int: APIItem] = [:]
    /// What it said of a profile that failed.
    package var apiUser: APIUser?
    private let lazyReference: Lazy<Result<ReferencePage, any Error>>

    /// With `keepsReader`, a signed-in page is not scrubbed. With `isAsSent`, no tool has rewritten its links.
    package init(
        _ original: [UInt8], named name: String, file: String, origin: Origin, request: PageRequest? = nil,
        reading: ProjectReading, keepsReader: Bool = false, isAsSent: Bool = false
    ) throws {
        func parse(_ bytes: [UInt8]) throws -> ParsedPage? {
            do {
                return try ParsedPage(bytes, reading: reading.rules)
            } catch {
                guard case .refused(let cause) = error else { return nil }
                throw Unreadable(file: file, cause: cause)
            }
        }
        var bytes = original
        var saved = try parse(bytes)
        let signedIn = keepsReader ? nil : SignedInUser.toRemove(from: bytes, parsed: saved)
        if let signedIn {
            bytes = Scrubber().removing(signedIn, from: bytes)
            saved = try parse(bytes)
        }
        let unmirrored = saved.flatMap { RewrittenLinks.undoingMirror(in: bytes, parsed: $0) }
        let parsed = try unmirrored.flatMap(parse) ?? saved

        self.name = name
        self.file = file
        self.origin = origin
        self.bytes = bytes
        self.parsed = parsed
        self.request = request
        reader = signedIn?.name
        savedModel = saved?.page
        wasMirrored = unmirrored != nil
        self.isAsSent = isAsSent
        lazyReference = Lazy { [bytes] in
            Result {
                guard let parsed else { throw InputError(file: file, ParseError.unknownPage) }
                guard !isAsSent else {
                    return ReferencePage(bytes: unmirrored ?? bytes, parsed: parsed, truth: parsed.page)
                }
                return try ReferencePage(restoring: unmirrored ?? bytes, parsed: parsed)
            }
        }
        // The request may be for a page about the reader, and must then lose their name too.
        if let reader, let route = request?.route { self.request?.route = route.replacingUser(named: reader) }
    }

    package init(contentsOf file: String, reading: ProjectReading, request: PageRequest? = nil) throws {
        try self.init(
            Files.read(file, of: "page"), named: Paths.stem(of: file), file: file, origin: .file, request: request,
            reading: reading, isAsSent: request != nil)
    }

    /// The same page, as another reading has it.
    package func read(by reading: ProjectReading) throws -> SourcePage {
        var page = try SourcePage(
            bytes, named: name, file: file, origin: origin, request: request, reading: reading, keepsReader: true,
            isAsSent: isAsSent)
        page.reader = reader
        page.apiItems = apiItems
        page.apiUser = apiUser
        return page
    }

    /// Nil for a page that is not HN's.
    package var model: Page? { parsed?.page }

    /// The one that was asked for, or else the one that the page names.
    package var route: Route? { (request?.route ?? model?.identity)?.canonical }

    /// The page as a scraper would receive it. Throws for a page that is not HN's.
    package func reference() throws -> ReferencePage { try lazyReference.value.get() }
}
