import HNCBytes
import HNCSupport

/// The types that a file declares, extends and names.
package struct FileOutline: Sendable {
    /// A name as a number. A tree has millions of mentions, and a text for each would cost more than the scan.
    package struct Name: Hashable, Sendable {
        package let digest: UInt64

        package init(_ bytes: some Sequence<UInt8>) { digest = UInt64(hashing: bytes) }
    }

    /// One capitalised name in code. `Notes.UI.Page` is three.
    package struct Mention: Sendable {
        package let name: Name
        package let position: SourcePosition
        /// The innermost declaration around it.
        package let declaration: Int?
        /// True if it follows the mention before it and a dot.
        package let isMember: Bool
        package let isCreation: Bool
    }

    package var declarations: [Declaration] = []
    package var mentions: [Mention] = []
    /// Generic parameters and other capitalised names that mean no type of the tree in this file.
    package var localNames: Set<Name> = []

    package init() {}

    package init(_ tokens: SwiftTokens) {
        var reader = OutlineReader(tokens)
        self = reader.read()
    }

    /// A declaration and those around it, innermost first.
    package func enclosing(_ declaration: Int?) -> some Sequence<Int> {
        sequence(state: declaration) { next in
            defer { next = next.flatMap { declarations[$0].parent } }
            return next
        }
    }

    /// The innermost declaration that holds a position.
    package func declaration(at position: SourcePosition) -> Int? {
        let next = declarations.partitionPoint { $0.position > position }
        return enclosing(next == 0 ? nil : next - 1).first { position <= declarations[$0].end }
    }
}

/// A type or an extension, as it is written.
package struct Declaration: Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case `struct`, `class`, `enum`, actor, `protocol`, `typealias`, `extension`
        /// An enum without cases.
        case namespace
    }

    /// A function and the type that it returns.
    package struct Result: Sendable {
        package let function: String
        package let type: String
    }

    /// What a `#Preview` block is called. It stands for the type that the macro makes.
    package static let previewName = "#Preview"

    package var kind: Kind
    /// An extension's may hold dots.
    package let name: String
    package let parent: Int?
    package let position: SourcePosition
    var end: SourcePosition
    /// With the names of its attributes.
    package let modifiers: [String]
    /// What follows its colon, or what a type alias stands for.
    package var supertypes: [String] = []
    package var properties: [Property] = []
    package var results: [Result] = []
    /// The properties that an initialiser fills from its parameters.
    package var injected: [String] = []

    package var isPrivate: Bool { modifiers.contains("private") || modifiers.contains("fileprivate") }
}

/// A stored property.
package struct Property: Sendable {
    package enum Shape { case single, collection, function }

    package let name: String
    package let position: SourcePosition
    /// With the names of its attributes.
    package let modifiers: [String]
    package var shape = Shape.single
    /// Its type, or those in its collection. None if it is inferred from anything but an initialiser.
    package var types: [String] = []
}
