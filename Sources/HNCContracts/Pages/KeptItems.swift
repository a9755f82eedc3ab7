import HNCSupport
import HNModel

/// The file beside a failed page that holds what the API said of its items, as `news.api.json` beside `news.html`.
package struct KeptItems {
    private struct Stored: Codable {
        static let currentVersion = 1

        var version = currentVersion
        let apiItems: [APIItem]
        let apiUser: APIUser?
    }

    private static let kind = FileKind("file of API items", keys: ["apiItems"], others: ["version", "apiUser"])

    private let path: String

    package init(besidePage page: String) {
        path = Paths.join(Paths.folder(of: page), Paths.stem(of: page) + ".api.json")
    }

    /// Empty if there is no such file of ours.
    package func read() throws -> [Int: APIItem] {
        Dictionary((try stored()?.apiItems ?? []).map { ($0.id, $0) }) { first, _ in first }
    }

    /// Gives the page all that was kept with it.
    package func add(to page: inout SourcePage) throws {
        page.apiItems = try read()
        if page.apiItems.isEmpty { page.apiUser = try stored()?.apiUser }
    }

    /// If the API said nothing of the page, it removes what it said of an earlier one.
    package func write(from page: SourcePage) throws {
        guard !page.apiItems.isEmpty || page.apiUser != nil else { return try remove() }
        let stored = Stored(apiItems: page.apiItems.values.sorted { $0.id < $1.id }, apiUser: page.apiUser)
        try Self.kind.write(JSON.text(stored).utf8, to: path)
    }

    package var isThere: Bool { Self.kind.includes(path) }

    private func stored() throws -> Stored? {
        isThere ? try JSON.stored(Stored.self, at: path, version: Stored.currentVersion) : nil
    }

    package func remove() throws {
        if isThere { try Files.remove(path) }
    }
}
