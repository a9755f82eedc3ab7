import HNParser

/// Names one entry of a config's `reading`.
package enum ReadingKey: Hashable, Sendable {
    /// The selector of a group's rows.
    case row(ItemGroup)
    case field(Field)
    /// False if HN shows only some of a group's rows.
    case complete(ItemGroup)

    /// The groups that have a section. An item's own story and comment are read by the sections for lists of them.
    package static let groups: [ItemGroup] = [.stories, .comments, .pollOptions, .user, .page]

    package static let all = groups.flatMap { group in
        [ReadingKey.row(group)] + Field.all(of: group.owner).map(ReadingKey.field) + [.complete(group)]
    }

    /// The keys that lead to it from `reading`.
    package var path: [String] {
        switch self {
        case .row(let group): [group.rawValue, "row"]
        case .complete(let group): [group.rawValue, "complete"]
        case .field(let field): Self.groups.filter { $0.owner == field.owner }.map(\.rawValue) + ["fields", field.name]
        }
    }

    /// Such as `reading.stories.fields.score`.
    package var place: String { (["reading"] + path).joined(separator: ".") }
}

extension Corrections {
    /// On how many rows an entry has found something.
    package func count(of key: ReadingKey) -> Int {
        switch key {
        case .row(let group): rows[group.owner]?.count ?? 0
        case .field(let field): values.values.count { $0[field] != nil }
        case .complete: 0
        }
    }
}
