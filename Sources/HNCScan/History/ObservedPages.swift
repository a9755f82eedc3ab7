import Findings
import HNCBytes
import HNCContracts
import HNCSupport
import HNMarkup
import HNParser

/// Collects real pages. It keeps one for each kind of page and each loss, however many it is shown.
package final class ObservedPages: Sendable {
    /// Selectors are tried on at most so many real pages.
    private static let mostTried = 40

    let markup: Markup
    /// The samples are the baseline, so that a line stays dead after the user has accepted the change.
    private let profile: Lazy<Result<MarkupProfile, any Error>>
    /// Up to `markup`.
    let history: Lazy<Result<MarkupHistory, any Error>>
    private let kept = Locked<[String: ObservedPage]>([:])
    /// One for each route and each shape.
    private let tried = Locked<[String: RealPage]>([:])
    private let fixtures: @Sendable () -> [SourcePage]

    /// - Parameters:
    ///   - markup: The newest of the history that counts.
    ///   - fixtures: Gives the pages that the project has accepted.
    package init(since markup: Markup = .current, fixtures: @escaping @Sendable () -> [SourcePage] = { [] }) {
        self.markup = markup
        self.fixtures = fixtures
        history = Lazy { Result { try MarkupHistory(upTo: markup) } }
        profile = Lazy {
            Result {
                let pages = try SampleSite.samples.map { try ParsedPage(Array($0.html(in: markup).utf8)) }
                return MarkupProfile(learning: pages.map(PageHooks.init))
            }
        }
    }

    /// Such as "a.hnuser is gone".
    package var losses: [String] { Set(all.flatMap(\.losses).map(\.description)).sorted() }

    /// Takes from a page of the known markup what the real pages have lost. Nil if they have lost nothing.
    package var update: (@Sendable ([UInt8]) -> [UInt8])? {
        let losses = all.lostHooks.map(\.loss)
        guard !losses.isEmpty else { return nil }
        return { page in losses.reduce(page) { bytes, loss in loss.applied(to: bytes) ?? bytes } }
    }

    var all: [ObservedPage] {
        let byName = kept.withLock { Dictionary(grouping: $0.values, by: \.name) }
        return byName.keys.sorted().compactMap { byName[$0]?.first }
    }

    var trial: PageTrial {
        let pages = tried.withLock { $0.values.sorted { $0.name < $1.name } }
        let accepted = Lazy { [self] in
            fixtures().compactMap { source in
                source.parsed.flatMap { try? RealPage(source, hooks: PageHooks($0), markup: markup, profile: profile) }
            }
        }
        return PageTrial(pages: pages, accepted: accepted)
    }

    /// Returns false if the page shows nothing of HN's markup, as an error page does.
    /// A saved page may be an old one. A live page that looks old shows that HN has gone back.
    @discardableResult
    package func add(_ source: SourcePage) throws -> Bool {
        guard let parsed = source.parsed, parsed.refusal == nil else { return false }
        let hooks = PageHooks(parsed)
        guard hooks.isComparable else { return false }
        let name = source.file
        let isLive = source.origin == .live
        let page = PageVersion(try source.reference().bytes)
        var losses = Loss.all(on: hooks, since: try profile.value.get())
        if !losses.isEmpty, !isLive { losses = try Loss.unexplainedByAge(losses, on: hooks, upTo: markup) }
        let observed = ObservedPage(name: name, isLive: isLive, page: page, losses: losses)
        kept.withLock { kept in
            // The first by name, so that the order of arrival changes nothing.
            for key in ["\(parsed.page.kind)"] + losses.map(\.description) where kept[key]?.name ?? name >= name {
                kept[key] = observed
            }
        }
        if let real = try RealPage(source, hooks: hooks, markup: markup, profile: profile) { keep(real, by: hooks) }
        return true
    }

    /// Of an archive, the last pages by name.
    private func keep(_ real: RealPage, by hooks: PageHooks) {
        let key = "\(real.path) \(hooks.signature)"
        tried.withLock { tried in
            if tried[key]?.name ?? "" <= real.name { tried[key] = real }
            guard tried.count > Self.mostTried, let first = tried.min(by: { $0.value.name < $1.value.name }) else {
                return
            }
            tried[first.key] = nil
        }
    }

    /// Drops the pages that have lost nothing, so that an old one excuses no dead selector.
    package func keepOnlyChanged() { kept.withLock { kept in kept = kept.filter { !$0.value.losses.isEmpty } } }

    /// Adds a saved page, or a folder of them. Returns a note for each page of the folder that shows nothing.
    package func add(contentsOf path: String, in store: FixtureStore) throws -> [Finding] {
        let files = try FolderWalk.pages(at: [path])
        let passedOver = try files.filter { file in
            do { return try !add(store.savedPage(at: file)) } catch is SourcePage.Unreadable { return true }
        }
        let cause = "no list, item or user page of HN, so it shows nothing of the markup"
        guard passedOver.count < files.count else {
            throw InputError(file: path, Files.isFolder(path) ? "the folder holds \(cause)" : "it is \(cause)")
        }
        return passedOver.map { Finding(.scanUnread, .note, file: $0, "it is \(cause)") }
    }
}
