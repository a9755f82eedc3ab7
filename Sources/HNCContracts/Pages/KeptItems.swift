import HNCSupport
import HNModel

/// The file beside a failed page that holds what the API said of its items, as `news.api.json` beside `news.html`.
package struct KeptItems {
    private struct Stored: Codable {
        static let currentVersion = 1

        var version = currentVersion
        let apiItems: [APIItem]
    }

    private static let kind = FileKind("file of API items", keys: ["apiItems"], others: ["version"])

    private let path: String

    package init(besidePage page: String) {
        path = Paths.join(Paths.folder(of: page), Paths.stem(of: page) + ".api.json")
    }

    /// Empty if there is no such file of ours.
    package func read() throws -> [Int: APIItem] {
        guard Self.kind.includes(path) else { return [:] }
        let items = try JSON.stored(Stored.self, at: path, version: Stored.currentVersion).apiItems
        return Dictionary(items.map { ($0.id, $0) }) { first, _ in first }
    }

    /// With no items, it removes those of an earlier page.
    package func write(_ items: [Int: APIItem]) throws {
        guard !items.isEmpty else { return try remove() }
        try Self.kind.write(JSON.text(Stored(apiItems: items.values.sorted { $0.id < $1.id })).utf8, to: path)
    }

    package func remove() throws {
        if Self.kind.includes(path) { try Files.remove(path) }
    }
}
