import Foundation
import HNCSupport
import HNModel
import HNParser

/// A recorded page.
package struct Fixture: Sendable {
    /// What is known about a recording. A page that was only copied into the folder has none.
    package struct Metadata: Sendable, Codable, Equatable {
        static let currentVersion = 1

        var version = currentVersion
        package let route: String
        package let date: String
        package let signedIn: Bool

        package init(route: String, date: String, signedIn: Bool) {
            self.route = route
            self.date = date
            self.signedIn = signedIn
        }
    }

    /// The path inside the fixtures folder, without the extension.
    package let name: String
    package let path: String
    package let bytes: [UInt8]
    package let parsed: ParsedPage
    package let metadata: Metadata?

    package var route: String? { metadata?.route ?? parsed.page.route }
}
