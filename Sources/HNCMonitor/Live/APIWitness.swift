import HNCContracts
import HNModel
import HNParser

/// Asks HN's API about the pages of one run. It shares a fixed number of items among them, and asks for each once.
package struct APIWitness {
    package static let itemsPerRun = 100
    /// The front page and a thread tell most, and so get this many items for each one of another list.
    private static let weightOfMainPage = 4
    /// One in so many of a thread's items is kept for the replies that its page does not show.
    private static let itemsPerGap = 3

    private let client: FirebaseClient
    /// Nil for an item that the API gave as `null`.
    private var answers: [Int: APIItem?] = [:]
    /// The share of each page so far, so that a second fetch gets no other.
    private var idsByPage: [String: Set<Int>] = [:]
    /// Set once the API has failed. It is then left alone.
    package private(set) var failure: PoliteClient.Unavailable?

    package init(_ client: FirebaseClient) { self.client = client }

    /// How large a share a route's page gets.
    static func weight(of route: Route) -> Int {
        if route.kind == .item || route.canonical == Route("news") { return weightOfMainPage }
        return route.kind?.list == nil ? 0 : 1
    }

    /// - Parameters:
    ///   - page: What was fetched.
    ///   - share: The part of the items that are left which this page may have, from 0 to 1.
    /// - Returns: What the API says of some of its rows, and of the replies that it does not show.
    /// - Throws: Only if the task is cancelled.
    package mutating func items(for page: SourcePage, share: Double) async throws -> [Int: APIItem] {
        guard failure == nil else { return [:] }
        let model = page.model ?? Page(kind: .other)
        let left = Self.itemsPerRun - answers.count
        var allowance = idsByPage[page.file] == nil ? Int((Double(left) * share).rounded(.up)) : 0
        let rows = page.idsWorthAsking
        var asked = idsByPage[page.file, default: []].union(rows.filter(answers.keys.contains))
        func ask(_ ids: [Int], atMost limit: Int) async throws -> Bool {
            let new = Array(ids.filter { !answers.keys.contains($0) }.prefix(limit))
            let found = try await client.items(new)
            for id in new { answers.updateValue(found[id], forKey: id) }
            asked.formUnion(new)
            allowance -= new.count
            return !new.isEmpty
        }
        do {
            let keptForGaps = model.kind == .item ? allowance / Self.itemsPerGap : 0
            _ = try await ask(rows, atMost: allowance - keptForGaps)
            while try await ask(ThreadGaps(on: model, items: items(asked)).unknown, atMost: allowance) {}
            _ = try await ask(rows, atMost: allowance)
        } catch let reason as PoliteClient.Unavailable {
            failure = reason
            return [:]
        }
        idsByPage[page.file] = asked
        return items(asked).mapValues { $0.without(page.reader) }
    }

    /// What the API says of a profile that has failed, so that a reading can be learned. It is compared with nothing.
    /// - Throws: Only if the task is cancelled.
    package func user(on page: SourcePage) async throws -> APIUser? {
        guard failure == nil, let route = page.route, route.kind == .user, let name = route.parameters["id"],
            name != Scrubber.readerName, name.words == [name]
        else { return nil }
        do {
            var user = try await client.user(named: name)
            if let reader = page.reader, user?.about?.lowercased().contains(reader.lowercased()) ?? false {
                user?.about = nil
            }
            return user
        } catch is PoliteClient.Unavailable {
            return nil
        }
    }

    private func items(_ ids: Set<Int>) -> [Int: APIItem] {
        answers.filter { ids.contains($0.key) }.compactMapValues(\.self)
    }
}

extension APIItem {
    /// Items are kept with a failed page, which has lost its reader's name.
    fileprivate func without(_ reader: String?) -> APIItem {
        guard let reader = reader?.lowercased() else { return self }
        var item = self
        for field in [\APIItem.by, \.title, \.url, \.text]
        where item[keyPath: field]?.lowercased().contains(reader) ?? false {
            item[keyPath: field] = nil
        }
        return item
    }
}
