import HNCBytes

/// An immutable HTML tree.
///
/// Its `Sendable` conformance is unchecked because the storage is raw memory, which nothing writes after `init`.
package final class Document: @unchecked Sendable {
    package enum Limits {
        package static let bytes = 32 << 20
        static let nesting = 256
        static let nodes = 2_000_000
        static let attributes = 128
        static let names = 1000
    }

    @usableFromInline let storage: Storage
    /// The names of tags and attributes, by `nameNumber(of:)`.
    package let spellings: [String]
    /// The distinct values of `class`, split. See `classList(of:)`.
    package let classLists: [[String]]
    private let xpathTreeCache = Locked<XPathTree?>(nil)

    /// Parses UTF-8.
    /// - Parameters:
    ///   - bytes: The page.
    ///   - impliedTbody: True gives a browser's tree. False gives one without any `tbody`, which is what libxml2
    ///     makes of the pages that HN sends.
    /// - Throws: If the bytes are not UTF-8 HTML, or exceed a limit.
    package init(_ bytes: [UInt8], impliedTbody: Bool = true) throws(DocumentError) {
        let builder = UnsafeMutablePointer<TreeBuilder>.allocate(capacity: 1)
        builder.initialize(to: TreeBuilder(inputSize: min(bytes.count, Limits.bytes), keepsTbody: impliedTbody))
        defer { builder.deinitialize(count: 1).deallocate() }
        bytes.withUnsafeBufferPointer { bytes in
            do throws(DocumentError) {
                try Input.withCleanBytes(of: bytes) { LibXML2.parse($0, into: builder) }
            } catch {
                builder.pointee.refusal = error
            }
        }
        builder.pointee.finish()
        if let refusal = builder.pointee.refusal {
            builder.pointee.storage.free()
            throw refusal
        }
        storage = builder.pointee.storage
        spellings = builder.pointee.names.spellings
        classLists = builder.pointee.classes.lists
    }

    deinit { storage.free() }

    /// The elements that match, in page order.
    package func select(_ selector: CSSSelector) -> [Element] {
        nodes(matching: selector).map(element(at:))
    }

    package func element(at node: Node) -> Element { Element(document: self, node: node) }

    package func nodes(matching selector: CSSSelector) -> [Node] {
        // Only the tests of other dialects can throw.
        (try? Matcher(self).nodes(matching: selector.alternatives)) ?? []
    }

    /// libxml2's copy of this tree, which is made when it is first needed.
    package func xpathTree() throws(DocumentError) -> XPathTree {
        try xpathTreeCache.withLock { cache throws(DocumentError) in
            if let cache { return cache }
            let tree = try XPathTree(self)
            cache = tree
            return tree
        }
    }
}
