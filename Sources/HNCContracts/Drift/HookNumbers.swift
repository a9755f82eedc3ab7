import HNParser
import HTMLDocument

/// Numbers the hooks of one page, so that a thousand rows cost a thousand counts and not a thousand strings.
struct HookNumbers {
    /// What a number stands for.
    enum Meaning: Hashable {
        case hook(Hook)
        case format(String, of: DataAttribute)
    }

    /// What, beside a shape, decides a hook.
    private enum Use: Equatable {
        case id(tag: UInt16)
        case layout(Name, tag: UInt16)
        case link
        case format(Part?, Name)
        case presence(Part?, Name)
    }

    private(set) var meanings: [Meaning] = []
    private let document: Document
    private let shapes: ShapeTable
    private var numbers: [Meaning: Int] = [:]
    private var byClassList: [[(tag: UInt16, numbers: Range<Int>)]]
    private var classNumbers: [Int] = []
    private var byShape: [[(use: Use, number: Int?)]] = []

    init(_ parsed: ParsedPage) {
        document = parsed.document
        shapes = ShapeTable(parsed)
        numbers.reserveCapacity(128)
        byClassList = Array(repeating: [], count: document.classLists.count)
    }

    mutating func addClasses(of node: Node, to counter: HookCounter) {
        let list = document.classList(of: node)
        let tag = document.nameNumber(of: node)
        let known = byClassList[list].first { $0.tag == tag }
        for position in known?.numbers ?? numberClasses(of: node) { counter.add(classNumbers[position], at: node) }
    }

    /// Returns where the numbers stand in `classNumbers`.
    private mutating func numberClasses(of node: Node) -> Range<Int> {
        let start = classNumbers.count
        for name in document.classes(of: node) where !StateClass.includes(name) {
            classNumbers.append(number(of: .hook(.className(name, tag: document.name(of: node)))))
        }
        byClassList[document.classList(of: node)].append((document.nameNumber(of: node), start..<classNumbers.count))
        return start..<classNumbers.count
    }

    mutating func id(of node: Node) -> Int? {
        guard let shape = shapes.number(of: .id, on: node, as: .numbers) else { return nil }
        return number(of: shape, .id(tag: document.nameNumber(of: node))) { [document] id in
            id.isEmpty ? nil : .hook(.id(id, tag: document.name(of: node)))
        }
    }

    /// The class is no part of it, so that a renamed class is not also a change of layout.
    mutating func layout(_ name: Name, of node: Node) -> Int? {
        guard let shape = shapes.number(of: name, on: node, as: .presentation) else { return nil }
        return number(of: shape, .layout(name, tag: document.nameNumber(of: node))) { [document] value in
            .hook(.attribute("\(document.name(of: node))[\(name.spelling)=\(value)]"))
        }
    }

    /// Nil for a link that only some rows or readers get.
    mutating func link(_ node: Node) -> Int? {
        guard let shape = shapes.number(of: .href, on: node, as: .target) else { return nil }
        return number(of: shape, .link) { target in
            let isConditional = target.isEmpty || Route(target).has(.linkedSometimes)
            return isConditional ? nil : .hook(.link(target: target))
        }
    }

    /// The numbers for the attribute's format, and for its being there.
    mutating func dataAttribute(_ attribute: DataAttribute, of node: Node) -> (format: Int?, presence: Int?) {
        guard let shape = shapes.number(of: attribute.attribute, on: node, as: attribute.shape) else {
            return (nil, nil)
        }
        let format = number(of: shape, .format(attribute.part, attribute.attribute)) { format in
            .format(format, of: attribute)
        }
        let presence = number(of: shape, .presence(attribute.part, attribute.attribute)) { _ in
            attribute.isOnEveryRow ? .hook(.dataAttribute(attribute)) : nil
        }
        return (format, presence)
    }

    private mutating func number(of shape: Int, _ use: Use, meaning: (_ shape: String) -> Meaning?) -> Int? {
        while byShape.count <= shape { byShape.append([]) }
        if let known = byShape[shape].first(where: { $0.use == use }) { return known.number }
        let found = meaning(shapes.spellings[shape]).map { number(of: $0) }
        byShape[shape].append((use, found))
        return found
    }

    mutating func number(of meaning: Meaning) -> Int {
        if let known = numbers[meaning] { return known }
        numbers[meaning] = meanings.count
        meanings.append(meaning)
        return meanings.count - 1
    }
}
