/// Matches whole sets of elements a step at a time. It never backtracks, so the cost is the size of the page times
/// the size of the selector.
struct Matcher {
    let document: Document
    private let elements: [Node]

    init(document: Document) {
        self.document = document
        elements = document.nodes.filter { !document.isText($0) }
    }

    func nodes(matching alternatives: [[Step]]) -> [Node] {
        if alternatives.count == 1 { return nodes(matching: alternatives[0]) }
        return members(of: flags(alternatives.lazy.flatMap { nodes(matching: $0) }), among: elements)
    }

    private func nodes(matching steps: [Step]) -> [Node] {
        var matched: [Node]?
        for step in steps {
            matched = filter(matched.map { reached(from: $0, by: step.combinator) } ?? elements, by: step.conditions)
        }
        return matched ?? []
    }

    /// The elements from which a relative selector finds something: its steps, walked backwards.
    private func anchors(of steps: [Step]) -> [Node] {
        steps.reversed().reduce(elements) { reaching(filter($0, by: $1.conditions), by: $1.combinator) }
    }

    private func reached(from sources: [Node], by combinator: Step.Combinator) -> [Node] {
        if combinator == .next { return sources.compactMap(document.nextElement(after:)).sorted() }
        var marked = flags(combinator == .later ? [] : sources)
        let isSource = flags(sources)
        return elements.filter { node in
            let parent = Int(document.parent(of: node) ?? 0)
            let isReached = marked[parent]
            if combinator == .descendant, isReached { marked[Int(node)] = true }
            if combinator == .later, isSource[Int(node)] { marked[parent] = true }
            return isReached
        }
    }

    private func reaching(_ targets: [Node], by combinator: Step.Combinator) -> [Node] {
        let isTarget = flags(targets)
        var found = flags([])
        for node in elements.reversed() {
            let leadsOn = combinator == .descendant || combinator == .later
            guard isTarget[Int(node)] || (leadsOn && found[Int(node)]) else { continue }
            let goesUp = combinator == .descendant || combinator == .child
            if let source = goesUp ? document.parent(of: node) : document.previousElement(before: node) {
                found[Int(source)] = true
            }
        }
        return members(of: found, among: elements)
    }

    private func filter(_ nodes: [Node], by conditions: [Condition]) -> [Node] {
        conditions.reduce(nodes) { $0.isEmpty ? [] : filter($0, by: $1) }
    }

    private func filter(_ nodes: [Node], by condition: Condition) -> [Node] {
        switch condition {
        case .tag(let name):
            let number = document.number(ofName: name)
            return nodes.filter { document.nameNumber(of: $0) == number }
        case .hasClass(let name):
            let lists = document.classLists.map { $0.contains(name) }
            return nodes.filter { lists[document.classList(of: $0)] }
        case .attribute(let name, let comparison, let value, let ignoresCase):
            guard let number = document.number(ofName: name) else { return [] }
            return (ignoresCase ? value.map(\.lowercased) : value).withUnsafeBufferPointer { wanted in
                nodes.filter { node in
                    guard let actual = document.rawAttribute(number: number, of: node) else { return false }
                    guard ignoresCase else { return comparison.holds(actual, wanted) }
                    return actual.map(\.lowercased).withUnsafeBufferPointer { comparison.holds($0, wanted) }
                }
            }
        case .position(let position):
            let places = positions(fromEnd: position.isFromEnd, ofType: position.isOfType)
            return nodes.filter { node in position.includes(places[Int(node)]) }
        case .empty: return nodes.filter { document.descendants(of: $0).isEmpty }
        case .root: return nodes.filter { document.parent(of: $0) == 0 }
        case .anyOf(let list): return members(of: flags(self.nodes(matching: list)), among: nodes)
        case .not(let list): return members(of: flags(self.nodes(matching: list)).map(!), among: nodes)
        case .has(let list): return members(of: flags(list.lazy.flatMap(anchors(of:))), among: nodes)
        }
    }

    private func positions(fromEnd: Bool, ofType: Bool) -> [Int] {
        var positions = [Int](repeating: 0, count: Int(document.nodes.upperBound))
        var seen: [Int: Int] = [:]
        for node in fromEnd ? elements.reversed() : elements {
            let group = Int(document.parent(of: node) ?? 0) << 16 | (ofType ? Int(document.nameNumber(of: node)) : 0)
            seen[group, default: 0] += 1
            positions[Int(node)] = seen[group, default: 0]
        }
        return positions
    }

    private func flags(_ nodes: some Sequence<Node>) -> [Bool] {
        var flags = [Bool](repeating: false, count: Int(document.nodes.upperBound))
        for node in nodes { flags[Int(node)] = true }
        return flags
    }

    private func members(of flags: [Bool], among nodes: [Node]) -> [Node] { nodes.filter { flags[Int($0)] } }
}

extension Condition.Comparison {
    fileprivate func holds(_ actual: Bytes, _ wanted: Bytes) -> Bool {
        switch self {
        case .present: true
        case .equals: actual.elementsEqual(wanted)
        case .word: actual.split(whereSeparator: \.isSpace).contains { $0.elementsEqual(wanted) }
        case .dashPrefix:
            actual.has(wanted, at: 0) && (actual.count == wanted.count || actual.from(wanted.count).hasPrefix("-"))
        case .prefix: !wanted.isEmpty && actual.has(wanted, at: 0)
        case .suffix: !wanted.isEmpty && actual.has(wanted, at: actual.count - wanted.count)
        case .contains: !wanted.isEmpty && actual.indices.contains { actual.has(wanted, at: $0) }
        }
    }
}
