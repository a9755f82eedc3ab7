import HNCSupport
import HNParser

extension ReferencePage {
    package init(_ fixture: Fixture) throws {
        try self.init(SavedCopy(bytes: fixture.bytes, parsed: fixture.parsed))
    }

    package init(contentsOf file: String) throws {
        let bytes = try ScrubbedPage(contentsOf: file).bytes
        do {
            try self.init(SavedCopy(bytes: bytes, parsed: ParsedPage(bytes)))
        } catch let error as ParseError {
            throw InputError(file: file, error)
        }
    }

    /// The current fixtures that can be read. One that cannot is reported by its own check.
    static func readable(in store: FixtureStore) -> [ReferencePage] {
        let entries = (try? store.entries()) ?? []
        return entries.compactMap { entry in
            guard let fixture = try? store.fixture(entry), fixture.isCurrent else { return nil }
            return try? ReferencePage(fixture)
        }
    }
}

extension PageHooks {
    init(_ fixture: Fixture) throws {
        self.init(try SavedCopy(bytes: fixture.bytes, parsed: fixture.parsed).parsed)
    }
}
