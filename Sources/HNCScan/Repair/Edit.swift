import HNCBytes

/// The change to a file that mends one literal.
struct Edit: Sendable {
    struct Replacement: Sendable {
        let range: Range<Int>
        let bytes: [UInt8]
    }

    /// In order.
    let replacements: [Replacement]
    /// The literal, or its call. Nothing outside it may read otherwise afterwards.
    let extent: Range<Int>
    /// What the literal is to say.
    let text: [UInt8]

    var growth: Int {
        replacements.map { $0.bytes.count - $0.range.count }.reduce(0, +)
    }
}

extension [Edit] {
    private var inOrder: [Edit] { sorted { $0.extent.lowerBound < $1.extent.lowerBound } }

    /// - Parameters:
    ///   - old: The file.
    ///   - part: What to give of it, if not all. It must hold the edits.
    /// - Returns: The new bytes.
    func applied(to old: [UInt8], in part: Range<Int>? = nil) -> [UInt8] {
        let part = part ?? old.indices
        var new: [UInt8] = []
        var copied = part.lowerBound
        for replacement in inOrder.flatMap(\.replacements) {
            new += old[copied..<replacement.range.lowerBound] + replacement.bytes
            copied = replacement.range.upperBound
        }
        return new + old[copied..<part.upperBound]
    }

    /// Reads the file again. True if each edited literal says what was meant, and every other what it said before.
    func areSound(in file: SourceFile) -> Bool {
        let edits = inOrder
        let language = file.entry.language
        guard zip(edits, edits.dropFirst()).allSatisfy({ !$0.extent.overlaps($1.extent) }) else {
            return false
        }
        var shift = 0
        let newExtents = edits.map { edit in
            defer { shift += edit.growth }
            return edit.extent.lowerBound + shift..<edit.extent.upperBound + shift + edit.growth
        }
        let before = Self.grouped(MappedText.all(in: file.bytes, of: language), by: edits.map(\.extent))
        let after = Self.grouped(MappedText.all(in: applied(to: file.bytes), of: language), by: newExtents)
        // A selector takes either quote.
        func plain(_ text: [UInt8]) -> [UInt8] { text.map { $0.isQuote ? UInt8(ascii: "'") : $0 } }
        return before[nil] == after[nil]
            && edits.indices.allSatisfy { index in
                // In a stylesheet each selector of a list is a literal of its own.
                let text = [UInt8](after[index, default: []].joined(separator: [UInt8](", ".utf8)))
                return plain(text).offset(of: plain(edits[index].text)) != nil
            }
    }

    /// By the position of the extent that holds them, or under nil.
    private static func grouped(_ literals: [MappedText], by extents: [Range<Int>]) -> [Int?: [[UInt8]]] {
        Dictionary(grouping: literals) { literal -> Int? in
            let index = extents.partitionPoint { $0.upperBound >= literal.extent.upperBound }
            return index < extents.count && extents[index].lowerBound <= literal.extent.lowerBound ? index : nil
        }.mapValues { $0.map(\.bytes) }
    }
}
