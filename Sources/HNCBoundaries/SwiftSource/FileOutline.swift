import HNCBytes
import HNCSupport

/// The types that a file declares, extends and names.
struct FileOutline: Sendable {
    /// A name as a number. A tree has millions of mentions, and a text for each would cost more than the scan.
    struct Name: Hashable, Sendable {
        let digest: UInt64

        init(_ bytes: some Sequence<UInt8>) { digest = UInt64(hashing: bytes) }

        /// What an initialiser is known by: its type and its first label.
        init(type: Name, label: Name) { digest = type.digest.hashing(UInt8(ascii: "(")) &+ label.digest }
    }

    /// One capitalised name in code. `Notes.UI.Page` is three.
    struct Mention: Sendable {
        let name: Name
        let position: SourcePosition
        /// The innermost declaration around it.
        let declaration: Int?
        /// True if it follows the mention before it and a dot.
        let isMember: Bool
        let isCreation: Bool
    }

    var declarations: [Declaration] = []
    var mentions: [Mention] = []
    /// Generic parameters and other capitalised names that mean no type of the tree in this file.
    var localNames: Set<Name> = []
    var members = MemberOutline()

    init() {}

    init(_ tokens: SwiftTokens) {
        var reader = OutlineReader(tokens)
        self = reader.read()
    }

    /// A declaration and those around it, innermost first.
    func enclosing(_ declaration: Int?) -> some Sequence<Int> {
        sequence(state: declaration) { next in
            defer { next = next.flatMap { declarations[$0].parent } }
            return next
        }
    }

    /// The innermost declaration that holds a position.
    func declaration(at position: SourcePosition) -> Int? {
        let next = declarations.partitionPoint { $0.position > position }
        return enclosing(next == 0 ? nil : next - 1).first { position <= declarations[$0].end }
    }
}

/// A type or an extension, as it is written.
struct Declaration: Sendable {
    enum Kind: String, CaseIterable, Sendable {
        case `struct`, `class`, `enum`, actor, `protocol`, `typealias`, `extension`
        /// An enum without cases.
        case namespace
    }

    /// A function and the type that it returns.
    struct Result: Sendable {
        let function: String
        let type: String
    }

    /// What a `#Preview` block is called. It stands for the type that the macro makes.
    static let previewName = "#Preview"

    var kind: Kind
    /// An extension's may hold dots.
    let name: String
    let parent: Int?
    let position: SourcePosition
    var end: SourcePosition
    /// With the names of its attributes.
    let modifiers: [String]
    /// What follows its colon, or what a type alias stands for.
    var supertypes: [String] = []
    var properties: [Property] = []
    var results: [Result] = []
    /// The properties that an initialiser fills from its parameters.
    var injected: [String] = []

    /// `Page` for `Notes.UI.Page`.
    var lastName: FileOutline.Name {
        FileOutline.Name(name.utf8.split(separator: UInt8(ascii: ".")).last ?? name.utf8[...])
    }

    var isPrivate: Bool { modifiers.contains("private") || modifiers.contains("fileprivate") }
}

/// A stored property.
struct Property: Sendable {
    enum Shape { case single, collection, function }

    let name: String
    let position: SourcePosition
    /// With the names of its attributes.
    let modifiers: [String]
    var shape = Shape.single
    /// Its type, or those in its collection. None if it is inferred from anything but an initialiser.
    var types: [String] = []
}
