/// Somewhere in a file: inside one of its declarations, or outside all.
struct CodeLocation: Hashable {
    let file: FileID
    let declaration: Int?
}

/// A type of the tree, with its extensions.
struct DeclaredType {
    let file: FileID
    /// Its place in its file's outline.
    let index: Int
    /// With the types around it, as in `Notes.UI.Page`.
    let qualifiedName: String
    let name: String
    let kind: Declaration.Kind
    let isNested: Bool
    let isPrivate: Bool
    var extensions: [CodeLocation] = []
}
