import Findings
import Foundation
import HNCBytes
import HNCContracts
import HNCSupport
import HNModel

/// A ``ClosureScraper`` for a parser that is `async` or lives on the main actor, or that wants the route or the status.
///
/// ```swift
/// let scraper = AsyncScraper("app", kinds: [.stories], fields: ["title": "title"]) { reply in
///     try await Feed(session: Stub(reply.html, status: reply.status)).load(reply.route)
/// }
/// try await scraper.check(SamplePage.all()).recordIssues()
/// ```
public struct AsyncScraper: Sendable {
    /// What HN would have answered.
    public struct Reply: Sendable {
        public let html: String
        /// Such as `news` or `item?id=1`.
        public let route: String
        /// 200, or that of an error page.
        public let status: Int
    }

    private var scraper: ClosureScraper

    /// The parameters are those of ``ClosureScraper``. `read` runs on the main actor, for one page at a time.
    public init(
        _ name: String, kinds: [Page.Kind]? = nil, routes: [String]? = nil, skips: [ClosureScraper.Skip] = [],
        isSubset: Bool = false, fields: [String: String]? = nil,
        read: @escaping @MainActor (_ reply: Reply) async throws -> any Encodable
    ) {
        scraper = ClosureScraper(
            name, kinds: kinds, routes: routes, skips: skips, isSubset: isSubset, fields: fields,
            printing: { page in
                let reply = Reply(
                    html: String(decoding: page.bytes, as: UTF8.self), route: page.route, status: page.status)
                return try Self.wait { try ClosureScraper.json(of: await read(reply)) }
            })
    }

    /// See ``ClosureScraper/strict``.
    public var strict: AsyncScraper { with(scraper.strict) }

    /// See ``ClosureScraper/allowing(field:row:because:)``.
    public func allowing(field: String? = nil, row: String? = nil, because reason: String) -> AsyncScraper {
        with(scraper.allowing(field: field, row: row, because: reason))
    }

    /// Holds the scraper to sample pages.
    public func check(_ pages: [SamplePage]) async throws -> Report {
        try await onOwnThread { try scraper.check(pages) }
    }

    /// See ``ClosureScraper/checkProject(file:)``.
    public func checkProject(file: String = #filePath) async throws -> Report {
        try await onOwnThread { try scraper.checkProject(file: file) }
    }

    /// Holds the scraper to saved pages, or to folders of them.
    public func check(paths: [String], file: String = #filePath) async throws -> Report {
        try await onOwnThread { try scraper.check(paths: paths, file: file) }
    }

    /// Tries the scraper against the changes that HN could make to sample pages.
    public func rehearse(on pages: [SamplePage]) async throws -> Report {
        try await onOwnThread { try scraper.rehearse(on: pages) }
    }

    /// See ``ClosureScraper/checkSnapshots(of:in:update:)``.
    public func checkSnapshots(of pages: [SamplePage], in folder: String, update: Bool = false) async throws -> Report {
        try await onOwnThread { try scraper.checkSnapshots(of: pages, in: folder, update: update) }
    }

    /// See ``ClosureScraper/checkSnapshots(paths:in:update:file:)``.
    public func checkSnapshots(paths: [String], in folder: String, update: Bool = false, file: String = #filePath)
        async throws -> Report
    {
        try await onOwnThread { try scraper.checkSnapshots(paths: paths, in: folder, update: update, file: file) }
    }

    private func with(_ other: ClosureScraper) -> AsyncScraper {
        var changed = self
        changed.scraper = other
        return changed
    }

    /// The checks wait for the parser, which a thread of Swift's own pool must never do.
    private func onOwnThread(_ work: @escaping @Sendable () throws -> Report) async throws -> Report {
        try await withCheckedThrowingContinuation { continuation in
            Thread.detachNewThread { continuation.resume(with: Result { try work() }) }
        }
    }

    private static func wait(for work: @escaping @MainActor () async throws -> JSON) throws -> JSON {
        let done = DispatchSemaphore(value: 0)
        let outcome = Locked<Result<JSON, any Error>>(.success(.null))
        Task { @MainActor in
            let result: Result<JSON, any Error>
            do { result = .success(try await work()) } catch { result = .failure(error) }
            outcome.withLock { $0 = result }
            done.signal()
        }
        done.wait()
        return try outcome.withLock { try $0.get() }
    }
}
