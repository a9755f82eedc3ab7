/// The parts of declarations. Each reading looks only a short way ahead.
extension SwiftTokens {
    private static let collections: [StaticString] = ["[", "Array", "Set", "Dictionary"]

    /// A name with its qualifiers, such as `Relux.UI.View`, and the token after it.
    func path(at start: Int) -> (text: String, end: Int) {
        var text = text(start)
        var end = start + 1
        while case let dot = afterGenerics(end), self.is(dot, "."), isCapitalised(dot + 1),
            dot - start < Self.longestClause
        {
            text += "." + self.text(dot + 1)
            end = dot + 2
        }
        return (text, end)
    }

    /// The types after the colon or the equals sign at `start`.
    func supertypes(at start: Int) -> [String] {
        guard isAny(start, of: [":", "="]) else { return [] }
        var found: [String] = []
        var index = start
        repeat {
            index += 1
            while isAny(index, of: ["@", "~", "any", "nonisolated"]) {
                index += isAny(index, of: ["@", "~"]) ? 2 : 1
            }
            guard isCapitalised(index) else { continue }
            let name = path(at: index)
            found.append(name.text)
            index = afterGenerics(name.end)
        } while isAny(index, of: [",", "&"])
        return found
    }

    /// True for `Type(…)`, `Type.init`, `let x: Type = .init()` and `-> Type { .init() }`.
    func createsType(endingBefore end: Int) -> Bool {
        guard kind(end) == .mark else { return false }
        if self.is(end, "(") { return !all[end].startsLine }
        var index = end
        if self.is(index, "?") || self.is(index, "!") { index += 1 }
        if self.is(index, "=") || self.is(index, "{") { index += self.is(index + 1, "return") ? 2 : 1 }
        return self.is(index, ".") && self.is(index + 1, "init")
    }

    /// For a function without parameters that returns a named type.
    func result(ofFunctionAt keyword: Int) -> Declaration.Result? {
        guard self.is(keyword + 3, ")"), self.is(keyword + 5, ">"), isCapitalised(keyword + 6) else { return nil }
        return Declaration.Result(function: text(keyword + 1), type: path(at: keyword + 6).text)
    }

    /// The names that the initialiser assigns one of its parameters to, or a member of one.
    func injectedProperties(ofInitialiserAt keyword: Int) -> [String] {
        let reach = keyword..<min(keyword + 10 * Self.longestClause, all.count)
        var parameters: [Int] = []
        var found: [String] = []
        var depth = 0
        var isInBody = false
        for index in reach where all[index].kind == .mark {
            if depth == 0, self.is(index, "{") { isInBody = true }
            depth += nesting(index)
            if depth < 0 || (depth == 0 && isInBody) || (depth == 0 && self.is(index + 1, "init")) { break }
            if !isInBody, depth == 1, self.is(index, ":") { parameters.append(index - 1) }
            guard isInBody, self.is(index, "="), isName(index - 1), isName(index + 1) else { continue }
            if parameters.contains(where: { bytes($0).elementsEqual(bytes(index + 1)) }) {
                found.append(text(index - 1))
            }
        }
        return found
    }

    /// Nil for a computed property.
    func storedType(ofPropertyAt keyword: Int) -> (shape: Property.Shape, names: [String])? {
        let end = endOfAnnotation(from: keyword + 2)
        if self.is(end, "{"), !isAny(end + 1, of: ["didSet", "willSet"]) { return nil }
        if self.is(keyword + 2, ":") { return type(in: keyword + 3..<max(end, keyword + 3)) }
        guard self.is(end, "=") else { return (.single, []) }
        // Only an initialiser shows the type: `= Client()` or `= [Item]()`.
        var typeEnd = end + 1
        if isCapitalised(typeEnd) {
            typeEnd = afterGenerics(path(at: typeEnd).end)
        } else if self.is(typeEnd, "[") {
            typeEnd =
                (typeEnd..<typeEnd + Self.longestClause).first { self.is($0, "]") }.map { close in close + 1
                } ?? typeEnd
        }
        return createsType(endingBefore: typeEnd) ? type(in: end + 1..<typeEnd) : (.single, [])
    }

    private func endOfAnnotation(from start: Int) -> Int {
        var depth = 0
        let reach = min(start, all.count)..<min(start + Self.longestClause, all.count)
        let end = reach.first { index in
            defer { depth += nesting(index) }
            return isAny(index, of: ["=", "{", "}", ";"]) || (depth == 0 && all[index].startsLine)
        }
        return end ?? reach.upperBound
    }

    private func type(in range: Range<Int>) -> (shape: Property.Shape, names: [String]) {
        var starts = range.filter { isCapitalised($0) && !isAny($0 - 1, of: [".", "@"]) }[...]
        if isAny(range.lowerBound, of: Self.collections) {
            if isName(range.lowerBound) { starts = starts.dropFirst() }
            return (.collection, starts.map { path(at: $0).text })
        }
        guard !range.contains(where: { self.is($0, ">") && self.is($0 - 1, "-") }) else {
            let isSendable = range.contains { isAny($0, of: ["Sendable", "MainActor"]) }
            return (isSendable ? .single : .function, [])
        }
        return (.single, starts.prefix(1).map { path(at: $0).text })
    }
}
