import Testing

@testable import TestHelpers

struct ScraperDeclarationTests {
    func complaint(about entry: String) -> String { refusal { try checker("{scrapers: [{name: 'app', \(entry)}]}") } }

    @Test(arguments: ["", "command: ['true'], stories: {row: 'tr'}"])
    func aScraperIsEitherACommandOrSelectors(entry: String) {
        #expect(complaint(about: entry).contains(#"scrapers[0]: give either "command", or selectors"#))
    }

    @Test(arguments: [
        ("stories: {}", #"scrapers[0].stories: the key "row" is missing"#),
        ("page: {}", #"scrapers[0].page: the key "fields" is missing"#),
        ("commentForm: {row: 'form'}", #"scrapers[0].commentForm: the key "fields" is missing"#),
        ("stories: {row: 'tr'}, fields: {id: 'id'}", "scrapers[0].fields: it is for a command"),
        ("stories: {row: 'tr'}, rows: 'hits'", "scrapers[0].rows: it is for a command"),
        ("stories: {row: 'tr', fields: {depth: {}}}", #"scrapers[0].stories.fields: unknown key "depth""#),
        ("user: {fields: {karma: {default: true}}}", "karma.default: expected a text or a whole number, not true"),
    ])
    func aSlipInASectionIsNamedWithItsPlace(entry: String, message: String) {
        #expect(complaint(about: entry).contains(message))
    }

    @Test(arguments: [
        ("kinds: []", "scrapers[0].kinds: it is empty, so nothing would be checked"),
        ("routes: []", "scrapers[0].routes: it is empty, so nothing would be checked"),
        ("fields: {}", "scrapers[0].fields: it is empty, so nothing would be checked"),
        ("routes: ['login']", #""login" is no route of a list, an item or a user"#),
        ("rows: 'hits'", #"scrapers[0].rows: it needs "fields""#),
        ("fields: {titel: 't'}", #"scrapers[0].fields: unknown key "titel""#),
        ("fields: {title: 't', karma: 'k'}", "no one kind of row has all of these"),
    ])
    func aSlipBesideACommandIsNamedWithItsPlace(entry: String, message: String) {
        #expect(complaint(about: "command: ['true'], \(entry)").contains(message))
    }

    @Test(arguments: [
        ("%Y-%j-%d %T", #""%j" is no part of a time that HN writes"#),
        ("EEE yyyy-MM-dd HH:mm:ss", #""EE" is no part of a time that HN writes"#),
        ("%F %T %Y", "each part once"), ("2006-01-02T15:04", "to the second"),
    ])
    func aTimeFormatThatCannotReadHNIsRefused(format: String, message: String) {
        #expect(complaint(about: "user: {fields: {created: {format: '\(format)'}}}").contains(message))
    }
}
