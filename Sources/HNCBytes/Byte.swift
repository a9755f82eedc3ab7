extension UInt8 {
    package static let newline = UInt8(ascii: "\n")
    package static let carriageReturn = UInt8(ascii: "\r")
    package static let backslash = UInt8(ascii: "\\")

    @inlinable package var isSpace: Bool { (self == 32) != (self &- 9 < 5) }
    @inlinable package var isDigit: Bool { self &- 48 < 10 }
    @inlinable package var lowercased: UInt8 { self &- 65 < 26 ? self | 32 : self }
    @inlinable package var isLetter: Bool { lowercased &- 97 < 26 }
    @inlinable package var isHexDigit: Bool { isDigit || lowercased &- 97 < 6 }
    @inlinable package var endsLine: Bool { self == 10 || self == 13 }
    @inlinable package var isOfName: Bool { isLetter || isDigit || self == UInt8(ascii: "_") }
    @inlinable package var isQuote: Bool { self == UInt8(ascii: "\"") || self == UInt8(ascii: "'") }
    @inlinable package func isAny(of signs: StaticString) -> Bool { UnsafeBufferPointer(signs).contains(self) }
}

extension Sequence<UInt8> {
    /// 3 if the bytes open with UTF-8's byte-order mark, and else 0.
    @inlinable package var byteOrderMarkLength: Int { starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0 }
}

/// The FNV-1a hash. Unlike `Hasher` it is the same in every run, and it costs one multiplication a byte.
extension UInt64 {
    @inlinable package init(hashing bytes: some Sequence<UInt8>) {
        self = bytes.reduce(0xCBF2_9CE4_8422_2325) { hash, byte in hash.hashing(byte) }
    }

    @inlinable package func hashing(_ byte: UInt8) -> UInt64 { (self ^ UInt64(byte)) &* 0x100_0000_01B3 }
}
