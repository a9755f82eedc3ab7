import HNCBytes

/// A place in a source file, counted from 1. As for the compiler, a column counts bytes.
package struct SourcePosition: Sendable, Hashable, Comparable {
    package let line: Int
    package let column: Int

    package init(line: Int = 1, column: Int = 1) {
        self.line = line
        self.column = column
    }

    package static func < (left: Self, right: Self) -> Bool { (left.line, left.column) < (right.line, right.column) }
}

/// Turns offsets into positions. It reads only the bytes between one answer and the next.
struct LineCounter {
    private let tokens: SwiftTokens
    private let firstLineStart: Int
    private var offset = 0
    private var line = 1
    private var lineStart: Int

    init(_ tokens: SwiftTokens) {
        self.tokens = tokens
        firstLineStart = tokens.source.byteOrderMarkLength
        lineStart = firstLineStart
    }

    mutating func position(of index: Int) -> SourcePosition { position(ofByte: Int(tokens.all[index].start)) }

    mutating func position(ofByte target: Int) -> SourcePosition {
        while target < lineStart, line > 1 { stepBack() }
        let source = tokens.source
        var place = offset
        while place < target {
            place = Self.skipPlainBytes(of: source, from: place, upTo: target)
            guard place < target else { break }
            if endsLine(place) {
                line += 1
                lineStart = place + 1
            }
            place &+= 1
        }
        offset = place
        return SourcePosition(line: line, column: target - lineStart + 1)
    }

    /// Passes over eight bytes at a time, up to the first that is below a space.
    @inline(__always)
    private static func skipPlainBytes(of source: Bytes, from start: Int, upTo end: Int) -> Int {
        var place = start
        while place + 8 <= source.count, place < end {
            let word = UnsafeRawBufferPointer(source).loadUnaligned(fromByteOffset: place, as: UInt64.self).littleEndian
            let lowBytes = (word &- 0x2020_2020_2020_2020) & ~word & 0x8080_8080_8080_8080
            if lowBytes != 0 { return min(place + lowBytes.trailingZeroBitCount / 8, end) }
            place += 8
        }
        return min(place, end)
    }

    private mutating func stepBack() {
        line -= 1
        lineStart = (0..<lineStart - 1).last(where: endsLine).map { $0 + 1 } ?? firstLineStart
        offset = lineStart
    }

    @inline(__always)
    private func endsLine(_ offset: Int) -> Bool {
        let source = tokens.source
        guard source[offset] <= 13 else { return false }
        return source[offset] == 10
            || (source[offset] == 13 && (offset + 1 == source.count || source[offset + 1] != 10))
    }
}
