import HNCBytes

/// The shape of an element without its content: its name, HN's own labels, and the same for its children.
///
/// Pages are compared and stored by its spelling, which `OutlineWriter` makes and this type reads:
/// `span.age(a[item?id=]("N hours ago")) a[hide?id=]?("hide")`.
package struct Outline: Sendable, Equatable {
    /// Stands for a user's words or address, and for a label that tells nothing of the usual form.
    package static let content = "…"
    /// The tag of what holds a row's elements, and of a row where only its place matters.
    package static let rowTag = "row"
    static let nestingLimit = 32

    /// The tag with its classes, or else with its id, as in `span.score`. For a label, its words.
    package private(set) var name = ""
    /// Where a link leads.
    package private(set) var route: String?
    package private(set) var isLabel = false
    /// True if content, the route or the reader decide whether a row has it.
    package private(set) var isOptional = false
    package private(set) var children: [Outline] = []

    package var tag: String { isLabel ? "" : String(name.prefix { $0 != "." && $0 != "#" }) }

    package var classes: [String] { isLabel ? [] : name.split(separator: ".").dropFirst().map(String.init) }

    package var isContent: Bool { isLabel && name == Self.content }

    /// Nil if the text is no outline.
    package init?(spelling: String) {
        var rest = ArraySlice(spelling.utf8)
        guard let outline = Outline(from: &rest, depth: 0), rest.isEmpty else { return nil }
        self = outline
    }

    private init?(from rest: inout ArraySlice<UInt8>, depth: Int) {
        guard depth <= Self.nestingLimit else { return nil }
        isLabel = rest.take("\"")
        name = rest.take(upTo: isLabel ? "\"" : "[?() ")
        guard !name.isEmpty, !isLabel || rest.take("\"") else { return nil }
        if rest.take("[") {
            route = rest.take(upTo: "]")
            guard rest.take("]") else { return nil }
        }
        isOptional = rest.take("?")
        guard rest.take("(") else { return }
        repeat {
            guard let child = Outline(from: &rest, depth: depth + 1) else { return nil }
            children.append(child)
        } while rest.take(" ")
        guard rest.take(")") else { return nil }
    }
}

extension ArraySlice<UInt8> {
    fileprivate mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard first == UInt8(ascii: character) else { return false }
        removeFirst()
        return true
    }

    fileprivate mutating func take(upTo ends: StaticString) -> String {
        let taken = prefix { !$0.isAny(of: ends) }
        removeFirst(taken.count)
        return String(decoding: taken, as: UTF8.self)
    }
}
