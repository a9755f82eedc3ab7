import HNMarkup
import HNModel
import HNParser
import HTMLDocument

/// The kinds of change that HN has made to its markup.
extension Mutation {
    static let dateSubject = "date"

    static func wrapping(_ part: Part) -> Mutation {
        Mutation(name: "wrapper around the \(part.name)") { parsed in
            let rows = parsed.rows.filter { $0.kind != .profile && $0.kind != .pollOption }
            let nodes = Set(rows.compactMap { $0[part] })
            guard !nodes.isEmpty else { return nil }
            return { node, tag in
                guard nodes.contains(node), tag.name != "td" else { return }
                let wrapper = tag.name == "div" ? "div" : "span"
                tag.before = "<\(wrapper) class=\"wrapper\">"
                tag.after = "</\(wrapper)>"
            }
        }
    }

    static let blackBar = Mutation(name: "black bar") { parsed in
        guard let firstRow = parsed.document.first(.tr, in: parsed.document.nodes) else { return nil }
        return { node, tag in
            guard node == firstRow else { return }
            tag.before = PageWriter.blackBar
        }
    }

    static let rowBeforeSubtext = Mutation(name: "row between title and subtext") { parsed in
        let titleRows = Set(parsed.rows.filter { $0[.title] != nil }.map(\.element))
        guard !titleRows.isEmpty else { return nil }
        return { node, tag in
            if titleRows.contains(node) { tag.after = #"<tr><td colspan="2"></td><td></td></tr>"# }
        }
    }

    static let dateFormats = [
        dates("as plain ISO") { Timestamp.iso.text(for: $0) },
        dates("with microseconds and Z") { Timestamp.isoWithMicroseconds.text(for: $0) },
        dates("as ISO and Unix") { Timestamp.isoAndUnix.text(for: $0) },
        dates("as Unix only") { "\($0)" },
        dates("with an offset") { CivilTime.iso($0) + "+00:00" },
    ]

    static let spelling = [
        Mutation(name: "whitespace between tags") { _ in
            { _, tag in
                guard ["table", "tr", "td", "span"].contains(tag.name) else { return }
                tag.before = "\n    "
                tag.after = "\n"
            }
        },
        // Last, since any change that is made after it writes double quotes again.
        Mutation(name: "single quotes", quote: "'") { _ in { _, _ in } },
    ]

    private static func dates(_ name: String, _ format: @escaping @Sendable (Int) -> String) -> Mutation {
        Mutation(name: "date \(name)") { parsed in
            var titles: [Node: String] = [:]
            for row in parsed.rows {
                guard let age = row[.age], let old = parsed.document.attribute(.title, of: age),
                    let new = Labels.time(in: old).map(format), new != old
                else { continue }
                titles[age] = new
            }
            guard !titles.isEmpty else { return nil }
            return { [titles] node, tag in
                if let title = titles[node] { tag["title"] = title }
            }
        }.about(dateSubject)
    }
}
