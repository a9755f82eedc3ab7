import Foundation
import HNCSupport
import HNModel

/// Reads items from HN's API.
package struct FirebaseClient: Sendable {
    package static let defaultBase = "https://hacker-news.firebaseio.com/v0/"
    private static let requestsAtOnce = 8
    private static let retries = 2
    private static let retryPause = 2.0
    private static let itemLimit = 20_000

    private let base: Endpoint
    private let timeout: Double
    private let transport: Transport
    private let time: TimeSource

    package init(base: Endpoint, timeout: Double, transport: @escaping Transport, time: TimeSource = .real) {
        self.base = base
        self.timeout = timeout
        self.transport = transport
        self.time = time
    }

    /// An item and all below it, breadth first. An item that the API gives as `null` is left out.
    package func tree(below root: Int) async throws -> [Int: APIItem] { try await items([root], followingKids: true) }

    package func items(_ ids: [Int], followingKids: Bool = false) async throws -> [Int: APIItem] {
        try await withThrowingTaskGroup(of: APIItem?.self) { group in
            var queue = ids[...]
            var seen = Set(ids)
            var found: [Int: APIItem] = [:]
            var running = 0
            while true {
                while running < Self.requestsAtOnce, let id = queue.popFirst() {
                    group.addTask { try await document(APIItem.self, at: "item/\(id)") }
                    running += 1
                }
                guard let result = try await group.next() else { return found }
                running -= 1
                guard let item = result else { continue }
                found[item.id] = item
                if followingKids { queue += (item.kids ?? []).filter { seen.insert($0).inserted } }
                guard seen.count <= Self.itemLimit else {
                    throw PoliteClient.Unavailable("the thread is over the limit of \(Self.itemLimit) items", .stop)
                }
            }
        }
    }

    func user(named name: String) async throws -> APIUser? { try await document(APIUser.self, at: "user/\(name)") }

    private func document<Value: Decodable>(_ type: Value.Type, at path: String) async throws -> Value? {
        var problem = ""
        for attempt in 0...Self.retries {
            if attempt > 0 { try await time.sleep(Self.retryPause) }
            do {
                let response = try await transport(HTTPRequest(base.appending(path + ".json"), timeout: timeout))
                problem = response.isSuccess ? "the reply is not an item" : "status \(response.status)"
                if response.isSuccess { return try JSONDecoder().decode(Value?.self, from: Data(response.body)) }
                if response.status < 500 { break }
            } catch let failure as HTTPFailure {
                problem = failure.description
            } catch is DecodingError {
                break
            }
        }
        throw PoliteClient.Unavailable("the API did not give \(path.replacing("/", with: " ")): \(problem)", .stop)
    }
}
