import HNCSupport
import HNParser
import HTMLDocument

/// What jsoup makes of the inside of square brackets. Values need no quotes, and are compared in any letter case.
enum JsoupAttribute {
    private static let absolutePrefix = "abs:"

    /// An attribute's value. `abs:href` is the link as a whole address.
    static func value(_ name: String, of node: Node, in document: Document) -> String? {
        guard name.lowercased().hasPrefix(absolutePrefix) else { return document.attribute(named: name, of: node) }
        return document.attribute(named: String(name.dropFirst(absolutePrefix.count)), of: node).map(Link.resolve)
    }

    static func condition(_ inside: String) throws -> Condition {
        guard let equals = inside.firstIndex(of: "=") else { return try presence(of: inside.trimmed.lowercased()) }
        let sign = inside[..<equals].last.flatMap { "!^$*~".contains($0) ? $0 : nil }
        let name = String(inside[..<equals].dropLast(sign == nil ? 0 : 1)).trimmed
        let written = String(inside[equals...].dropFirst())
        guard !name.isEmpty, !written.isEmpty else { throw InputError("expected a name, an operator and a value") }
        try refuseXPath(name)
        let holds = try comparison(by: sign, with: written)
        return .test { node, document in try holds(value(name, of: node, in: document)) }
    }

    /// `[^data-]` asks for any attribute whose name starts so.
    private static func presence(of name: String) throws -> Condition {
        guard !name.isEmpty else { throw InputError("expected a name") }
        try refuseXPath(name)
        guard name.hasPrefix("^") else { return .test { node, document in value(name, of: node, in: document) != nil } }
        return .test { node, document in
            document.attributes(of: node).contains { $0.name.hasPrefix(name.dropFirst()) }
        }
    }

    /// jsoup would look for an attribute called `@id` or `2`, and find nothing without a word.
    private static func refuseXPath(_ name: String) throws {
        guard name.first == "@" || name.first?.isNumber == true || name.contains("(") else { return }
        throw InputError("expected the name of an attribute")
    }

    private static func comparison(by sign: Character?, with written: String) throws
        -> @Sendable (String?) throws -> Bool
    {
        let isQuoted = written.count > 1 && written.first == written.last && "\"'".contains(written.prefix(1))
        let exact = (isQuoted ? String(written.dropFirst().dropLast()) : written.trimmed).lowercased()
        let wanted = exact.trimmed
        switch sign {
        case "~":
            let pattern = try Pattern(written)
            return { try $0.map(pattern.isFound(in:)) ?? false }
        case "!": return { ($0 ?? "").lowercased() != wanted }
        case "^": return { $0?.lowercased().hasPrefix(exact) ?? false }
        case "$": return { $0?.lowercased().hasSuffix(exact) ?? false }
        case "*": return { $0?.lowercased().contains(literal: wanted) ?? false }
        default: return { $0?.trimmed.lowercased() == wanted }
        }
    }
}
