import HNCBytes

/// The variables and keys that code hands to calls which search a page: `AUTHOR` in `row.select(AUTHOR)`.
enum SearchedNames {
    private static let argumentsLimit = 120
    private static let lineLimit = 300
    private static let loopSigns = ["for ", "for(", "ach(", "ach ", "map(", "some("]

    static func all(in source: [UInt8]) -> Set<String> {
        var names: Set<String> = []
        var searched = 0
        while let parenthesis = source.offset(of: [UInt8(ascii: "(")], from: searched) {
            searched = parenthesis + 1
            guard isSearch(at: parenthesis, in: source) else { continue }
            let arguments = source[searched...].prefix(argumentsLimit).prefix { $0 != UInt8(ascii: ")") }
            names.formUnion(source.text(arguments.indices).words)
        }
        guard !names.isEmpty else { return [] }
        // A loop hands on each selector of a list.
        let loops = source.split(whereSeparator: \.endsLine).map { source.text($0.indices.prefix(lineLimit)) }
            .filter { $0.contains(anyOf: loopSigns) }.map(\.words)
        return names.union(loops.filter { $0.contains(where: names.contains) }.joined())
    }

    private static func isSearch(at parenthesis: Int, in source: [UInt8]) -> Bool {
        guard source[at: parenthesis - 1] != UInt8(ascii: "$") else { return true }
        let callee = CallContext.name(before: parenthesis, in: source).lowercased()
        guard !callee.isEmpty else { return false }
        return SearchCall.maySearch(callee: callee, owner: CallContext.owner(ofCall: parenthesis, in: source))
    }
}
