/// A place where a file names a type, or a member of an extension, that another file of its module declares.
struct Use {
    let place: CodeLocation
    let position: SourcePosition
    /// As in `Notes.Page` or `String.slug`.
    let name: String
    let isOfMember: Bool
    let declaringFile: FileID

    var verb: String { isOfMember ? "uses" : "names" }
}

/// A name that could mean more than one thing, and so makes no violation.
struct AmbiguousUse {
    let place: CodeLocation
    let position: SourcePosition
    let name: String
    /// The other files of its module that declare something of that name.
    let candidates: [FileID]
}

/// What one file uses of the others in its module, in order.
struct FileUses {
    var certain: [Use] = []
    var ambiguous: [AmbiguousUse] = []
}
