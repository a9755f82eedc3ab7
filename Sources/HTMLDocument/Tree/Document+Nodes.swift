import HNCBytes

extension Document {
    /// Every node but the root.
    @inlinable package var nodes: Range<Int32> { 1..<Int32(storage.records.count) }

    /// Every node that is no text.
    var elementNodes: [Node] {
        Array(unsafeUninitializedCapacity: nodes.count) { elements, count in
            for node in nodes {
                // No branch, since texts and elements alternate without a pattern.
                elements[count] = node
                count &+= isText(node) ? 0 : 1
            }
        }
    }

    @inlinable package func nameNumber(of node: Int32) -> UInt16 { storage.records[Int(node)].name }

    @inlinable package func `is`(_ node: Int32, _ name: Name) -> Bool { nameNumber(of: node) == name.number }

    @inlinable package func isText(_ node: Int32) -> Bool { self.is(node, .textNode) }

    /// The first node after the subtree of `node`.
    @inlinable package func end(of node: Int32) -> Int32 { storage.records[Int(node)].end }

    @inlinable package func subtree(of node: Int32) -> Range<Int32> { node..<end(of: node) }

    @inlinable package func descendants(of node: Int32) -> Range<Int32> { node + 1..<end(of: node) }

    /// The parent; 0 is the root, which has none.
    @inlinable package func parent(of node: Int32) -> Int32? { node > 0 ? storage.records[Int(node)].parent : nil }

    /// An element's index in `classLists`.
    @inlinable package func classList(of node: Int32) -> Int {
        isText(node) ? 0 : Int(storage.records[Int(node)].detail)
    }

    /// The bytes of a text node.
    @inlinable package func rawText(of node: Int32) -> UnsafeBufferPointer<UInt8> {
        let record = storage.records[Int(node)]
        return .init(start: storage.text.base + Int(record.start), count: isText(node) ? Int(record.detail) : 0)
    }

    @inlinable @inline(__always) package func rawAttribute(_ name: Name, of node: Int32) -> UnsafeBufferPointer<UInt8>?
    {
        rawAttribute(number: name.number, of: node)
    }

    @inlinable @inline(__always) func rawAttribute(number: UInt16, of node: Int32) -> UnsafeBufferPointer<UInt8>? {
        let record = storage.records[Int(node)]
        for offset in 0..<Int(record.attributeCount) {
            let attribute = storage.attributes[Int(record.start) &+ offset]
            if attribute.name == number {
                return .init(start: storage.text.base + Int(attribute.start), count: Int(attribute.count))
            }
        }
        return nil
    }

    package func attribute(_ name: Name, of node: Node) -> String? { rawAttribute(name, of: node)?.string }

    @inlinable package func has(_ name: Name, _ node: Int32) -> Bool { rawAttribute(name, of: node) != nil }

    package func attribute(_ name: Name, of node: Node, startsWith prefix: StaticString) -> Bool {
        rawAttribute(name, of: node)?.hasPrefix(prefix) ?? false
    }

    package func attribute(_ name: Name, of node: Node, equals value: StaticString) -> Bool {
        rawAttribute(name, of: node)?.equals(value) ?? false
    }

    /// True if there is text that is not blank in or below `node`.
    package func hasWords(_ node: Node) -> Bool { !rawLabel(of: node).isEmpty }

    /// The first element with this tag among `nodes`.
    @inlinable package func first(_ name: Name, in nodes: some Sequence<Int32>) -> Int32? {
        nodes.first { self.is($0, name) }
    }

    package func attribute(named name: String, of node: Node) -> String? {
        number(ofName: name).flatMap { rawAttribute(number: $0, of: node) }?.string
    }

    package func attributes(of node: Node) -> [(name: String, value: String)] {
        var found: [(name: String, value: String)] = []
        forEachAttribute(of: node) { name, value in found.append((name, value.string)) }
        return found
    }

    func forEachAttribute(of node: Node, _ body: (String, Bytes) -> Void) {
        let record = storage.records[Int(node)]
        for offset in 0..<Int(record.attributeCount) {
            let attribute = storage.attributes[Int(record.start) + offset]
            let value = Bytes(start: storage.text.base + Int(attribute.start), count: Int(attribute.count))
            body(spellings[Int(attribute.name)], value)
        }
    }

    package func name(of node: Node) -> String { spellings[Int(nameNumber(of: node))] }

    package func classes(of node: Node) -> [String] { classLists[classList(of: node)] }

    func number(ofName name: String) -> UInt16? { spellings.firstIndex(of: name.lowercased()).map(UInt16.init) }

    /// Its elements and its texts.
    package func children(of node: Node) -> [Node] {
        Array(sequence(first: node + 1, next: end(of:)).prefix(while: descendants(of: node).contains))
    }

    package func childElements(of node: Node) -> [Node] {
        guard let first = descendants(of: node).first(where: { !isText($0) }) else { return [] }
        return Array(sequence(first: first, next: nextElement(after:)))
    }

    package func nextElement(after node: Node) -> Node? {
        guard let parent = parent(of: node) else { return nil }
        return (end(of: node)..<end(of: parent)).first { !isText($0) }
    }

    package func previousElement(before node: Node) -> Node? {
        guard let parent = parent(of: node) else { return nil }
        var candidate = node - 1
        while candidate > parent {
            if let above = self.parent(of: candidate), above != parent {
                candidate = above
            } else if isText(candidate) {
                candidate -= 1
            } else {
                return candidate
            }
        }
        return nil
    }

    /// The elements around `node`, nearest first.
    package func ancestors(of node: Node) -> [Node] {
        Array(sequence(first: node, next: parent(of:)).dropFirst().prefix { $0 > 0 })
    }

    /// The first text below `node` that is not blank, trimmed. It allocates nothing.
    package func rawLabel(of node: Node) -> Bytes {
        for child in subtree(of: node) where isText(child) {
            let text = rawText(of: child).trimmed
            if !text.isEmpty { return text }
        }
        return Bytes(start: nil, count: 0)
    }

    /// The text in or below `node`, with its whitespace as it is.
    package func wholeText(of node: Node) -> String {
        var bytes: [UInt8] = []
        for child in subtree(of: node) where isText(child) { bytes += rawText(of: child) }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// The text below `node`, trimmed, with each run of whitespace as one space.
    package func text(of node: Node, skipping skipped: Range<Node> = 0..<0) -> String {
        let size = subtree(of: node).reduce(0) { size, child in size + rawText(of: child).count }
        return String(unsafeUninitializedCapacity: size) { output in
            var count = 0
            var followsSpace = true
            for child in subtree(of: node) where !skipped.contains(child) {
                for byte in rawText(of: child) {
                    // No branch on the byte: spaces are too frequent and too irregular to predict.
                    let isSpace = byte.isSpace
                    output[count] = isSpace ? 32 : byte
                    count &+= isSpace && followsSpace ? 0 : 1
                    followsSpace = isSpace
                }
            }
            return followsSpace ? max(count - 1, 0) : count
        }
    }
}
