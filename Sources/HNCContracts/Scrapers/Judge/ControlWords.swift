/// The labels of HN's own links, which a scraper may take for a value.
package enum ControlWords {
    package static let all: Set = [
        "hide", "past", "discuss", "favorite", "flag", "web", "parent", "reply", "root", "prev", "next", "context",
        "More",
    ]
}
