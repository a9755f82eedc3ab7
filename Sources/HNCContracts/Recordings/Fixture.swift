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
        // Stored only if true.
        private var pinned: Bool?
        private var superseded: Bool?
        private var asSent: Bool?
        /// The project's reading on the day that the fixture was superseded. It is read so for good.
        var reading: JSON?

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

        /// It came straight from the site, so its quotes and links are HN's own.
        package var isAsSent: Bool {
            get { asSent == true }
            set { asSent = newValue ? true : nil }
        }

        /// HN's markup has moved on, so the page only tests the parser.
        var isSuperseded: Bool {
            get { superseded == true }
            set { superseded = newValue ? true : nil }
        }
    }

    /// Its name is the path inside the fixtures folder, without the extension.
    package let page: SourcePage
    /// What its golden holds.
    package let model: Page
    package let metadata: Metadata?

    /// Throws for a page that is not HN's.
    package init(_ page: SourcePage, _ metadata: Metadata?) throws {
        guard let model = page.savedModel else { throw InputError(file: page.file, ParseError.unknownPage) }
        self.page = page
        self.model = model
        self.metadata = metadata
    }

    /// One that is in no file.
    package init(named name: String, html: String, _ metadata: Metadata?) throws {
        try self.init(
            SourcePage(Array(html.utf8), named: name, file: name, origin: .sample, reading: .none, keepsReader: true),
            metadata)
    }

    package var name: String { page.name }

    package var route: String? { metadata?.route ?? model.route }

    package var isCurrent: Bool { metadata?.isSuperseded != true }

    /// True if what the user's code gives for it is stored and compared.
    package var takesOutputSnapshots: Bool { isCurrent && model.kind.hasRows }
}
