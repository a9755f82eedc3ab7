import HNParser
import HTMLDocument

/// Finds what has taken a lost hook's place.
struct HookReplacement {
    /// The element that stands where the hook stood.
    let element: Node?
    private let loss: Change
    private let page: PageHooks
    private let place: HookPosition?
    private let neighbours: [Change]
    private var document: Document { page.parsed.document }

    init(of loss: Change, among changes: [Change], _ profile: MarkupProfile, _ page: PageHooks) {
        self.loss = loss
        self.page = page
        place = profile.sections[loss.scope]?.hooks[loss.hook]?.place
        element = place?.node(in: page.rows(in: loss.scope).first, page.parsed.document)
        neighbours = changes.filter { $0.scope == loss.scope }
    }

    /// A new hook is the successor only if it stands on the same element: the one in the lost hook's place, or one
    /// that has kept the name and changed its tag.
    var successor: Hook? {
        guard let mark = loss.hook.mark else { return nil }
        let arrivals = hooks(.new, like: mark)
        if let retagged = arrivals.first(where: { $0.mark == mark }) { return retagged }
        guard let element, isSameElement(element) else { return nil }
        return arrivals.first { carries($0, element) }
    }

    /// A selector that finds the lost hook's element on every row of the scope.
    var selector: String? {
        guard loss.hook.mark != nil, case .part(let part) = place, part != .row else {
            guard case .className = successor else { return nil }
            return successor?.name
        }
        let rows = page.rows(in: loss.scope).filter { $0[part] != nil }
        guard let first = rows.first, let seed = first[part] else { return nil }
        let candidates = RepairCandidate.all(for: seed, in: document, row: first)
        return candidates.first { selects(part, of: rows, $0.selector) }?.selector.description
    }

    private func hooks(_ kind: Change.Kind, like mark: Hook.Mark) -> [Hook] {
        neighbours.filter { $0.kind == kind && $0.hook.mark?.isSameKind(as: mark) == true }
            .map(\.hook)
    }

    /// A part is what the parser reads, whatever its tag. A path may have come to lead elsewhere.
    private func isSameElement(_ element: Node) -> Bool {
        guard case .path = place else { return true }
        return document.name(of: element) == loss.hook.tag
    }

    private func carries(_ hook: Hook, _ node: Node) -> Bool {
        guard case .className(let name, let tag) = hook else { return page[loss.scope].hooks[hook]?.node == node }
        return document.name(of: node) == tag && document.classes(of: node).contains(name)
    }

    private func selects(_ part: Part, of rows: [Row], _ selector: CSSSelector) -> Bool {
        let matches = document.nodes(matching: selector)
        return rows.allSatisfy { matches.first(in: $0.nodesWithText(in: document)) == $0[part] }
    }
}
