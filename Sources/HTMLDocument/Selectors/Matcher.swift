import HNCBytes

/// Matches whole sets of elements a step at a time. It never backtracks, so the cost is the size of the page times
/// the size of the selector.
package struct Matcher {
    private let document: Document
    private let siblings: SiblingPlaces
    /// Called before each of another dialect's tests, whose cost has no such bound.
    private let checkpoint: () throws -> Void
    /// No step leads outside these nodes.
    private var window: Range<Node>
    private var elements: [Node]
    private var scope: Node = 1

    package init(_ document: Document, checkpoint: @escaping () throws -> Void = {}) {
        self.document = document
        self.checkpoint = checkpoint
        siblings = SiblingPlaces(document)
        window = document.nodes
        elements = document.elementNodes
    }

    /// A matcher that sees only `window`, at a cost that grows with that alone.
    package func confined(to window: Range<Node>, scope: Node) -> Matcher {
        var confined = self
        confined.window = window
        confined.elements = Array(elements.slice(in: window))
        confined.scope = scope
        return confined
    }

    /// In page order.
    package func nodes(matching alternatives: [[Step]]) throws -> [Node] {
        if alternatives.count == 1 { return try nodes(matching: alternatives[0]) }
        return elements.filter(set(try alternatives.flatMap(nodes(matching:))).contains)
    }

    private func nodes(matching steps: [Step]) throws -> [Node] {
        var matched: [Node]?
        for step in steps {
            let candidates = matched.map { reached(from: $0, by: step.combinator) } ?? elements
            matched = try filter(candidates, by: step.conditions)
        }
        return matched ?? []
    }

    /// The elements from which a relative selector finds something: its steps, walked backwards.
    private func anchors(of steps: [Step]) throws -> [Node] {
        try steps.reversed().reduce(elements) { targets, step in
            reaching(try filter(targets, by: step.conditions), by: step.combinator)
        }
    }

    private func reached(from sources: [Node], by combinator: Step.Combinator) -> [Node] {
        if sources.isEmpty { return [] }
        var reached = set([])
        switch combinator {
        case .next:
            return sources.compactMap(document.nextElement(after:)).filter(window.contains).sorted()
        case .child:
            let parents = set(sources)
            return elements.filter { parents.contains(document.parent(of: $0) ?? 0) }
        case .descendant:
            for source in sources where !reached.contains(source) {
                for node in document.descendants(of: source) { reached.insert(node) }
            }
        case .later:
            for source in sources where !reached.contains(source) {
                let following = sequence(first: source, next: document.nextElement(after:)).dropFirst()
                for node in following.prefix(while: window.contains) { reached.insert(node) }
            }
        }
        return elements.filter(reached.contains)
    }

    private func reaching(_ targets: [Node], by combinator: Step.Combinator) -> [Node] {
        let targets = set(targets)
        let leadsOn = combinator == .descendant || combinator == .later
        let goesUp = combinator == .descendant || combinator == .child
        var found = set([])
        for node in elements.reversed() where targets.contains(node) || (leadsOn && found.contains(node)) {
            if let source = goesUp ? document.parent(of: node) : document.previousElement(before: node) {
                found.insert(source)
            }
        }
        return elements.filter(found.contains)
    }

    private func filter(_ nodes: [Node], by conditions: [Condition]) throws -> [Node] {
        var kept = nodes
        for condition in conditions where !kept.isEmpty { kept = try filter(kept, by: condition) }
        return kept
    }

    private func filter(_ nodes: [Node], by condition: Condition) throws -> [Node] {
        switch condition {
        case .tag(let name):
            let number = document.number(ofName: name)
            return nodes.filter { document.nameNumber(of: $0) == number }
        case .hasClass(let name, let ignoresCase):
            return filter(nodes, byClass: name, ignoresCase: ignoresCase)
        case .attribute(let name, let comparison, let value, let ignoresCase):
            return filter(nodes, byAttribute: name, comparison, value: value, ignoresCase: ignoresCase)
        case .position(let position): return try filter(nodes, by: position)
        case .empty: return nodes.filter { document.descendants(of: $0).isEmpty }
        case .root: return nodes.filter { document.parent(of: $0) == 0 }
        case .scope: return nodes.filter { $0 == scope }
        case .anyOf(let list): return nodes.filter(set(try self.nodes(matching: list)).contains)
        case .has(let list): return nodes.filter(set(try list.flatMap(anchors(of:))).contains)
        case .not(let list):
            let excluded = set(try self.nodes(matching: list))
            return nodes.filter { !excluded.contains($0) }
        case .test(let holds):
            return try nodes.filter { node in
                try checkpoint()
                return try holds(node, document)
            }
        }
    }

    private func filter(_ nodes: [Node], byClass name: String, ignoresCase: Bool) -> [Node] {
        func isWanted(_ actual: String) -> Bool {
            guard ignoresCase else { return actual == name }
            return actual.utf8.elementsEqual(name.utf8) { $0.lowercased == $1.lowercased }
        }
        let verdicts = document.classLists.map { $0.contains(where: isWanted) }
        return nodes.filter { verdicts[document.classList(of: $0)] }
    }

    private func filter(
        _ nodes: [Node], byAttribute name: String, _ comparison: Condition.Comparison, value: [UInt8], ignoresCase: Bool
    ) -> [Node] {
        guard let number = document.number(ofName: name) else { return [] }
        return (ignoresCase ? value.map(\.lowercased) : value).withUnsafeBufferPointer { wanted in
            nodes.filter { node in
                guard let actual = document.rawAttribute(number: number, of: node) else { return false }
                guard ignoresCase else { return comparison.holds(actual, wanted) }
                return actual.map(\.lowercased).withUnsafeBufferPointer { comparison.holds($0, wanted) }
            }
        }
    }

    private func filter(_ nodes: [Node], by position: Position) throws -> [Node] {
        guard let among = position.among else {
            let places = siblings.places(for: position)
            return nodes.filter { position.includes(Int(places[Int($0)])) }
        }
        var placed = set([])
        siblings.count(try self.nodes(matching: among), as: position) { node, place in
            if position.includes(place) { placed.insert(node) }
        }
        return nodes.filter(placed.contains)
    }

    private func set(_ nodes: [Node]) -> NodeSet { NodeSet(nodes, in: window) }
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
        case .contains: !wanted.isEmpty && actual.offset(of: wanted) != nil
        }
    }
}
