import HNCSelectors
import HNCSupport
import HTMLDocument

extension Command {
    static let select = Command(
        name: "select", operands: "SELECTOR FILE", operandCount: 2...2,
        summary: "Print what a CSS, XPath, parsel or jsoup selector matches",
        options: [count, dialect, noTbody, .format(["html", "text", "json"]), .output]
    ) { call in
        let chosen = try call.value(dialect).map { try Dialect(named: $0, for: "--dialect") } ?? .css
        let query = try chosen.compile(call.operands[0])
        let file = call.operands[1]
        let document: Document
        do {
            let hasTbody = !call.has(noTbody) && chosen != .parsel
            document = try Document(Files.read(file, of: "page"), impliedTbody: hasTbody)
        } catch let error as DocumentError {
            throw InputError(file: file, error)
        }
        let matches = try query.matches(in: document)
        try call.outputs.write(.matches) { format, _ in
            if call.has(count) { return "\(matches.count)\n" }
            if format == "json" { return try JSON.text(matches.map { $0.json(in: document) }) }
            return matches.map { match in
                let element = document.element(at: match.node)
                return (match.value ?? (format == "text" ? element.text : element.html)).loggable + "\n"
            }.joined()
        }
        return 0
    }

    private static let count = Option(name: "count", help: "Print only the number of matches")
    private static let noTbody = Option(name: "no-tbody", help: "Use libxml2's tree, which has no tbody")
    private static let dialect = Option(
        name: "dialect", value: "NAME", help: "Read the selector as this library does (default: css)",
        choices: Dialect.allCases.map(\.rawValue))
}

extension Match {
    fileprivate func json(in document: Document) -> JSON {
        if let value {
            let name = attribute.map { "@" + $0 } ?? "#text"
            return ["name": .string(name), "attributes": [:], "text": .string(value), "html": .string(value)]
        }
        let element = document.element(at: node)
        let pairs = element.attributes.map { name, value in (name, JSON.string(value)) }
        return [
            "name": .string(element.name), "attributes": .object(Dictionary(pairs) { first, _ in first }),
            "text": .string(element.text), "html": .string(element.html),
        ]
    }
}
