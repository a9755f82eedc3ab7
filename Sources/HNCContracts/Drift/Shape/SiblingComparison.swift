import HNParser

/// Pairs the children of one element with those that it has had in the profile's rows, and notes what does not pair.
struct SiblingComparison {
    /// An element, with its counterparts in the profile.
    typealias Pair = (element: Outline, known: [Outline])

    /// Tells a sibling from the others. Like ones are numbered, unless rows differ in how many they have.
    private struct Place: Hashable {
        let key: String
        var number = 0
    }

    private(set) var differences: [Difference] = []
    private let parent: Pair
    private var children: [Outline]
    private var knownLists: [[Outline]]
    /// For each child, the place in the profile that it fills.
    private var places: [Place?] = []
    private var knownPlaces: [Place] = []
    private var counterparts: [Place: [Outline]] = [:]

    init(of parent: Pair) {
        self.parent = parent
        children = parent.element.parts
        knownLists = parent.known.map(\.parts)
        repeat { pairByName() } while dissolveNewWrapper() || dissolveOldWrapper()
        for index in children.indices where places[index] == nil { pairByResemblance(index) }
        noteRemovals()
        noteOrder()
    }

    /// Those whose own children can be compared in turn.
    var pairs: [Pair] {
        zip(children, places).compactMap { child, place in place.map { (child, counterparts[$0, default: []]) } }
    }

    /// The children that rows may lack, and that this element never had.
    var optionalStrangers: [Outline] {
        zip(children, places).filter { child, place in place == nil && child.isOptional }.map(\.0)
    }

    private var emptyPlaces: [Place] { knownPlaces.filter { !places.contains($0) } }

    private func example(at place: Place) -> Outline { counterparts[place, default: [parent.element]][0] }

    private func isAlwaysFilled(_ place: Place) -> Bool {
        !example(at: place).isOptional && counterparts[place]?.count == knownLists.count
    }

    private static func places(of siblings: [Outline]) -> [Place] {
        var counts: [String: Int] = [:]
        return siblings.map { sibling in
            let key = sibling.key
            guard !sibling.isOptional else { return Place(key: key) }
            defer { counts[key, default: 0] += 1 }
            return Place(key: key, number: counts[key, default: 0])
        }
    }

    private mutating func pairByName() {
        knownPlaces = []
        counterparts = [:]
        for list in knownLists {
            for (sibling, place) in zip(list, Self.places(of: list)) {
                if counterparts[place] == nil { knownPlaces.append(place) }
                counterparts[place, default: []].append(sibling)
            }
        }
        places = Self.places(of: children).map { counterparts[$0] == nil ? nil : $0 }
    }

    /// Puts its children in the place of a new element that holds a missing one. Returns whether there was one.
    private mutating func dissolveNewWrapper() -> Bool {
        let missing = emptyPlaces.map(example(at:))
        for index in children.indices where places[index] == nil {
            guard let inner = children[index].wrapped.first(where: { missing.contains(where: $0.isNamedLike) }) else {
                continue
            }
            note(.wrapped(inner, in: children[index]))
            children.replaceSubrange(index...index, with: children[index].parts)
            return true
        }
        return false
    }

    /// The same for an element of the profile that is missing, and held one that is new here.
    private mutating func dissolveOldWrapper() -> Bool {
        let strangers = children.indices.filter { places[$0] == nil }.map { children[$0] }
        for place in emptyPlaces {
            let wrapped = counterparts[place, default: []].flatMap(\.wrapped)
            // What an optional wrapper held is optional itself once it stands alone.
            let isOptional = example(at: place).isOptional
            let freed = wrapped.first { old in
                strangers.contains { $0.isNamedLike(old) || (isOptional && $0.key == old.key) }
            }
            guard let inner = freed else { continue }
            note(.unwrapped(inner, from: example(at: place)))
            knownLists = knownLists.map { list in
                zip(list, Self.places(of: list)).flatMap { sibling, own in own == place ? sibling.parts : [sibling] }
            }
            return true
        }
        return false
    }

    private mutating func pairByResemblance(_ index: Int) {
        let child = children[index]
        if child.isLabel { return pairLabel(index) }
        let candidates = emptyPlaces.filter { !example(at: $0).isLabel }
        // Hooks guard classes and ids, so another name on the same tag is no change of shape.
        if !child.isLink, let renamed = candidates.first(where: { example(at: $0).isAlike(child) }) {
            places[index] = renamed
            return
        }
        guard !child.isOptional else { return }
        let likest = candidates.first { example(at: $0).sharesClassOrLabel(with: child) }
        guard let replaced = likest ?? candidates.first(where: isAlwaysFilled) else { return note(.added(child)) }
        places[index] = replaced
        note(.replaced(example(at: replaced), by: child))
    }

    private mutating func pairLabel(_ index: Int) {
        let labels = emptyPlaces.filter { example(at: $0).isLabel }
        guard !children[index].isOptional else { return }
        if let old = labels.first {
            places[index] = old
            note(.replaced(example(at: old), by: children[index]))
            differences[differences.count - 1].isAmongVariants = labels.count > 1 && parent.element.label != nil
        } else if !parent.known.contains(where: \.holdsContent) {
            note(.added(children[index]))
        }
    }

    /// An element whose label is blank, or one that tells nothing, has lost none.
    private mutating func noteRemovals() {
        let canLackLabel = parent.element.children.isEmpty || parent.element.holdsContent
        for place in emptyPlaces where isAlwaysFilled(place) && !(example(at: place).isLabel && canLackLabel) {
            note(.removed(example(at: place)))
        }
    }

    private mutating func noteOrder() {
        let knownOrders = knownLists.map(Self.places(of:))
        func hasStood(_ first: Place, before second: Place) -> Bool {
            knownOrders.contains { $0.drop { $0 != first }.dropFirst().contains(second) }
        }
        let filled = zip(children, places).compactMap { child, place in place.map { (child: child, place: $0) } }
        for (position, first) in filled.enumerated() {
            // The steps through a thread stand among a comment's other links as the route has it.
            let others = filled[(position + 1)...].filter { !first.child.isStep(beside: $0.child) }
            let overtaken = others.first { second in
                hasStood(second.place, before: first.place) && !hasStood(first.place, before: second.place)
            }
            if let overtaken { return note(.reordered(first.child, before: overtaken.child)) }
        }
    }

    private mutating func note(_ kind: Difference.Kind) {
        let keys = Set(parent.element.parts.map(\.key))
        let likest = parent.known.min { left, right in
            keys.symmetricDifference(left.parts.map(\.key)).count
                < keys.symmetricDifference(right.parts.map(\.key)).count
        }
        differences.append(Difference(kind: kind, before: likest ?? parent.element, now: parent.element))
    }
}

extension Outline {
    /// What it holds: its children, and those of an only child, and so on.
    fileprivate var wrapped: [Outline] { parts.count == 1 ? parts + parts[0].wrapped : parts }

    /// The age and the count of comments link to one route, and only the second is optional.
    fileprivate func isNamedLike(_ other: Outline) -> Bool { key == other.key && isOptional == other.isOptional }

    fileprivate func isAlike(_ other: Outline) -> Bool { tag == other.tag && isOptional == other.isOptional }

    fileprivate func sharesClassOrLabel(with other: Outline) -> Bool {
        classes.contains(where: other.classes.contains) || (label != nil && label == other.label)
    }

    fileprivate func isStep(beside other: Outline) -> Bool {
        isOptional && other.isOptional && (route == "#" || other.route == "#")
    }
}
