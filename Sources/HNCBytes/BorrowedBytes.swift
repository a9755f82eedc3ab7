import HNCLibC

/// UTF-8 borrowed from a `Document` or a `String`, valid while that lives.
package typealias Bytes = UnsafeBufferPointer<UInt8>

extension UnsafeBufferPointer<UInt8> {
    @inlinable package init(_ literal: StaticString) {
        self.init(start: literal.utf8Start, count: literal.utf8CodeUnitCount)
    }

    @inlinable package var string: String { String(decoding: self, as: UTF8.self) }

    @inlinable package func part(_ range: Range<Int>) -> Self { Self(rebasing: self[range]) }

    @inlinable package func from(_ offset: Int) -> Self { part(Swift.min(offset, count)..<count) }

    @inlinable @inline(__always) package var trimmed: Self {
        var start = 0
        var end = count
        while start < end, self[start].isSpace { start += 1 }
        while start < end, self[end - 1].isSpace { end -= 1 }
        return part(start..<end)
    }

    @inlinable @inline(__always) package func has(_ other: Self, at offset: Int) -> Bool {
        guard offset >= 0, offset + other.count <= count else { return false }
        for index in 0..<other.count where self[offset &+ index] != other[index] { return false }
        return true
    }

    @inlinable @inline(__always) package func hasPrefix(_ literal: StaticString) -> Bool { has(Self(literal), at: 0) }

    @inlinable package func hasSuffix(_ literal: StaticString) -> Bool {
        has(Self(literal), at: count - literal.utf8CodeUnitCount)
    }

    @inlinable @inline(__always) package func equals(_ literal: StaticString) -> Bool {
        count == literal.utf8CodeUnitCount && hasPrefix(literal)
    }

    @inlinable package func offset(of literal: StaticString) -> Int? { offset(of: Self(literal)) }

    /// Where `part` first stands. Every search for bytes in the package comes here.
    @usableFromInline package func offset(of part: Self) -> Int? {
        guard !part.isEmpty else { return 0 }
        guard let start = baseAddress, let found = memmem(start, count, part.baseAddress, part.count) else {
            return nil
        }
        return UnsafeRawPointer(found) - UnsafeRawPointer(start)
    }

    fileprivate func equalsButForSpaces(_ other: Self) -> Bool {
        var own = 0
        var theirs = 0
        while true {
            while own < count, theirs < other.count, self[own] == other[theirs] {
                own += 1
                theirs += 1
            }
            if own < count, self[own].isSpace {
                own += 1
            } else if theirs < other.count, other[theirs].isSpace {
                theirs += 1
            } else {
                return own == count && theirs == other.count
            }
        }
    }

    /// The value of bytes that are all digits, and few enough to fit.
    @inlinable package var integer: Int? {
        guard !isEmpty, count <= 18 else { return nil }
        var value = 0
        for byte in self {
            guard byte.isDigit else { return nil }
            value = value &* 10 &+ Int(byte &- 48)
        }
        return value
    }

    /// True if no control character and no two spaces stand in it. It has no early exit, so that the compiler can test
    /// many bytes at once.
    package var hasSingleSpaces: Bool {
        guard let last else { return true }
        var odd: UInt8 = last < 32 ? 1 : 0
        for index in 0..<count &- 1 {
            let byte = self[index]
            let next = self[index &+ 1]
            odd |= (byte < 32 ? 1 : 0) | (byte | next == 32 ? 1 : 0)
        }
        return odd == 0
    }

    @inlinable package var leadingDigits: Self { part(0..<(firstIndex { !$0.isDigit } ?? count)) }
}

extension String {
    package func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
        var copy = self
        return copy.withUTF8(body)
    }

    /// True if the two differ only in ASCII whitespace.
    package func equalsButForSpaces(_ other: String) -> Bool {
        withBytes { other.withBytes($0.equalsButForSpaces) }
    }

    /// Byte for byte, which is many times faster than by characters.
    package func contains(literal part: String) -> Bool {
        withBytes { part.withBytes($0.offset(of:)) } != nil
    }

    package func contains(anyOf parts: [String]) -> Bool { parts.contains(where: contains(literal:)) }

    /// Runs of letters, digits, `_` and `-`.
    package var words: [String] {
        utf8.split { !$0.isOfName && $0 != UInt8(ascii: "-") }.map { String(Substring($0)) }
    }
}
