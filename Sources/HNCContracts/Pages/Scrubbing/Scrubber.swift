import Foundation
import HNCSupport
import HNModel
import HNParser

/// Takes the reader out of a page: tokens, name, karma and own profile. The markup stays as it is, byte for byte.
package struct Scrubber: Sendable {
    package struct Result: Sendable {
        package let bytes: [UInt8]
        /// The name that was taken out.
        package let reader: String?
    }

    /// Scrubbing would change what the page says about others.
    package struct Damage: Error, CustomStringConvertible {
        let part: String

        package var description: String { "taking the reader's secrets out of the page would change its \(part)" }
    }

    package static let readerName = "signedinuser"

    /// Further texts to remove, such as a cookie.
    private let secrets: [String]

    package init(secrets: [String] = []) { self.secrets = secrets }

    /// - Parameters:
    ///   - page: As it was fetched or saved.
    ///   - mayAlterPublicPage: If true, a page without a reader is not refused for what it loses.
    /// - Returns: The page without its reader.
    /// - Throws: If that would change what the page says.
    package func scrub(_ page: [UInt8], mayAlterPublicPage: Bool = false) throws(Damage) -> Result {
        let before = try? ParsedPage(page)
        let reader = SignedInUser(of: page, parsed: before)
        let bytes = removing(reader, from: page)
        if let before, reader != nil || !mayAlterPublicPage {
            try requireSameReading(before.page, try? PageParser.parse(bytes), reader: reader)
        }
        return Result(bytes: bytes, reader: reader?.name)
    }

    func removing(_ reader: SignedInUser?, from page: [UInt8]) -> [UInt8] {
        var pass = ScrubbingPass(page, reader: reader)
        var text = String(decoding: pass.run(), as: UTF8.self)
        // A token may stand a second time where nothing marks it as one, such as in a script.
        for secret in secrets + pass.longTokens { text = text.replacing(literal: secret, with: Tokens.placeholder) }
        return Array(Secrets.scrubbingTokens(text).utf8)
    }

    private func requireSameReading(_ before: Page, _ after: Page?, reader: SignedInUser?) throws(Damage) {
        guard let after, after.kind == before.kind, after.problems.count == before.problems.count else {
            throw Damage(part: "structure")
        }
        for kind in Item.Kind.allCases where kind != .user || reader?.isOwnProfile != true {
            let items = before.items(kind)
            let scrubbedItems = after.items(kind)
            guard items.count == scrubbedItems.count else { throw Damage(part: kind.plural) }
            for (item, scrubbed) in zip(items, scrubbedItems) {
                let changed = Field.all(of: kind).first { field in
                    !isSame(field.value(in: item), field.value(in: scrubbed), butFor: reader)
                }
                if let changed { throw Damage(part: "\"\(changed.name)\" of \(kind.plural)") }
            }
        }
    }

    private func isSame(_ before: FieldValue?, _ after: FieldValue?, butFor reader: SignedInUser?) -> Bool {
        guard before != after else { return true }
        guard let before, let after, before.integer == nil else { return false }
        func anonymous(_ value: FieldValue) -> String {
            var text = Secrets.scrubbingTokens(value.plain).lowercased()
            if case .link = value { text = Tokens.scrubbed(link: text) }
            return text.replacing(literal: Self.readerName, with: reader?.name.lowercased() ?? Self.readerName)
        }
        return anonymous(before) == anonymous(after)
    }
}

extension Route {
    /// The route with the placeholder for this user's name, if it is about them.
    package func replacingUser(named name: String) -> Route {
        WrittenLink(description).map { Route($0.replacingUser(named: name)) } ?? self
    }
}

extension WrittenLink {
    /// Only where a name is meant: `item?id=12` stays as it is for a reader called 12.
    func replacingUser(named name: String) -> String {
        changed { link in
            for (index, parameter) in link.parameters.enumerated()
            where parameter.value?.lowercased() == name.lowercased() {
                let isName = parameter.name == "birth" || (parameter.name == "id" && link.route.has(.aboutUser))
                if isName { link.parameters[index].value = Scrubber.readerName }
            }
        }
    }
}
