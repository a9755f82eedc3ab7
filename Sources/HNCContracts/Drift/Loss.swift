import HNParser
import HTMLDocument

/// A hook that drift finds lost on a page, or an attribute whose format has changed there.
///
/// It can take the same hook from another page. So the old and the new markup can be compared on equal content.
package struct Loss: Sendable {
    private let change: Change
    private let successor: Hook?

    /// One for each hook.
    package static func all(on page: PageHooks, since profile: MarkupProfile) -> [Loss] {
        let changes = Change.between(profile, and: page)
        var causes: Set<Change.Cause> = []
        return changes.filter { change in
            [.lost, .format].contains(change.kind) && causes.insert(change.cause).inserted
        }
        .map { change in
            Loss(change: change, successor: HookReplacement(of: change, among: changes, profile, page).successor)
        }
    }

    /// "a.hnuser is gone", or "a.hnuser became a.user".
    package var description: String {
        if let format = change.format { return "\(change.hook.phrase) has the format \(format)" }
        guard let successor else { return "\(change.hook.phrase) is gone" }
        return "\(change.hook.name) became \(successor.name)"
    }

    /// The attribute whose format has changed. Nil if a hook is gone.
    package var reformatted: DataAttribute? {
        guard change.kind == .format, case .dataAttribute(let attribute) = change.hook else { return nil }
        return attribute
    }

    /// What a selector must say to rest on the hook. Nil if the hook has no name.
    package var word: String? {
        switch change.hook {
        case .className(let name, _): name
        case .id(let shape, _): String(shape.prefix { character in character != "N" })
        case .dataAttribute(let attribute): attribute.attribute.spelling
        case .attribute(let text): String(text.drop { sign in sign != "[" }.dropFirst().prefix(while: \.isLetter))
        case .adjacentSubtext, .link: nil
        }
    }

    /// The page as it would be without the hook. Nil if it has none.
    package func applied(to parsed: ParsedPage) -> [UInt8]? { mutation?.html(of: parsed) }

    private var mutation: Mutation? {
        guard change.kind == .lost else { return nil }
        guard let word else { return change.hook == .adjacentSubtext ? .rowBeforeSubtext : nil }
        return Mutation(name: description) { parsed in
            let carriers = Set(carriers(in: parsed, word: word))
            guard !carriers.isEmpty else { return nil }
            return { node, tag in
                if carriers.contains(node) { remove(word, from: &tag) }
            }
        }
    }

    private func carriers(in parsed: ParsedPage, word: String) -> [Node] {
        let document = parsed.document
        let selector: String
        switch change.hook {
        case .className, .attribute: selector = change.hook.name
        case .id(let shape, let tag): selector = shape == word ? change.hook.name : "\(tag)[id^='\(word)']"
        case .dataAttribute(let attribute):
            return parsed.rows.compactMap { row in attribute.part.flatMap { part in row[part] } }
        case .adjacentSubtext, .link: return []
        }
        if case .id = change.hook, word.isEmpty {
            return document.nodes.filter { node in
                document.name(of: node) == change.hook.tag
                    && document.attribute(.id, of: node).flatMap { Int($0) } != nil
            }
        }
        return (try? CSSSelector(selector)).map(document.nodes(matching:)) ?? []
    }

    private func remove(_ word: String, from tag: inout Serializer.Tag) {
        tag.name = successor?.tag ?? tag.name
        switch change.hook {
        case .className:
            let classes = (tag["class"] ?? "").split(separator: " ").map(String.init)
            let kept = classes.compactMap { name in name == word ? successorsWord : name }
            tag["class"] = kept.isEmpty ? nil : kept.joined(separator: " ")
        case .id:
            tag["id"] = successorsWord.map { prefix in prefix + (tag["id"] ?? "").dropFirst(word.count) }
        case .dataAttribute, .attribute:
            tag[word] = nil
        case .adjacentSubtext, .link:
            break
        }
    }

    private var successorsWord: String? {
        switch successor?.mark {
        case .className(let name): name
        case .id(let shape): String(shape.prefix { character in character != "N" })
        case nil: nil
        }
    }
}
