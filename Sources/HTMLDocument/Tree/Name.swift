/// Tag and attribute names that have the same number in every document, so that hot paths compare integers.
@usableFromInline
@frozen
package enum Name: UInt16, CaseIterable, Sendable {
    case textNode, root
    case a, b, body, br, caption, code, div, em, font, form, head, html, i, img, input, link, p, pre, script, span
    case center, meta, noscript, style, table, tbody, td, textarea, tfoot, thead, title, tr
    case action, `class`, datetime, href, id, indent, n, name, op, rel, size, timestamp, type, value, width
    case align, border, cellpadding, cellspacing, colspan, height, valign

    static let spellings = ["#text", "#root"] + allCases.dropFirst(2).map { "\($0)" }
    static let numbers = Dictionary(uniqueKeysWithValues: zip(spellings, allCases.map(\.rawValue)))

    package var spelling: String { Self.spellings[Int(rawValue)] }

    /// The raw value, without the call that the synthesised accessor costs across modules.
    @inlinable package var number: UInt16 { UInt16(unsafeBitCast(self, to: UInt8.self)) }
}
