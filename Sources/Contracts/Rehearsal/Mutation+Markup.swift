import HNModel
import HNParser
import HTMLDocument

/// The kinds of change that HN has made to its markup.
extension Mutation {
    static func renaming(_ name: String, to newName: String?) -> Mutation {
        onClass(name, named: "class \(name) \(newName == nil ? "dropped" : "renamed")") { classes, tag in
            let kept = classes.compactMap { $0 == name ? newName : $0 }
            tag["class"] = kept.isEmpty ? nil : kept.joined(separator: " ")
        }
    }

    static func swappingTag(_ name: String) -> Mutation {
        onClass(name, named: "tag of .\(name) swapped") { _, tag in
            tag.name = ["span": "div", "div": "span"][tag.name] ?? tag.name
        }
    }

    static func wrapping(_ role: Role) -> Mutation {
        Mutation(name: "wrapper around the \(role)") { reading in
            let nodes = Set(
                reading.rows.filter { $0.kind != .profile && $0.kind != .pollOption }.compactMap(role.node(in:)))
            guard !nodes.isEmpty else { return nil }
            return { node, tag in
                guard nodes.contains(node), tag.name != "td" else { return }
                let wrapper = tag.name == "div" ? "div" : "span"
                (tag.before, tag.after) = ("<\(wrapper) class=\"wrapper\">", "</\(wrapper)>")
            }
        }
    }

    static let blackBar = Mutation(name: "black bar") { reading in
        guard let first = reading.document.nodes.first(where: { reading.document.is($0, .tr) }) else { return nil }
        return { node, tag in
            if node == first {
                tag.before = ##"<tr><td bgcolor="#000000"><img src="s.gif" height="5" width="0"></td></tr>"##
            }
        }
    }

    static let dateFormats = [
        dates("as plain ISO") { CivilTime.iso($0) },
        dates("with microseconds and Z") { CivilTime.iso($0) + ".000000Z" },
        dates("as ISO and Unix") { "\(CivilTime.iso($0)) \($0)" },
        dates("as Unix only") { "\($0)" },
    ]

    static let spelling = [
        Mutation(name: "single quotes", quote: "'") { _ in { _, _ in } },
        Mutation(name: "whitespace between tags") { _ in
            { _, tag in
                if ["table", "tr", "td", "span"].contains(tag.name) { (tag.before, tag.after) = ("\n    ", "\n") }
            }
        },
    ]

    private static func onClass(
        _ name: String, named title: String, _ change: @escaping @Sendable ([String], inout Serializer.Tag) -> Void
    ) -> Mutation {
        Mutation(name: title) { reading in
            let document = reading.document
            guard document.classLists.contains(where: { $0.contains(name) }) else { return nil }
            return { node, tag in
                if document.classes(of: node).contains(name) { change(document.classes(of: node), &tag) }
            }
        }
    }

    private static func dates(_ name: String, _ format: @escaping @Sendable (Int) -> String) -> Mutation {
        Mutation(name: "date \(name)") { reading in
            var titles: [Node: String] = [:]
            for age in reading.rows.compactMap(\.age) {
                guard let old = reading.document.attribute(.title, of: age), let time = Labels.time(old) else {
                    continue
                }
                if format(time) != old.string { titles[age] = format(time) }
            }
            guard !titles.isEmpty else { return nil }
            return { [titles] node, tag in
                if let title = titles[node] { tag["title"] = title }
            }
        }
    }
}
