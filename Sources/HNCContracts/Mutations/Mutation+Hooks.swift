import HNParser
import HTMLDocument

/// The one way to take a hook from a page, for a rehearsal and for a loss that HN has really made.
extension Mutation {
    /// With no new name, the class is dropped.
    static func renaming(_ name: String, to newName: String?) -> Mutation {
        let successor = newName.map { Hook.className($0, tag: "") }
        let verb = newName == nil ? "dropped" : "renamed"
        return replacing(.className(name, tag: ""), with: successor, named: "class \(name) \(verb)")
            .about(class: name, newName == nil ? .dropped : .renamed)
    }

    static func swappingTag(_ name: String) -> Mutation {
        onCarriers(of: .className(name, tag: ""), named: "tag of .\(name) swapped") { tag in
            tag.name = ["span": "div", "div": "span"][tag.name] ?? tag.name
        }.about(class: name, .tagSwapped)
    }

    /// With no successor, the hook is dropped.
    static func replacing(_ hook: Hook, with successor: Hook?, named name: String) -> Mutation {
        guard hook != .adjacentSubtext else { return rowBeforeSubtext }
        let word = hook.word ?? ""
        let newWord = successor?.mark == nil ? nil : successor?.word
        return onCarriers(of: hook, named: name) { tag in
            if let newTag = successor?.tag, !newTag.isEmpty { tag.name = newTag }
            switch hook {
            case .className:
                let classes = (tag["class"] ?? "").split(whereSeparator: \.isWhitespace).map(String.init)
                let kept = classes.compactMap { $0 == word ? newWord : $0 }
                tag["class"] = kept.isEmpty ? nil : kept.joined(separator: " ")
            case .id:
                let number = (tag["id"] ?? "").dropFirst(word.count)
                tag["id"] = newWord.map { $0 + number }
            case .dataAttribute, .attribute:
                tag[word] = nil
            case .adjacentSubtext, .link:
                break
            }
        }
    }

    private static func onCarriers(
        of hook: Hook, named name: String, _ change: @escaping @Sendable (inout Serializer.Tag) -> Void
    ) -> Mutation {
        Mutation(name: name) { parsed in
            let carriers = Set(hook.carriers(in: parsed))
            guard !carriers.isEmpty else { return nil }
            return { node, tag in
                if carriers.contains(node) { change(&tag) }
            }
        }
    }
}

extension Hook {
    /// The elements that have it.
    fileprivate func carriers(in parsed: ParsedPage) -> [Node] {
        let document = parsed.document
        func matching(_ selector: String) -> [Node] {
            (try? CSSSelector(selector)).map(document.nodes(matching:)) ?? []
        }
        switch self {
        case .className(let name, let tag):
            let hasName = document.classLists.map { $0.contains(name) }
            return document.nodes.filter { node in
                !document.isText(node) && hasName[document.classList(of: node)]
                    && (tag.isEmpty || document.name(of: node) == tag)
            }
        case .id(let shape, let tag):
            guard let word, !word.isEmpty else {
                return matching("\(tag)[id]").filter { Int(document.attribute(.id, of: $0) ?? "") != nil }
            }
            return matching(shape == word ? name : "\(tag)[id^='\(word)']")
        case .attribute(let selector):
            return matching(selector)
        case .dataAttribute(let attribute):
            return attribute.part.map { part in parsed.rows.compactMap { $0[part] } } ?? []
        case .adjacentSubtext, .link:
            return []
        }
    }
}
