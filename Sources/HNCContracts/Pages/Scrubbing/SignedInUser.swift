import Foundation
import HNCBytes
import HNModel
import HNParser
import HTMLDocument

/// Who was signed in when a page was served.
struct SignedInUser {
    let name: String
    /// The page is their profile.
    let isOwnProfile: Bool
    /// The page is about them, so HN names them in its title and notices.
    let isSubject: Bool

    /// Nil for a page that was served to nobody in particular.
    init?(of page: [UInt8], parsed: ParsedPage?) {
        guard let name = parsed.flatMap(Self.name(in:)) ?? Self.name(beforeLogoutIn: page), !name.isEmpty else {
            return nil
        }
        self.name = name
        let route = parsed?.page.identity
        isSubject = route?.has(.aboutUser) == true && route?.parameters["id"]?.lowercased() == name.lowercased()
        isOwnProfile = parsed?.page.user?.name == name
    }

    /// In what others wrote, `the` or `12` is only a word. A name with letters and other signs can be nothing else.
    func replacingMentions(in text: String) -> String {
        guard text.range(of: name, options: .caseInsensitive) != nil else { return text }
        let isDistinctive = name.contains(where: \.isLetter) && !name.allSatisfy(\.isLetter)
        let start = isDistinctive ? #"(?<![\w&#-])"# : "(?<=@)"
        return replacing(start + pattern + #"(?![\w-])"#, in: text)
    }

    /// "Profile: ada", "ada's favorites", "ada hasn't added any".
    func replacingSubject(in text: String) -> String {
        replacing(#"(?<=Profile: )\#(pattern)\b|(?<![\w-])\#(pattern)(?=(?:'|&#x27;|&#39;)s\b| hasn)"#, in: text)
    }

    private var pattern: String { NSRegularExpression.escapedPattern(for: name) }

    private func replacing(_ pattern: String, in text: String) -> String {
        text.replacingOccurrences(
            of: pattern, with: Scrubber.readerName, options: [.regularExpression, .caseInsensitive])
    }

    /// A page without a menu has no `a#me`. But HN shows a comment's score, or an editable profile, only to its owner,
    /// and marks their stories with a star.
    private static func name(in parsed: ParsedPage) -> String? {
        if let name = parsed.page.signedInAs { return name }
        let document = parsed.document
        let own = parsed.rows.first { row in
            switch row.kind {
            case .treeComment, .flatComment, .commentHeader: row[.score] != nil
            case .profile: row[.text].map { document.is($0, .textarea) } ?? false
            case .story, .storyHeader: hasStar(row, in: document)
            case .pollOption: false
            }
        }
        return own?[.author].map { document.text(of: $0) }
    }

    private static func hasStar(_ row: Row, in document: Document) -> Bool {
        guard let title = row[.title], let font = document.first(.font, in: row.element..<title) else { return false }
        return document.text(of: font) == "*"
    }

    /// A page that we cannot parse any more is the one most likely to be kept, so the source is searched as well.
    private static func name(beforeLogoutIn page: [UInt8]) -> String? {
        var lastUser: String?
        for case .tag(let tag) in SourceScanner(page) where tag.name == "a" {
            guard let link = tag["href"].flatMap({ WrittenLink($0.value) }) else { continue }
            if link.route.has(.aboutUser) { lastUser = link.parameters.first?.value }
            if tag["id"]?.value == "me" || link.route.path == "logout" { return lastUser }
        }
        return nil
    }
}

extension SignedInUser {
    /// Nil if the page is signed out, or has been scrubbed.
    static func toRemove(from page: [UInt8], parsed: ParsedPage?) -> SignedInUser? {
        // Most pages offer to sign in, and so need not be searched.
        guard !page.contains(literal: "login?") || page.contains(literal: "logout") else { return nil }
        guard let user = SignedInUser(of: page, parsed: parsed), user.name != Scrubber.readerName else { return nil }
        return user
    }
}
