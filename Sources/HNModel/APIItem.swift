/// An item of HN's Firebase API, where only `id` is certain.
package struct APIItem: Sendable, Equatable, Codable {
    package let id: Int
    package var type: String?
    package var by: String?
    package var time: Int?
    package var parent: Int?
    package var poll: Int?
    package var kids: [Int]?
    package var parts: [Int]?
    package var title: String?
    package var url: String?
    package var text: String?
    package var score: Int?
    package var descendants: Int?
    package var dead: Bool?
    package var deleted: Bool?

    package init(id: Int) { self.id = id }
}
