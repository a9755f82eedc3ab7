/// What each rule is about, for formats that list their rules.
enum RuleDescriptions {
    /// By a rule's name, or by the part before its dot.
    private static let texts = [
        "scan.dead": "A selector in source code no longer matches Hacker News's markup",
        "scan.fixed": "A dead selector has been mended",
        "scan.format": "Code reads a value whose format Hacker News changes",
        "scan": "Source code could not be scanned",
        "drift.lost": "A class, id or attribute is gone from the markup",
        "drift.fading": "A class, id or attribute is gone from most rows",
        "drift.format": "An attribute's value has a new format",
        "drift.new": "A class, id or attribute is new in the markup",
        "drift": "The markup differs from its profile, or could not be compared with it",
        "scraper.field": "A scraper misreads a field",
        "scraper.rows": "A scraper drops, adds or reorders rows",
        "scraper.command": "A scraper fails, or gives nothing to compare",
        "scraper.requires": "A selector that a scraper requires matches nothing",
        "scraper.setup": "A scraper fails on the fixtures too",
        "scraper": "What was and was not compared of a scraper",
        "rehearsal": "How a scraper would fare under a change of the markup",
        "golden": "A fixture's reading differs from its golden",
        "snapshot": "A fixture's text differs from its snapshot",
        "pinned": "A page differs from the pinned fixture of its route",
        "profile": "The stored markup profile does not fit the fixtures",
        "fixture": "A stored file does not belong to a sound fixture",
        "page": "A page is not a whole, known page of Hacker News",
        "rows": "A page's rows cannot all be read, or repeat",
        "fields": "A page's values are missing, malformed or all alike",
        "stories": "A list's stories are out of order",
        "comments": "A thread's comments do not form a tree",
        "live": "A fetched page could not be seen, or is not the one that was asked for",
        "monitor": "The monitor's alerts or its state need attention",
        "crosscheck": "A thread differs from what the API says",
        "budget": "A performance or coverage budget is exceeded, or could not be judged",
        "baseline": "The baseline of known violations is out of date",
        "modules": "A Swift file's module could not be determined",
        "rules": "An architecture rule compared nothing, or names what is not there",
        "allow": "A comment that allows a violation is not needed, or not understood",
        "layers": "The declared layers do not fit the project",
    ]

    /// Users name their own boundary rules.
    static func text(for rule: String) -> String {
        texts[rule] ?? texts[String(rule.prefix { sign in sign != "." })]
            ?? "The architecture rule \"\(rule)\" is broken"
    }
}
