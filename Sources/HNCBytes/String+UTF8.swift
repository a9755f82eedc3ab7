extension String {
    /// Nil unless the bytes are UTF-8. Swift's own `String(validating:as:)` would need iOS 18.
    @inlinable package init?(utf8 bytes: some Collection<UInt8>) {
        self.init(decoding: bytes, as: UTF8.self)
        // Decoding replaces what is not UTF-8.
        guard utf8.elementsEqual(bytes) else { return nil }
    }
}
