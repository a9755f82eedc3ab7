import HNCSupport
import HTMLDocument

extension Command {
    static let select = Command(
        name: "select", operands: "SELECTOR FILE", operandCount: 2...2,
        summary: "Print the elements that a CSS selector matches",
        options: [count, noTbody, .format(["html", "text", "json"]), .output]
    ) { call in
        let outputs = try Outputs(call)
        let selector = try CSSSelector(call.operands[0])
        let file = call.operands[1]
        let elements: [Element]
        do {
            elements = try Document(Files.read(file, of: "page"), impliedTbody: !call.has(noTbody)).select(selector)
        } catch let error as DocumentError {
            throw InputError(file: file, error)
        }
        try outputs.write { format, _ in
            if call.has(count) { return "\(elements.count)\n" }
            guard format == "json" else {
                return elements.map { (format == "text" ? $0.text : $0.html).loggable + "\n" }.joined()
            }
            return try JSON.text(
                elements.map { element -> JSON in
                    let attributes = Dictionary(element.attributes.map { ($0, JSON.string($1)) }) { first, _ in first }
                    return [
                        "name": .string(element.name), "attributes": .object(attributes), "text": .string(element.text),
                        "html": .string(element.html),
                    ]
                })
        }
        return 0
    }

    private static let count = Option(name: "count", help: "Print only the number of matches")
    private static let noTbody = Option(name: "no-tbody", help: "Use libxml2's tree, which has no tbody")
}
