import HNCSupport
import HNModel
import HNParser

/// Titles, links and names as a page spells them, where the project's reading takes something off: a redirect, a badge
/// or a second escaping. The true value is still in such a text, so a search for our words cannot tell the two apart.
struct RawValues: Sendable {
    private struct Pair: Hashable {
        let raw: String
        let right: String
    }

    private var pairs: [Field: Set<Pair>] = [:]

    /// - Parameters:
    ///   - bytes: A page that was served.
    ///   - page: What the project's reading makes of it.
    mutating func add(from bytes: [UInt8], readAs page: Page) {
        guard let bare = try? PageParser.parse(bytes) else { return }
        for field in Field.all where field.life == .settles && [.text, .link].contains(field.form) {
            let raw = Dictionary(bare.items(field.owner).map { ($0.id, $0) }) { first, _ in first }
            for item in page.items(field.owner) {
                guard let right = field.value(in: item)?.plain,
                    var text = raw[item.id].flatMap(field.value(in:))?.plain,
                    text != right
                else { continue }
                if text.hasPrefix(Link.origin) { text = String(text.dropFirst(Link.origin.count + 1)) }
                pairs[field, default: []].insert(Pair(raw: text, right: right))
            }
        }
    }

    /// The fields that a program gives raw and never right, each with an example.
    /// - Parameter known: A run in the known markup. What it gives there too is its own way to write a value.
    func passedOn(by run: Observation, besides known: Observation) -> [(field: Field, example: String)] {
        guard !pairs.isEmpty else { return [] }
        let output = Self.text(of: run)
        let usual = Self.text(of: known)
        return Field.all.compactMap { field in
            let raw = pairs[field, default: []].filter {
                output.contains(literal: $0.raw) && !usual.contains(literal: $0.raw)
            }
            let onlyRaw = raw.filter { !output.replacing(literal: $0.raw, with: "").contains(literal: $0.right) }
            return onlyRaw.map(\.raw).min().map { (field, $0) }
        }
    }

    /// Without copies of whole pages.
    private static func text(of run: Observation) -> String {
        let texts = ([run.result.outcome.output] + run.result.files.compactMap(\.bytes)).map {
            String(decoding: $0, as: UTF8.self)
        }
        return texts.filter { !$0.contains(literal: "hnmain") }.joined(separator: "\n")
            .replacing(literal: #"\/"#, with: "/").replacing(literal: #"\u0026"#, with: "&")
    }
}
