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
        enum Form {
            /// After a dot or a type's name.
            case qualified
            /// Without a receiver. It may as well be of a local function or a closure.
            case call
            /// A plain word in an extension, which may be a property of `self`.
            case word
        }

        let name: Name
        let position: SourcePosition
        /// The innermost declaration around it.
        let declaration: Int?
        let form: Form
    }

    var added: [Added] = []
    /// All its other members, cases and global functions. A use of such a name may mean one of these.
    var otherNames: [Name] = []
    /// Its variables, parameters and labels.
    var localNames: [Name] = []
    var uses: [Use] = []
}
