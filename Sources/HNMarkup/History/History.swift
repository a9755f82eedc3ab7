/// HN's changes since September 2018, oldest first. To add one, add an entry.
extension MarkupChange {
    package static let history: [MarkupChange] = [
        Self("2018-12-25", "tr#pagespace appears", actionPhrase: "gave that row an id") { style in
            style.gap = .pagespace
        }.about(.gap).estimated(after: "2018-12-15", by: "2019-01-04"),

        Self("2019-04-19", "A thread's More link has rel=next", actionPhrase: "changed its rel") { style in
            style.threadsMoreRelation = "next"
        }.estimated(after: "2019-03-04", by: "2019-06-04"),

        Self("2020-05-23", "The html element gains lang", actionPhrase: "added lang") { style in
            style.replace("<html op=", with: "<html lang=\"en\" op=")
        }.estimated(after: "2020-04-27", by: "2020-06-18"),

        Self("2020-11-05", "An item's web link goes", actionPhrase: "dropped the web link") { style in
            style.hasWebLink = false
        }.estimated(after: "2020-04-27", by: "2021-05-16"),

        Self("2020-12-01", "The footer loses Support and Bookmarklet", actionPhrase: "changed the footer") { style in
            style.replace(#"<a href="mailto:hn@ycombinator.com">Support</a>"#, with: #"<a href="lists">Lists</a>"#)
            style.replace(
                #"<a href="lists">Lists</a> | <a href="bookmarklet.html" rel="nofollow">Bookmarklet</a> | "#, with: "")
        }.estimated(after: "2020-06-18", by: "2021-05-16"),

        Self("2021-06-30", "The age gains a title, with the time as ISO", actionPhrase: "gave the age a title") {
            style in
            style.timestamp = .iso
        }.about(.timestamp).estimated(after: "2021-06-29", by: "2021-07-02").probed(for: .lastResort),

        Self("2021-08-22", "td.ind gains indent", actionPhrase: "added the indent attribute") { style in
            style.hasIndentAttribute = true
        }.estimated(after: "2021-08-12", by: "2021-09-01"),

        Self("2021-10-18", "span.storyon becomes span.onstory", actionPhrase: "renamed the class") { style in
            style.replace("<span class='storyon'>", with: "<span class=\"onstory\">")
        }.about(.commentHead).estimated(after: "2021-10-10", by: "2021-10-21"),

        Self("2021-10-18", "a.storylink becomes a.titlelink", actionPhrase: "renamed the class") { style in
            style.replace(" class=\"storylink\"", with: " class=\"titlelink\"")
        }.about(.titleLink).major.probed(for: .withTitles, .withoutTitles, .slow, .script),

        Self(
            "2021-11-04", "span.par becomes span.navs, and span.onstory leaves threads",
            actionPhrase: "rebuilt comments' heads"
        ) { style in
            style.commentHead = .navs
        }.about(.commentHead).estimated(after: "2021-10-31", by: "2021-11-09"),

        Self("2021-11-20", "The toggle gains an id, and a.clicky replaces onclick", actionPhrase: "dropped onclick") {
            style in
            style.commentHead = .navsBeforeToggle
            style.hasClicky = true
        }.about(.commentHead).estimated(after: "2021-11-09", by: "2021-12-01"),

        Self("2022-01-10", "The More link gets single quotes", actionPhrase: "changed its quoting") { style in
            style.moreQuote = "'"
        }.estimated(after: "2021-10-19", by: "2022-04-05"),

        Self("2022-01-21", "span#karma appears", actionPhrase: "wrapped the karma in a span") { style in
            style.hasKarmaSpan = true
        }.estimated(after: "2021-05-16", by: "2022-09-28"),

        Self("2022-06-05", "A vote link loses the space before href", actionPhrase: "changed its spacing") { style in
            style.replace("' href='vote?", with: "'href='vote?")
            style.replace("class='clicky'href=", with: "class='clicky' href=")
        }.about(.voteSpacing).estimated(after: "2022-04-05", by: "2022-08-04"),

        Self("2022-09-11", "A story's text gets td.toptext", actionPhrase: "marked a story's text") { style in
            style.storyText = .markedCell
        }.about(.storyText).estimated(after: "2022-09-06", by: "2022-09-16"),

        Self("2022-09-25", "td.toptext becomes div.toptext", actionPhrase: "made it a div") { style in
            style.storyText = .markedBlock
        }.about(.storyText).estimated(after: "2022-09-16", by: "2022-10-03"),

        Self("2022-09-27", "The toggle and span.onstory move into span.navs", actionPhrase: "moved it into span.navs") {
            style in
            style.commentHead = .navsWithToggle
        }.about(.commentHead).estimated(after: "2022-09-21", by: "2022-10-03"),

        Self(
            "2022-09-27", "a.titlelink becomes span.titleline > a, and span.subline appears",
            actionPhrase: "wrapped titles in span.titleline and their subtext in span.subline"
        ) { style in
            style.hasTitleLine = true
        }.about(.titleLink).major.probed(for: .withoutTitles, .lastResort, .script),

        Self("2022-11-12", "table.itemlist loses its class", actionPhrase: "dropped the class") { style in
            style.replace(" class=\"itemlist\"", with: "")
        }.major.probed(for: .withTitles, .withoutTitles, .slow),

        Self("2022-11-20", "The footer's links to Y Combinator use https", actionPhrase: "changed the footer") {
            style in
            style.replace("\"http://www.ycombinator.com/", with: "\"https://www.ycombinator.com/")
        }.estimated(after: "2022-09-28", by: "2023-01-12"),

        Self(
            "2023-04-08", "The front page's More link is ?p=2, and job rows get a spacer",
            actionPhrase: "changed its lists"
        ) {
            style in
            style.hasBareNextPage = true
            style.hasSpacerForJobs = true
        }.estimated(after: "2022-09-28", by: "2023-10-18"),

        Self("2023-04-18", "The logo is y18.svg", actionPhrase: "replaced its logo") { style in
            style.replace("<img src=\"y18.gif\"", with: "<img src=\"y18.svg\"")
            style.replace("white solid;\">", with: "white solid; display:block\">")
        }.estimated(after: "2023-01-12", by: "2023-07-23"),

        Self("2023-04-18", "Outside links gain rel=noreferrer", actionPhrase: "added noreferrer to outside links") {
            style in
            style.hidesReferrer = true
        }.about(.referrer).estimated(after: "2023-01-12", by: "2023-07-23"),

        Self(
            "2023-10-12", "Reply links gain rel, and the comment form names its action first",
            actionPhrase: "changed its attributes"
        ) { style in
            style.replace("\">reply</a></u>", with: "\" rel=\"nofollow\">reply</a></u>")
            style.replace(#"<form method="post" action="comment">"#, with: #"<form action="comment" method="post">"#)
        }.estimated(after: "2023-07-23", by: "2024-01-02"),

        Self("2023-11-25", "Outside links lose rel=noreferrer", actionPhrase: "dropped noreferrer") { style in
            style.hidesReferrer = false
        }.about(.referrer).estimated(after: "2023-10-18", by: "2024-01-02"),

        Self("2024-05-25", "span.commtext becomes div.commtext", actionPhrase: "made a comment's text a div") { style in
            style.commentTag = "div"
        }.estimated(after: "2024-05-15", by: "2024-06-03").major.probed(for: .script),

        Self("2024-06-11", "A vote link regains the space before href", actionPhrase: "changed its spacing") { style in
            style.replace("'href='vote?", with: "' href='vote?")
        }.about(.voteSpacing),

        Self("2024-09-04", "The age's title gains .000000Z", actionPhrase: "changed the format of times") { style in
            style.timestamp = .isoWithMicroseconds
        }.about(.timestamp).major.probed(),

        Self("2024-10-23", "The age's title is ISO and Unix time", actionPhrase: "changed the format of times") {
            style in
            style.timestamp = .isoAndUnix
        }.about(.timestamp).probed(for: .lastResort),

        Self("2024-11-09", "Story rows gain the class submission", actionPhrase: "added the class submission") {
            style in
            style.hasSubmissionClass = true
        }.major.probed(),

        Self("2025-01-01", "Fade classes have capitals, as in c5A", actionPhrase: "changed their letter case") {
            style in
            style.hasUpperCaseFades = true
        }.estimated(after: "2024-06-03", by: "2025-08-01"),

        Self("2025-06-21", "Line breaks between tags go", actionPhrase: "changed its whitespace") { style in
            style.isIndented = false
        }.major.probed(for: .lastResort),

        Self("2025-06-23", "Most single quotes become double", actionPhrase: "changed its quoting") { style in
            style.quote = "\""
        },

        Self("2025-06-29", "tr#pagespace goes, and tr#bigbox comes", actionPhrase: "dropped the id") { style in
            style.gap = .bigbox
        }.about(.gap),

        Self("2025-06-29", "An item's table goes from six rows to five", actionPhrase: "rebuilt an item's table") {
            style in
            style.hasRowForText = true
        }.estimated(after: "2024-06-03", by: "2025-08-01"),

        Self("2026-05-03", "A profile's created value gains span.age", actionPhrase: "wrapped it in span.age") {
            style in
            style.hasAgeInProfile = true
        }.estimated(after: "2026-03-27", by: "2026-06-10"),

        Self("2026-09-01", "The age's title is ISO with .000000Z again", actionPhrase: "changed the format of times") {
            style in
            style.timestamp = .isoWithMicroseconds
        }.about(.timestamp).estimated(after: "2026-08-22", by: "2026-09-05").major.probed(
            for: .withTitles, .withoutTitles, .script),

        Self("2026-09-15", "The age's title is plain ISO", actionPhrase: "changed the format of times") { style in
            style.timestamp = .iso
        }.about(.timestamp).estimated(after: "2026-09-10", by: "2026-09-21").probed(for: .withTitles, .lastResort),

        Self("2026-11-05", "a.hnuser loses its class", actionPhrase: "dropped the class") { style in
            style.replace(" class=\"hnuser\"", with: "")
        }.estimated(after: "2026-11-03", by: "2026-11-07").major.probed(),
    ]
}
