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
        // Stored only if true.
        private var pinned: Bool?
        private var superseded: Bool?

        package init(route: String, date: String, signedIn: Bool) {
            self.route = route
            self.date = date
            self.signedIn = signedIn
        }

        /// Later looks at the route are compared with this one.
        package var isPinned: Bool {
            get { pinned == true }
            set { pinned = newValue ? true : nil }
        }

        /// HN's markup has moved on, so the page only tests the parser.
        package var isSuperseded: Bool {
            get { superseded == true }
            set { superseded = newValue ? true : nil }
        }
    }

    /// The path inside the fixtures folder, without the extension.
    package let name: String
    package let path: String
    package let bytes: [UInt8]
    package let parsed: ParsedPage
    package let metadata: Metadata?

    package var route: String? { metadata?.route ?? parsed.page.route }

    package var isCurrent: Bool { metadata?.isSuperseded != true }
}

extension Fixture {
    /// One that is in no file.
    package init(named name: String, html: String, _ metadata: Metadata?) throws {
        let bytes = Array(html.utf8)
        self.init(name: name, path: name, bytes: bytes, parsed: try ParsedPage(bytes), metadata: metadata)
    }
}
