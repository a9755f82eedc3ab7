import HNCBridge
import HNCBytes

/// libxml2's HTML parser. Only this file and `XPathTree` see the C bridge.
package enum LibXML2 {
    static func parse(_ bytes: Bytes, into builder: UnsafeMutablePointer<TreeBuilder>) {
        guard let base = bytes.baseAddress, !bytes.isEmpty else { return }
        let events = hnc_events(
            start: { context, name, attributes in
                let builder = context.assumingMemoryBound(to: TreeBuilder.self)
                builder.pointee.start(name, attributes: attributes)
                if builder.pointee.refusal != nil { hnc_stop(builder.pointee.parser.pointee) }
            },
            end: { context, _ in context.assumingMemoryBound(to: TreeBuilder.self).pointee.end() },
            text: { context, bytes, count in
                context.assumingMemoryBound(to: TreeBuilder.self).pointee.add(Bytes(start: bytes, count: Int(count)))
            })
        if !hnc_parse(base, Int32(bytes.count), events, builder, builder.pointee.parser) {
            builder.pointee.refusal = builder.pointee.refusal ?? .outOfMemory
        }
    }

    /// `htmlReadMemory` plus free.
    package static func buildReferenceTree(_ bytes: [UInt8]) {
        hnc_build_reference_tree(bytes, Int32(clamping: bytes.count))
    }

    /// A parse with empty callbacks: the floor for anything built on libxml2.
    package static func tokenize(_ bytes: [UInt8]) {
        var unused = 0
        var parser: UnsafeMutableRawPointer?
        let events = hnc_events(start: { _, _, _ in }, end: { _, _ in }, text: { _, _, _ in })
        _ = hnc_parse(bytes, Int32(clamping: bytes.count), events, &unused, &parser)
    }
}
