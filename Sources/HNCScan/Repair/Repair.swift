/// What can be written in the place of a dead literal.
struct Repair: Sendable {
    /// One way to write it.
    struct Spelling: Sendable {
        let edit: Edit
        let selector: String
    }

    var spelling: Spelling
    /// With the old selector as an alternative. Nil if the code cannot take one.
    let keepingOld: Spelling?
    /// Why it is only a suggestion. Nil if `scan --fix` writes it.
    let doubt: String?
    /// That of its file.
    let origin: FileOrigin
}
