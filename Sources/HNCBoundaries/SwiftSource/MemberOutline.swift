/// The members that a file declares and uses, as far as its text shows them. `FileOutline` has its types.
struct MemberOutline: Sendable {
    typealias Name = FileOutline.Name

    /// A member that an extension offers to other files.
    struct Added: Sendable {
        let name: Name
        /// As in `slug` or `init(hex:)`.
        let text: String
        /// The extension.
        let declaration: Int
        /// An initialiser's first label.
        var label: Name?
    }

    /// `.slug`, `slug(…)`, or `Color(hex: …)`.
    struct Use: Sendable {
        let name: Name
        let position: SourcePosition
        /// The innermost declaration around it.
        let declaration: Int?
        /// True for a call without a receiver, which may as well be of a local function or a closure.
        let isBare: Bool
    }

    var added: [Added] = []
    /// All its other members, cases and global functions. A use of such a name may mean one of these.
    var otherNames: [Name] = []
    /// Its variables, parameters and labels.
    var localNames: [Name] = []
    var uses: [Use] = []
}
