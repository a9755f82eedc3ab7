/// For reading text that must stay bytes, such as a source file whose encoding and line ends a repair keeps.
extension [UInt8] {
    /// 0 outside the array.
    @inlinable package subscript(at offset: Int) -> UInt8 { offset >= 0 && offset < count ? self[offset] : 0 }

    @inlinable package func has(_ part: [UInt8], at offset: Int) -> Bool {
        guard !part.isEmpty, offset + part.count <= count else { return false }
        for index in part.indices where self[offset + index] != part[index] { return false }
        return true
    }

    package func offset(of part: [UInt8], from start: Int = 0) -> Int? {
        let found = withUnsafeBufferPointer { part.withUnsafeBufferPointer($0.from(start).offset(of:)) }
        return found.map { start + $0 }
    }

    package func contains(literal part: String) -> Bool { offset(of: Array(part.utf8)) != nil }

    /// The first offset from `start` whose byte fails the test, or else the end.
    @inlinable package func end(from start: Int, while isIncluded: (UInt8) -> Bool) -> Int {
        var offset = Swift.min(start, count)
        while offset < count, isIncluded(self[offset]) { offset += 1 }
        return offset
    }

    /// Where the run of bytes that pass the test, and that ends at `end`, starts. It goes back `limit` bytes at most.
    @inlinable package func start(before end: Int, limit: Int = 200, while isIncluded: (UInt8) -> Bool) -> Int {
        var offset = end
        while offset > Swift.max(0, end - limit), isIncluded(self[offset - 1]) { offset -= 1 }
        return offset
    }

    package func endOfLine(from start: Int) -> Int { end(from: start) { !$0.endsLine } }

    package func text(_ range: Range<Int>) -> String { String(decoding: self[range], as: UTF8.self) }
}
