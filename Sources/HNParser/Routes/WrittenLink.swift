import HNCBytes

/// One of HN's own links as it stands in the markup, taken apart so that a parameter can change and nothing else.
package struct WrittenLink: CustomStringConvertible {
    package struct Parameter {
        /// `?`, `&` or `&amp;`.
        let separator: Substring
        package let name: Substring
        /// Nil for a name without `=`.
        package var value: String?
    }

    package var path: String
    package var parameters: [Parameter] = []
    private let fragment: Substring

    /// Nil for a link to another site.
    package init?(_ href: String) {
        let isOwn = [Link.origin, "http://" + Link.host, "//" + Link.host].contains(where: href.hasPrefix)
        guard isOwn || !(Link.isAbsolute(href) || href.hasPrefix("//")) else { return nil }
        // An entity such as `&#x27;` starts no fragment.
        let marks = href.indices.filter { href[$0] == "#" && href[..<$0].last != "&" }
        fragment = href[(marks.first ?? href.endIndex)...]
        var rest = href[..<fragment.startIndex]
        path = String(rest.prefix { $0 != "?" })
        rest = rest.dropFirst(path.count)
        while !rest.isEmpty {
            let separator = rest.prefix(rest.hasPrefix("&amp;") ? 5 : 1)
            let pair = rest.dropFirst(separator.count).prefix { $0 != "&" }
            let name = pair.prefix { $0 != "=" }
            let value = pair.count > name.count ? String(pair.dropFirst(name.count + 1)) : nil
            parameters.append(Parameter(separator: separator, name: name, value: value))
            rest = rest[pair.endIndex...]
        }
    }

    package var route: Route { Route(Link.route(of: path)) }

    package var description: String {
        let query = parameters.map { parameter in
            parameter.separator + parameter.name + (parameter.value.map { "=" + $0 } ?? "")
        }
        return path + query.joined() + fragment
    }

    /// The link after `change`, which is also made to the link in its `goto`, and so on.
    package func changed(by change: (inout WrittenLink) -> Void) -> String { changed(by: change, depth: 0) }

    private func changed(by change: (inout WrittenLink) -> Void, depth: Int) -> String {
        var link = self
        change(&link)
        for (index, parameter) in link.parameters.enumerated() where parameter.name == "goto" && depth < 4 {
            guard let decoded = parameter.value.map(Link.decoding), let inner = WrittenLink(decoded),
                case let new = inner.changed(by: change, depth: depth + 1), new != decoded
            else { continue }
            link.parameters[index].value = Self.encoding(new)
        }
        return link.description
    }

    private static func encoding(_ text: String) -> String {
        let pieces = text.utf8.map { byte in
            if byte.isLetter || byte.isDigit || "-._".utf8.contains(byte) { return String(Unicode.Scalar(byte)) }
            return "%" + String(String(Int(byte) + 0x100, radix: 16, uppercase: true).dropFirst())
        }
        return pieces.joined()
    }
}
