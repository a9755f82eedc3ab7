/// Notes a file's members and their uses, for the `OutlineReader` that walks its tokens.
struct MemberReader {
    private typealias Name = FileOutline.Name

    /// Where a word stands.
    struct Place {
        /// The innermost declaration around it.
        let declaration: Int?
        let isInExtension: Bool
        /// True in a type's body, and outside its functions.
        let isAmongMembers: Bool
    }

    /// As in `? { return .init(`.
    private static let longestWayToArguments = 5
    /// No member's own code is searched further than this for its name.
    private static let longestBody = 10 * SwiftTokens.longestClause

    private(set) var outline = MemberOutline()
    private let tokens: SwiftTokens
    private let common = CommonMembers.all
    /// For each open parenthesis, whether it is a tuple's.
    private var tuples: [Bool] = []

    init(_ tokens: SwiftTokens) { self.tokens = tokens }

    @inline(__always)
    mutating func noteMark(at index: Int) {
        if tokens.is(index, "(") {
            tuples.append(!tokens.touchesPrevious(index) || tokens.isAny(index - 1, of: ["(", "[", "<"]))
        } else if tokens.is(index, ")") {
            _ = tuples.popLast()
        }
    }

    /// For a lower-case word.
    @inline(__always)
    mutating func noteWord(at index: Int, in place: Place, lines: inout LineCounter) {
        let isDotted = tokens.isMember(index)
        let isCall = tokens.is(index + 1, "(")
        if !isDotted, !isCall, noteBinding(at: index, isAmongMembers: place.isAmongMembers) || !place.isInExtension {
            return
        }
        let name = Name(tokens.bytes(index))
        guard !common.holds(name), isDotted || !tokens.isAny(index - 1, of: ["func", "case", "@", "#"]) else {
            return
        }
        let form: MemberOutline.Use.Form = isDotted ? .qualified : isCall ? .call : .word
        outline.uses.append(
            MemberOutline.Use(
                name: name, position: lines.position(of: index), declaration: place.declaration, form: form))
    }

    /// For a type that is created. Its arguments start at `next`, or after an `.init` soon behind that.
    mutating func noteCreation(of type: FileOutline.Mention, before next: Int) {
        guard let open = (next...next + Self.longestWayToArguments).first(where: { tokens.is($0, "(") }),
            tokens.is(open + 2, ":"), tokens.isName(open + 1)
        else { return }
        let label = Name(tokens.bytes(open + 1))
        guard !common.holds(label) else { return }
        outline.uses.append(
            MemberOutline.Use(
                name: Name(type: type.name, label: label), position: type.position, declaration: type.declaration,
                form: .qualified))
    }

    /// For `let`, `var`, `func` or `init`.
    /// - Parameters:
    ///   - keyword: Its place.
    ///   - owner: The declaration whose member it is. Nil outside a type's body.
    ///   - declarations: The file's so far.
    ///   - isGlobal: True at the top of the file.
    mutating func noteDeclaration(at keyword: Int, in owner: Int?, among declarations: [Declaration], isGlobal: Bool) {
        let isInitialiser = tokens.is(keyword, "init")
        let place = isInitialiser ? keyword + (tokens.is(keyword + 1, "?") ? 3 : 2) : keyword + 1
        guard tokens.isName(place) else { return }
        let written = Name(tokens.bytes(place))
        guard let owner else {
            return isGlobal ? outline.otherNames.append(written) : outline.localNames.append(written)
        }
        let name = isInitialiser ? Name(type: declarations[owner].lastName, label: written) : written
        guard declarations[owner].kind == .extension, isOffered(at: keyword, by: declarations[owner]),
            isInitialiser || !callsItsOwnName(place)
        else { return outline.otherNames.append(name) }
        outline.added.append(
            MemberOutline.Added(
                name: name, text: isInitialiser ? "init(\(tokens.text(place)):)" : tokens.text(place),
                declaration: owner,
                label: isInitialiser ? written : nil))
    }

    /// For `case` in an enum's body.
    mutating func noteCases(after keyword: Int) {
        var index = keyword + 1
        while tokens.isName(index) {
            outline.otherNames.append(Name(tokens.bytes(index)))
            index = tokens.is(index + 1, "(") ? tokens.closing(index + 1) + 1 : index + 1
            if tokens.is(index, "=") { index += tokens.is(index + 1, "-") ? 3 : 2 }
            guard tokens.is(index, ",") else { return }
            index += 1
        }
    }

    /// True if the word is a label or is declared here, and so uses nothing.
    @inline(__always)
    private mutating func noteBinding(at index: Int, isAmongMembers: Bool) -> Bool {
        let isLabel = tokens.is(index + 1, ":")
        // As the `b` of `let a = 1, b = 2`.
        let isLaterProperty =
            isAmongMembers && tuples.isEmpty && tokens.is(index - 1, ",") && (isLabel || tokens.is(index + 1, "="))
        if isLaterProperty || (isLabel && tuples.last ?? false) {
            outline.otherNames.append(Name(tokens.bytes(index)))
        } else if isLabel || tokens.is(index + 1, "in") {
            outline.localNames.append(Name(tokens.bytes(index)))
        } else {
            return false
        }
        return true
    }

    /// The members of a conformance and an override have names that someone else has chosen.
    private func isOffered(at keyword: Int, by declaration: Declaration) -> Bool {
        guard !declaration.isPrivate, declaration.supertypes.isEmpty else {
            return false
        }
        return !tokens.modifiers(before: keyword).contains { ["private", "fileprivate", "override"].contains($0) }
    }

    /// A function that calls one of its own name most likely wraps a framework's.
    private func callsItsOwnName(_ name: Int) -> Bool {
        var depth = 0
        for index in name + 1..<min(name + Self.longestBody, tokens.all.count) {
            depth += tokens.nesting(index)
            if depth < 0 || (depth == 0 && (tokens.is(index, "}") || tokens.is(index, "="))) { return false }
            let isCall = tokens.isName(index) && tokens.is(index + 1, "(")
            if isCall, tokens.bytes(index).elementsEqual(tokens.bytes(name)) { return true }
        }
        return false
    }
}
