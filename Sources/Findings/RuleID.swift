/// What a finding is reported under, such as `scan.dead`.
package struct RuleID: Hashable, Sendable {
    package let name: String
    /// What the rule is about, for formats that list their rules.
    package let summary: String
    /// Whether a text report shows it beside every finding, since the message alone may not tell the kind of verdict.
    package var isShown = false

    /// A rule of this family. Without a summary of its own it has the family's.
    package func member(_ name: String, _ summary: String? = nil) -> RuleID {
        RuleID(name: "\(self.name).\(name)", summary: summary ?? self.summary, isShown: isShown)
    }

    package func has(member name: String) -> Bool { name.hasPrefix(self.name + ".") }

    /// Users name their own boundary rules.
    package static func architecture(_ name: String) -> RuleID {
        RuleID(name: name, summary: "The architecture rule \"\(name)\" is broken")
    }
}

/// The families, and the rules that have their own summary or that code looks for.
extension RuleID {
    package static let scan = family("scan", "Source code could not be scanned")
    package static let scanDead = scan.member(
        "dead", "A selector in source code no longer matches Hacker News's markup")
    package static let scanFixed = scan.member("fixed", "A dead selector has been mended")
    package static let scanFormat = scan.member("format", "Code reads a value whose format Hacker News changes")
    package static let scanUnread = scan.member("unread")

    package static let run = RuleID(name: "run", summary: "How a program was run", isShown: true)
    package static let runLost = run.member("lost", "A program has lost a field or rows since a change of the markup")
    package static let runCrashed = run.member("crashed", "A program crashes since a change of the markup")
    package static let runWrong = run.member("wrong", "A program gives a wrong value, or a row that the page lacks")
    package static let runContent = run.member("content", "A program fails on content that Hacker News often has")
    package static let runIdle = run.member("idle", "A program could not be judged")

    package static let runInvented = run.member("invented")
    package static let monitorPartial = monitor.member("partial", "The monitor left out some of the declared code")

    package static let drift = family("drift", "The markup differs from its profile, or could not be compared with it")
    package static let driftLost = drift.member("lost", "A class, id or attribute is gone from the markup")
    package static let driftFading = drift.member("fading", "A class, id or attribute is gone from most rows")
    package static let driftFormat = drift.member("format", "An attribute's value has a new format")
    package static let driftShape = drift.member("shape", "Rows have another nesting, order, link or label")
    package static let driftNew = drift.member("new", "A class, id or attribute is new in the markup")

    package static let scraper = family("scraper", "What was and was not compared of a scraper")
    package static let scraperField = scraper.member("field", "A scraper misreads a field")
    package static let scraperLossy = scraper.member("lossy", "A scraper loses part of a value, or hides an error page")
    package static let scraperRows = scraper.member("rows", "A scraper drops, adds or reorders rows")
    package static let scraperCommand = scraper.member("command", "A scraper fails, or gives nothing to compare")
    package static let scraperRequires = scraper.member(
        "requires", "A selector that a scraper requires matches nothing")
    package static let scraperSetup = scraper.member("setup", "A scraper fails on the fixtures too")
    package static let scraperUnreached = scraper.member("unreached", "A scraper's test has handed back nothing")
    package static let rehearsal = family("rehearsal", "How a scraper would fare under a change of the markup")

    package static let golden = family("golden", "A fixture's reading differs from its golden")
    package static let snapshot = family("snapshot", "A fixture's text differs from its snapshot")
    package static let snapshotChanged = snapshot.member("changed", "A snapshot has been updated since the base")
    package static let pinned = family("pinned", "A page differs from the pinned fixture of its route")
    package static let profile = family("profile", "The stored markup profile does not fit the fixtures")
    package static let fixture = family("fixture", "A stored file does not belong to a sound fixture")

    package static let reading = family("reading", "An entry of the config's reading is wrong, or no longer needed")
    package static let readingWrong = reading.member("wrong")
    package static let readingUnjudged = reading.member("unjudged", "The config's reading leaves something unjudged")

    package static let page = family("page", "A page is not a whole, known page of Hacker News")
    package static let pageUnknown = page.member("unknown")
    package static let rows = family("rows", "A page's rows cannot all be read, or repeat")
    package static let rowsDuplicate = rows.member("duplicate")
    package static let fields = family("fields", "A page's values are missing, malformed or all alike")
    package static let stories = family("stories", "A list's stories are out of order")
    package static let comments = family("comments", "A thread's comments do not form a tree")

    package static let live = family("live", "A fetched page could not be seen, or is not the one that was asked for")
    package static let liveUnavailable = live.member("unavailable")
    package static let api = family("api", "A page differs from what HN's API says of the same items")
    package static let apiUnseen = api.member("unseen", "HN's API could not be compared with a page")
    package static let monitor = family("monitor", "The monitor's alerts or its state need attention")
    package static let crosscheck = family("crosscheck", "A thread differs from what the API says")
    package static let budget = family("budget", "A performance or coverage budget is exceeded, or could not be judged")

    package static let ci = family("ci", "A part of the project is not checked")

    package static let baseline = family("baseline", "The baseline of known violations is out of date")
    package static let modules = family("modules", "A Swift file's module could not be determined")
    package static let modulesUnruled = modules.member("unruled", "No rule says what a module or a folder may use")
    package static let rules = family("rules", "An architecture rule compared nothing, or names what is not there")
    package static let rulesName = rules.member("name")
    package static let rulesAmbiguous = rules.member("ambiguous", "A name could mean several things, and is not judged")
    package static let allow = family("allow", "A comment that allows a violation is not needed, or not understood")
    package static let layers = family("layers", "The declared layers do not fit the project")
    package static let layersUnmatched = layers.member("unmatched")

    private static func family(_ name: String, _ summary: String) -> RuleID { RuleID(name: name, summary: summary) }
}
