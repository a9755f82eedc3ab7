import HNCContracts
import HNCSelectors

/// Finds a selector that selects today, on every page, exactly the elements that a dead one used to.
///
/// It goes through the steps, and replaces the first that loses an element. So the rest stays as it was written.
struct SelectorRewriter {

    private let dead: SelectorSearch
    private let version: Int
    private let pages: [VersionedPage]
    private let observed: ObservedPage?
    /// What a repair may use.
    private let features: Library.Features
    private let oldNames: Set<String>

    /// Nil for a pattern, and where the pages before and after have different content.
    init?(_ breakage: Breakage, using features: Library.Features) {
        guard let search = breakage.search.selector else { return nil }
        if case .shown(_, hasTwin: false) = breakage.cause { return nil }
        let history = breakage.history
        dead = search
        // Its library has run the old selector.
        self.features = features.union(Library.Features(of: search.text))
        oldNames = history.names(at: breakage.change)
        version = breakage.change
        pages = history.pages
        observed = if case .seen(_, let observed) = breakage.cause { observed } else { nil }
    }

    func repair() throws -> String? {
        let original = SelectorParts(dead.text)
        var selector = try inTodaysCase(dead.text)
        for (index, step) in original.steps.enumerated() {
            let tail = try inTodaysCase(original.text(step.upperBound..<original.bytes.count))
            let head = String(decoding: selector.utf8.dropLast(tail.utf8.count), as: UTF8.self)
            guard let wanted = try counterparts(ofMatches: original.text(0..<step.upperBound)) else { continue }
            guard let found = try selection(of: head) else { continue }
            let isLast = index == original.steps.count - 1
            if isLast ? found == wanted : found.includes(wanted) { continue }
            if let mended = try replacingLastSteps(of: head, toSelect: wanted) { selector = mended + tail }
        }
        guard try isExact(selector), features.isSuperset(of: Library.Features(of: selector)) else { return nil }
        return dead.setting.isStyle ? Specificity.keeping(of: dead.text, in: selector) : selector
    }

    /// `.c5A` for `.c5a`, where the library minds.
    private func inTodaysCase(_ selector: String) throws -> String {
        guard !dead.setting.features.contains(.classesInAnyCase) else { return selector }
        let classes = try pages.flatMap { try $0.now.document(.plain).classLists.joined() }
        let used = Set(classes).filter { selector.words.contains($0.lowercased()) }
        return used.reduce(selector) { text, name in
            text.replacing(name.lowercased(), with: name)
        }
    }

    /// A search that starts inside a row may start below any element that was there before. Only a new one is sure to
    /// lie between that start and what it sought.
    private func isInReach(_ piece: SelectorPiece) -> Bool {
        dead.setting.start == .page || piece.context.isEmpty
            || (piece.context.hasPrefix(".") && !oldNames.contains(piece.context.words[0].lowercased()))
    }

    func isExact(_ selector: String) throws -> Bool {
        guard let wanted = try counterparts(ofMatches: dead.text), try selection(of: selector) == wanted else {
            return false
        }
        guard let observed else { return true }
        return try dead.with(selector)?.count(on: observed.page) ?? 0 > 0
    }

    /// What the elements that a selector used to match are now. Nil if HN has removed one.
    private func counterparts(ofMatches selector: String) throws -> ElementSets? {
        guard let search = dead.with(selector) else { return nil }
        var selection: ElementSets = []
        for versioned in pages {
            let counterparts = try versioned.counterparts(
                of: search.elements(on: versioned.versions[version]), in: version, tree: dead.tree)
            guard !counterparts.contains(nil) else { return nil }
            selection.append(Set(counterparts.compactMap(\.self)))
        }
        return selection
    }

    private func selection(of selector: String) throws -> ElementSets? {
        guard let search = dead.with(selector) else { return nil }
        return try pages.map { Set(try search.elements(on: $0.now)) }
    }

    /// It replaces as few steps as it can.
    private func replacingLastSteps(of head: String, toSelect wanted: ElementSets) throws -> String? {
        let documents = try pages.map { try $0.now.document(dead.tree) }
        let generator = RepairGenerator(for: wanted, in: documents)
        let slots = try ReplaceableSteps.all(in: head, of: dead) { selector in
            try selection(of: selector)?.includes(wanted) == true
        }
        for slot in slots {
            var best: (text: String, cost: Int)?
            for piece in generator.pieces where piece.cost < best?.cost ?? .max && !piece.isFragile && isInReach(piece)
            {
                for text in slot.filled(with: piece) {
                    guard let found = try selection(of: text), found.includes(wanted) else { continue }
                    guard let narrowed = generator.narrowing(piece, whichFinds: found) else { continue }
                    guard narrowed.cost < best?.cost ?? .max, !narrowed.isFragile else { continue }
                    let exact = try slot.filled(with: narrowed).first { text in
                        try features.isSuperset(of: Library.Features(of: text)) && selection(of: text) == wanted
                    }
                    if let exact { best = (exact, narrowed.cost) }
                }
            }
            if let best { return best.text }
        }
        return nil
    }
}

extension ElementSets {
    fileprivate func includes(_ other: Self) -> Bool {
        zip(self, other).allSatisfy { all, part in all.isSuperset(of: part) }
    }
}
