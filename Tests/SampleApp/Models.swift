// An app's own types, whose names hncontract's model has too.

public struct User: Encodable {
    public let name: String
}

public struct Comment: Encodable {
    public let id: Int
    public let user: User?
}

public enum Page {
    /// As most parsers do, it knows an author only by the class that HN dropped in November 2026.
    public static func comments(in html: String) -> [Comment] {
        html.split(separator: #"athing comtr"#).dropFirst().compactMap { row in
            guard let id = row.firstMatch(of: /id="(\d+)"/).flatMap({ match in Int(match.1) }) else { return nil }
            let name = row.firstMatch(of: /user\?id=([\w-]+)" class="hnuser"/)?.1
            return Comment(id: id, user: name.map { name in User(name: String(name)) })
        }
    }
}
