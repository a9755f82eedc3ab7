import HNCBytes

/// Vets bytes before libxml2 sees them, because it accepts anything and would misread the rest in silence.
enum Input {
    private static let blockSize = 64

    static func withCleanBytes(of bytes: Bytes, _ body: (Bytes) -> Void) throws(DocumentError) {
        guard bytes.count <= Document.Limits.bytes else { throw .tooLarge }
        let page = bytes.hasPrefix("\u{FEFF}") ? bytes.from(3) : bytes
        if page.starts(with: [0x1F, 0x8B]) { throw .gzip }
        if page.hasPrefix("bplist") { throw .webArchive }
        if page.trimmed.first != UInt8(ascii: "<") { try refuseContainer(page) }
        guard try validate(bytes, from: bytes.count - page.count) else { return body(page) }
        // A browser reads CRLF and CR as LF; libxml2 keeps them.
        var unified: [UInt8] = []
        unified.reserveCapacity(page.count)
        for index in page.indices where !(page[index] == 10 && index > 0 && page[index - 1] == 13) {
            unified.append(page[index] == 13 ? 10 : page[index])
        }
        unified.withUnsafeBufferPointer(body)
    }

    /// These hold a page in an encoding of their own, and libxml2 would make something of its tags.
    private static func refuseContainer(_ file: Bytes) throws(DocumentError) {
        let opening = file.part(0..<min(file.count, 2048)).string.lowercased()
        func mentions(_ word: StaticString) -> Bool {
            opening.withBytes { $0.offset(of: word) != nil }
        }
        if mentions("multipart/related") { throw .mhtml }
        if mentions("interactions:") || mentions("interactions\"") { throw .cassette }
        if mentions("\"log\""), mentions("\"entries\"") || mentions("\"creator\"") { throw .httpArchive }
        if file.trimmed.first?.isAny(of: "{[\"") == true, mentions("<html") || mentions("\\u003chtml") { throw .json }
    }

    /// Refuses what is not UTF-8 text, and tells whether there is a carriage return.
    private static func validate(_ bytes: Bytes, from start: Int) throws(DocumentError) -> Bool {
        var hasReturn = false
        var index = start
        var blockEnd = 0
        while index < bytes.count {
            if index >= blockEnd, index + blockSize <= bytes.count {
                blockEnd = index + blockSize
                if isPlain(bytes.part(index..<blockEnd)) {
                    index = blockEnd
                    continue
                }
            }
            if bytes[index] < 0x80 {
                if bytes[index] == 0 { throw .notUTF8(offset: index) }
                if bytes[index] == 13 { hasReturn = true }
                index += 1
                continue
            }
            let end = bytes[index...].firstIndex { $0 < 0x80 } ?? bytes.count
            // A body may be cut inside its last character, which is the caller's to report.
            if end < bytes.count, String(utf8: bytes.part(index..<end)) == nil {
                throw .notUTF8(offset: index)
            }
            index = end
        }
        return hasReturn
    }

    /// True for ASCII without NUL or CR. It has no early exit, so that the compiler can test many bytes at once.
    @inline(__always) private static func isPlain(_ block: Bytes) -> Bool {
        var odd: UInt8 = 0
        for index in 0..<blockSize {
            let byte = block[index]
            odd |= (byte | (byte &- 1)) & 0x80 | (byte == 13 ? 1 : 0)
        }
        return odd == 0
    }
}
