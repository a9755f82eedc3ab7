import HTMLDocument

/// Some elements of each of several pages.
package typealias ElementSets = [Set<Node>]

/// A few steps of CSS that may stand in for dead ones.
package struct SelectorPiece {
    /// The steps before the last, with the combinator.
    package internal(set) var context = ""
    /// Empty if the elements have several tags.
    package var tag = ""
    var mark: ElementMark?
    var exclusions: [ElementMark] = []
    package var cost: Int
    /// Whether its context rests on an incidental mark.
    var hasIncidentalContext = false

    /// It asks nothing, and so leaves the choice to what is kept of the old step.
    package var isBare: Bool { tag.isEmpty && mark == nil }

    package var markText: String? { mark?.text }

    package var excludesSomething: Bool { !exclusions.isEmpty }

    package var needsTag: Bool { mark?.isName != true }

    /// True if it rests on how elements look. That is borne only to pick among the children of a named element.
    package var isFragile: Bool {
        let picksAChild = context.hasSuffix(" > ") && mark?.text.hasPrefix("[style") == false
        return hasIncidentalContext || exclusions.contains(where: \.isIncidental)
            || (mark?.isIncidental == true && !picksAChild)
    }

    package func text(withTag: Bool) -> String {
        let excluded = exclusions.map { ":not(\($0.text))" }
        return context + (withTag ? tag : "") + (mark?.text ?? "") + excluded.joined()
    }
}

/// The pieces that match all of some elements, made from what those have in common.
package struct RepairGenerator {
    private struct Element {
        let node: Node
        let document: Document
        /// No piece names an element above this one.
        let top: Node

        var tag: String { document.name(of: node) }
        var marks: Set<ElementMark> { ElementMark.all(of: node, in: document) }
        var parent: Element? { document.parent(of: node).flatMap { $0 >= top ? at($0) : nil } }
        var previous: Element? { document.previousElement(before: node).map(at) }
        var ancestors: [Element] { Array(sequence(first: self, next: \.parent).dropFirst()) }

        private func at(_ node: Node) -> Element { Element(node: node, document: document, top: top) }
    }

    private static let exclusionLimit = 3
    private static let chainLimit = 3

    /// The cheapest first.
    package private(set) var pieces: [SelectorPiece] = []
    private let documents: [Document]
    private let wanted: ElementSets
    /// What any of the wanted elements has, and so cannot be excluded.
    private let ownMarks: Set<ElementMark>

    package init(for wanted: ElementSets, in documents: [Document], below top: Node = 1) {
        self.documents = documents
        self.wanted = wanted
        let elements = Self.elements(wanted, in: documents, below: top)
        ownMarks = Set(elements.flatMap(\.marks))
        let tag = Self.sharedTag(of: elements) ?? ""
        let marked = Self.sharedMarks(of: elements).map { SelectorPiece(tag: tag, mark: $0, cost: $0.cost) }
        let lastSteps = [SelectorPiece(cost: 0)] + marked + (tag.isEmpty ? [] : [SelectorPiece(tag: tag, cost: 3)])
        for context in [SelectorPiece(cost: 0)] + Self.contexts(of: elements) {
            pieces += lastSteps.map { step in
                var piece = context
                piece.tag = step.tag
                piece.mark = step.mark
                piece.cost = context.cost + step.cost
                return piece
            }
        }
        pieces.sort { left, right in (left.cost, left.text(withTag: true)) < (right.cost, right.text(withTag: true)) }
    }

    /// The piece with a `:not(…)` for all that it finds and should not. Nil if a few cannot do that.
    package func narrowing(_ piece: SelectorPiece, whichFinds found: ElementSets) -> SelectorPiece? {
        let surplus = zip(found, wanted).map { found, wanted in found.subtracting(wanted) }
        var strays: [Set<ElementMark>] = []
        for stray in Self.elements(surplus, in: documents) {
            let marks = stray.marks.subtracting(ownMarks)
            guard !marks.isEmpty, !piece.isBare else { return nil }
            strays.append(marks)
        }
        var narrowed = piece
        while let best = strays.first?.min(by: Self.isPlainer) {
            guard narrowed.exclusions.count < Self.exclusionLimit else { return nil }
            narrowed.exclusions.append(best)
            narrowed.cost += best.cost + 1
            strays.removeAll { $0.contains(best) }
        }
        return narrowed
    }

    /// What may stand before the last step: a parent, an ancestor or the element before.
    private static func contexts(of elements: [Element]) -> [SelectorPiece] {
        var contexts: [SelectorPiece] = []
        func add(_ marks: [ElementMark], tag: String?, joint: String, cost: Int) {
            for mark in marks where mark.isOwn {
                let anchor = (mark.isName ? "" : tag ?? "") + mark.text
                contexts.append(
                    SelectorPiece(
                        context: anchor + joint, cost: mark.cost + cost, hasIncidentalContext: mark.isIncidental))
            }
        }
        var level = elements
        var chain = " > "
        for depth in 0..<chainLimit {
            // Some libraries put a tbody above a row and some do not, so no chain goes on from one.
            guard !level.contains(where: { $0.tag == "tr" || $0.tag == "tbody" }) else { break }
            level = level.compactMap(\.parent)
            guard level.count == elements.count else { break }
            add(sharedMarks(of: level), tag: sharedTag(of: level), joint: chain, cost: depth)
            chain = " > " + (sharedTag(of: level) ?? "*") + chain
        }
        let above = elements.map { Set($0.ancestors.flatMap(\.marks).filter(\.isName)) }
        add(shared(above), tag: nil, joint: " ", cost: 2)
        let previous = elements.compactMap(\.previous)
        if previous.count == elements.count {
            add(sharedMarks(of: previous), tag: sharedTag(of: previous), joint: " + ", cost: 4)
        }
        return contexts
    }

    private static func elements(_ selection: ElementSets, in documents: [Document], below top: Node = 1) -> [Element] {
        zip(selection, documents).flatMap { nodes, document in
            nodes.sorted().map { Element(node: $0, document: document, top: top) }
        }
    }

    private static func sharedTag(of elements: [Element]) -> String? {
        let tags = Set(elements.map(\.tag))
        return tags.count == 1 ? tags.first : nil
    }

    private static func sharedMarks(of elements: [Element]) -> [ElementMark] { shared(elements.map(\.marks)) }

    private static func shared(_ sets: [Set<ElementMark>]) -> [ElementMark] {
        sets.dropFirst().reduce(sets.first ?? []) { shared, marks in shared.intersection(marks) }.sorted(by: isPlainer)
    }

    private static func isPlainer(_ left: ElementMark, _ right: ElementMark) -> Bool {
        (left.cost, left.text) < (right.cost, right.text)
    }
}
