import HNCSupport
import HNParser

/// Where a program prints each of our fields: the `fields` and `rows` of its config.
package struct KeyMap: Sendable {
    /// The fields of one group.
    package struct Part: Sendable {
        package let group: ItemGroup
        /// From a row of a list, or else from the top of the output.
        package let paths: [Field: JSONPath]

        package init(group: ItemGroup, paths: [Field: JSONPath]) {
            self.group = group
            self.paths = paths
        }
    }

    /// Where the main list stands, if the user has said.
    var rows: JSONPath?
    /// The fields of whatever the page is mainly made of.
    var main: [String: JSONPath] = [:]
    var parts: [Part] = []

    package init(main: [String: JSONPath] = [:], parts: [Part]) {
        self.main = main
        self.parts = parts
    }

    /// The parts that apply to a page.
    func parts(on page: ReferencePage) -> [Part] {
        let mainPart = ItemGroup.main(on: page.kind).lazy.compactMap { group -> Part? in
            let fields = main.keys.compactMap { Field.named($0, of: group.owner) }
            guard !fields.isEmpty, fields.count == main.count else { return nil }
            return Part(group: group, paths: Dictionary(uniqueKeysWithValues: zip(fields, main.values)))
        }.first
        return ([mainPart].compactMap(\.self) + parts).filter { $0.group.items(on: page) != nil }
    }

    /// As the config has it.
    package var json: JSON {
        var fields = main.mapValues { JSON.string($0.description) }
        for part in parts {
            let prefix = part.group == .page ? "" : "\(part.group)."
            for (field, path) in part.paths { fields[prefix + field.name] = .string(path.description) }
        }
        return .object(fields)
    }
}

extension KeyMap {
    private static let mainOwners: [Item.Kind] = [.story, .comment, .user]

    /// Nil if the config names no fields, so that the program prints what `parse` does.
    package init?(_ settings: Settings) throws {
        let rows = try settings.string("rows").map(JSONPath.init)
        guard let fields = try settings.section("fields", keys: nil) else {
            guard rows == nil else { throw settings.error("it needs \"fields\"", key: "rows") }
            return nil
        }
        let paths = try fields.keys.map { ($0, try fields.required($0, fields.string)) }
        try self.init(fields: Dictionary(uniqueKeysWithValues: paths), at: fields.place)
        self.rows = rows
    }

    /// - Parameter place: What an error calls these fields.
    private init(fields: [String: String], at place: String) throws {
        let plainNames = (Self.mainOwners + [.page]).flatMap(Field.declarable(of:)).map(\.name)
        let fullNames = ItemGroup.allCases.flatMap { group in
            Field.declarable(of: group.owner).map { "\(group).\($0.name)" }
        }
        let known = plainNames + fullNames
        guard !fields.isEmpty else { throw InputError("\(place): it is empty, so nothing would be checked") }
        var paths: [ItemGroup: [Field: JSONPath]] = [:]
        for (key, written) in fields.sorted(by: <) {
            guard known.contains(key) else {
                throw InputError("\(place): unknown key \"\(key)\"\(hint(for: key, among: known))")
            }
            let path = JSONPath(written)
            let words = key.split(separator: ".").map(String.init)
            let group = words.count > 1 ? ItemGroup(rawValue: words[0]) ?? .page : .page
            if let field = Field.named(words[words.count - 1], of: group.owner) {
                paths[group, default: [:]][field] = path
            } else {
                main[key] = path
            }
        }
        parts = ItemGroup.allCases.compactMap { group in
            paths[group].map { Part(group: group, paths: $0) }
        }
        guard
            Self.mainOwners.contains(where: { owner in
                main.keys.allSatisfy { Field.named($0, of: owner) != nil }
            })
        else {
            throw InputError(
                "\(place): no one kind of row has all of these; say whose each is, as in \"comments.depth\"")
        }
    }
}
