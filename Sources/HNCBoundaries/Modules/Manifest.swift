/// What a `Package.swift` says in literals. It is never run.
struct Manifest: Sendable {
    struct Target: Sendable {
        let name: String
        let isTest: Bool
        let path: String?
        let excluded: [String]
        let sources: [String]?
        /// Nil if code computes them.
        let dependencies: [String]?
        fileprivate let argumentCount: Int
    }

    private(set) var targets: [Target] = []
    /// The targets of each library product.
    private(set) var products: [String: [String]] = [:]
    /// True if code makes targets that we cannot see.
    private(set) var isComputed = false

    private static let targetKinds: [StaticString] = ["target", "executableTarget", "testTarget", "macro", "plugin"]

    init(_ tokens: SwiftTokens) {
        let editsDependencies = tokens.indices.contains { tokens.is($0, ".") && tokens.is($0 + 1, "dependencies") }
        var index = 0
        while index < tokens.all.count {
            defer { index += 1 }
            guard tokens.is(index - 1, "."), tokens.is(index + 1, "("),
                tokens.is(index, "library") || tokens.isAny(index, of: Self.targetKinds)
            else { continue }
            let (kind, arguments) = (index, Self.arguments(at: index + 1, tokens))
            index = tokens.closing(index + 1)
            guard let name = arguments["name"].flatMap({ Self.string($0, tokens) }) else {
                isComputed = true
                continue
            }
            func list(_ label: String) -> [String]? { arguments[label].flatMap { Self.names(in: $0, tokens) } }
            if arguments["targets"] != nil {
                products[name] = list("targets") ?? []
                continue
            }
            let target = Target(
                name: name, isTest: tokens.is(kind, "testTarget"),
                path: arguments["path"].flatMap { Self.string($0, tokens) },
                excluded: list("exclude") ?? [], sources: list("sources"),
                dependencies: editsDependencies ? nil : arguments["dependencies"] == nil ? [] : list("dependencies"),
                argumentCount: arguments.count)
            // `.target(name:)` also names a dependency, in a list outside any target.
            guard arguments["condition"] == nil,
                !targets.contains(where: { $0.name == name && $0.argumentCount >= target.argumentCount })
            else { continue }
            targets.removeAll { $0.name == name }
            targets.append(target)
        }
        isComputed = isComputed || targets.isEmpty
    }

    /// The comma-separated items inside the bracket at `open`.
    private static func items(at open: Int, _ tokens: SwiftTokens) -> [Range<Int>] {
        var items: [Range<Int>] = []
        var (start, depth) = (open + 1, 0)
        let close = max(tokens.closing(open), start)
        for index in start..<close {
            depth += tokens.nesting(index)
            guard depth == 0, tokens.is(index, ",") else { continue }
            items.append(start..<index)
            start = index + 1
        }
        return (items + [start..<close]).filter { !$0.isEmpty }
    }

    private static func arguments(at open: Int, _ tokens: SwiftTokens) -> [String: Range<Int>] {
        let labelled = items(at: open, tokens).filter { $0.count > 2 && tokens.is($0.lowerBound + 1, ":") }
        return Dictionary(labelled.map { (tokens.text($0.lowerBound), $0.dropFirst(2)) }) { first, _ in first }
    }

    private static func string(_ range: Range<Int>, _ tokens: SwiftTokens) -> String? {
        range.count == 1 && tokens.kind(range.lowerBound) == .plainString ? tokens.text(range.lowerBound) : nil
    }

    /// An array of strings, or of calls such as `.product(name:package:)`. Nil if it is anything else.
    private static func names(in range: Range<Int>, _ tokens: SwiftTokens) -> [String]? {
        guard tokens.is(range.lowerBound, "["), tokens.closing(range.lowerBound) == range.upperBound - 1 else {
            return nil
        }
        let names = items(at: range.lowerBound, tokens).map { item -> String? in
            guard tokens.is(item.lowerBound, "."), tokens.is(item.lowerBound + 2, "(") else {
                return string(item, tokens)
            }
            return arguments(at: item.lowerBound + 2, tokens)["name"].flatMap { string($0, tokens) }
        }
        return names.contains(nil) ? nil : names.compactMap(\.self)
    }
}
