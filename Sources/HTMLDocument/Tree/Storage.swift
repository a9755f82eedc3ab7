/// A position in a document. Nodes are numbered in page order, so a subtree is a range.
package typealias Node = Int32

/// The flat arrays behind a `Document`.
@usableFromInline
struct Storage {
    @usableFromInline
    struct Record: BitwiseCopyable {
        @usableFromInline var name: UInt16
        @usableFromInline var attributeCount: UInt16
        @usableFromInline var parent: Int32
        @usableFromInline var end: Int32
        /// An element's first attribute, or a text's first byte.
        @usableFromInline var start: UInt32
        /// An element's class list, or a text's length.
        @usableFromInline var detail: UInt32
    }

    @usableFromInline
    struct Attribute: BitwiseCopyable {
        @usableFromInline var name: UInt16
        @usableFromInline var start: UInt32
        @usableFromInline var count: UInt32
    }

    @usableFromInline var records: Buffer<Record>
    @usableFromInline var attributes: Buffer<Attribute>
    @usableFromInline var text: Buffer<UInt8>

    /// Room that is never written takes no memory, so the estimates are generous.
    init(forInputOf size: Int) {
        records = Buffer(capacity: size / 12)
        attributes = Buffer(capacity: size / 16)
        text = Buffer(capacity: size)
    }

    func free() {
        records.free()
        attributes.free()
        text.free()
    }
}
