import HNCBytes
import HNParser
import HTMLDocument

/// Something that a CSS selector can ask of an element, and that does not vary with a page's content.
struct ElementMark: Hashable {
    /// Attributes whose values are HN's own.
    private static let fixedAttributes: Set = [
        "align", "valign", "colspan", "style", "rel", "name", "type", "action", "cellpadding", "indent", "src",
    ]

    /// Attributes that HN fills with a row's data, so that only their presence lasts.
    private static let dataAttributes: Set = ["title", "timestamp", "datetime"]

    let text: String
    /// Lower is plainer, and more likely to last.
    let cost: Int

    /// A class or an id, which needs no tag before it.
    var isName: Bool { cost == 1 }

    /// True for how an element looks, and for an attribute that says little without its value.
    var isIncidental: Bool {
        ["[align", "[valign", "[colspan", "[style", "[cellpadding", "[rel]", "[name]", "[type]", "[action]", "[src]"]
            .contains(where: text.hasPrefix)
    }
    /// False for a pseudo-class, which says where the element stands.
    var isOwn: Bool { !text.hasPrefix(":") }

    static func all(of node: Node, in document: Document) -> Set<ElementMark> {
        let lasting = document.classes(of: node).filter { name in
            name.words == [name] && !StateClass.includes(name) && !StateClass.isOfReader(name)
        }
        var marks = Set(lasting.map { ElementMark(text: "." + $0, cost: 1) })
        for (name, value) in document.attributes(of: node) { marks.formUnion(Self.marks(for: name, value: value)) }
        if document.previousElement(before: node) == nil { marks.insert(ElementMark(text: ":first-child", cost: 6)) }
        guard let next = document.nextElement(after: node) else {
            return marks.union([ElementMark(text: ":last-child", cost: 6)])
        }
        // Older libraries lack :has, so it comes last.
        let names = Self.marks(for: "id", value: document.attribute(.id, of: next) ?? "").filter(\.isName)
        return marks.union(names.map { ElementMark(text: ":has(+ \($0.text))", cost: 12) })
    }

    private static func marks(for attribute: String, value: String) -> [ElementMark] {
        let isOfData = attribute.hasPrefix("data-") || attribute == "aria-level"
        if dataAttributes.contains(attribute) || (isOfData && attribute.words == [attribute]) {
            return [ElementMark(text: "[\(attribute)]", cost: 4)]
        }
        // What a page supplies goes into source code, so it is kept to signs that no language reads.
        guard value.utf8.allSatisfy({ $0.isOfName || $0.isAny(of: "-:;?=&. ") }) || attribute == "href"
        else {
            return []
        }
        let letters = String(Substring(value.utf8.prefix { $0.isLetter || $0 == UInt8(ascii: "_") }))
        switch attribute {
        case "id" where letters == value && !value.isEmpty:
            return [ElementMark(text: "#" + value, cost: 1)]
        case "id" where !letters.isEmpty:
            return [ElementMark(text: "[id^=\"\(letters)\"]", cost: 2)]
        case "href":
            let start = value.prefixMatch(of: /\/?[A-Za-z_]+(?:\?(?:id|site)=|\/)/)?.output
            return start.map { [ElementMark(text: "[href^=\"\($0)\"]", cost: 2)] } ?? []
        case _ where fixedAttributes.contains(attribute):
            return [
                ElementMark(text: "[\(attribute)]", cost: 4), ElementMark(text: "[\(attribute)=\"\(value)\"]", cost: 5),
            ]
        default:
            return []
        }
    }
}
