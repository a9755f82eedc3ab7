/// A user of HN's Firebase API.
package struct APIUser: Sendable, Equatable, Codable {
    /// The name.
    package let id: String
    package var karma: Int?
    package var created: Int?
    package var about: String?
}
