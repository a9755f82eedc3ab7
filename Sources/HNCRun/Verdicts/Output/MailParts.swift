import Foundation
import HNCBytes
import HNCSupport

/// Decodes MIME: a mail that was sent, printed or saved, and a form with files.
///
/// It goes line by line and builds no tree, so a program's own lines may stand before, between and after its mails.
struct MailParts {
    /// One body or attachment.
    struct Part {
        /// Such as `text/html`.
        fileprivate(set) var type = "text/plain"
        fileprivate(set) var fileName: String?
        /// The name of a form's field.
        fileprivate(set) var fieldName: String?
        /// Text is in UTF-8.
        fileprivate(set) var bytes: [UInt8] = []
        fileprivate var encoding = ""
        fileprivate var charset: String?
    }

    /// Any other line of the form "name: value" may be a title.
    private static let headerNames = [
        "content-", "mime-version:", "subject:", "from:", "to:", "cc:", "bcc:", "reply-to:", "sender:", "date:",
        "message-id:", "x-",
    ]
    private static let charsets: [String: String.Encoding] = [
        "iso-8859-1": .isoLatin1, "latin-1": .isoLatin1, "windows-1252": .windowsCP1252,
    ]
    private static let equalsSign = UInt8(ascii: "=")

    private(set) var all: [Part] = []
    private var current = Part()
    private var boundaries: Set<[UInt8]> = []
    /// It goes before the next body.
    private var subject: [UInt8] = []

    /// The text as a reader of its mails would see it. One without a mail stays as it is.
    static func decoding(_ bytes: [UInt8]) -> [UInt8] {
        guard bytes.contains(literal: "Content-Transfer-Encoding:") else { return bytes }
        return Array(MailParts(of: bytes).all.map(\.bytes).filter { !$0.contains(0) }.joined(separator: [.newline]))
    }

    init(of bytes: [UInt8]) {
        var lines = bytes.split(separator: .newline, omittingEmptySubsequences: false).map { line in
            Array(line.dropLast(line.last == .carriageReturn ? 1 : 0))
        }[...]
        while let first = lines.first {
            let isHead = Self.hasNameAndValue(first)
            let count = isHead ? lines.prefix { Self.hasNameAndValue($0) || $0.first?.isSpace ?? false }.count : 1
            let block = lines.prefix(count)
            lines = lines.dropFirst(count)
            if isHead, block.startIndex == 0 || block.contains(where: Self.describesContent) {
                read(head: block)
                if lines.first == [] { lines.removeFirst() }
            } else {
                for line in block { read(line) }
            }
        }
        endPart()
        if !subject.isEmpty { all.append(Part(bytes: subject)) }
    }

    private static func hasNameAndValue(_ line: [UInt8]) -> Bool {
        line[at: 0].isLetter && line[at: line.end(from: 0) { $0.isOfName || $0.isAny(of: "-") }].isAny(of: ":")
    }

    private static func describesContent(_ line: [UInt8]) -> Bool {
        ["content-type:", "content-transfer-encoding:", "content-disposition:"].contains { name in
            line.lazy.map(\.lowercased).starts(with: name.utf8)
        }
    }

    private mutating func read(head: ArraySlice<[UInt8]>) {
        endPart()
        var headers: [String] = []
        for line in head.map({ String(decoding: $0, as: UTF8.self) }) {
            let goesOn = line.first?.isWhitespace ?? false
            let isOfHeader = headers.last.map(Self.isHeader) ?? false
            if goesOn, isOfHeader { headers[headers.count - 1] += line } else { headers.append(line) }
        }
        current.bytes = Array(headers.filter { !Self.isHeader($0) }.map { $0 + "\n" }.joined().utf8)
        endPart()
        for header in headers { read(header: header) }
    }

    private static func isHeader(_ line: String) -> Bool {
        headerNames.contains(where: line.prefix(20).lowercased().hasPrefix)
    }

    private mutating func read(header: String) {
        let value = String(header.drop { $0 != ":" }.dropFirst()).trimmed
        func parameter(_ name: String) -> String? {
            let written = value.split(separator: ";").map { String($0).trimmed }
                .first { $0.lowercased().hasPrefix(name + "=") }
            return written?.dropFirst(name.count + 1).trimmingCharacters(in: ["\""])
        }
        switch header.prefix(while: { $0 != ":" }).lowercased() {
        case "subject":
            subject += Self.decodingWords(in: value) + [.newline]
        case "content-transfer-encoding":
            current.encoding = value.lowercased()
        case "content-type":
            current.type = value.prefix { $0 != ";" }.lowercased()
            current.charset = parameter("charset")
            current.fileName = current.fileName ?? parameter("name")
            if let boundary = parameter("boundary") {
                boundaries.formUnion(["--\(boundary)", "--\(boundary)--"].map { Array($0.utf8) })
            }
        case "content-disposition":
            current.fileName = parameter("filename") ?? current.fileName
            current.fieldName = parameter("name")
        default: break
        }
    }

    private mutating func read(_ line: [UInt8]) {
        guard !boundaries.contains(line) else { return endPart() }
        // What a program prints after such a mail is its own again.
        let isBase64 = line.allSatisfy { $0.isLetter || $0.isDigit || $0.isAny(of: "+/=") }
        if current.encoding == "base64", !isBase64 || (line.isEmpty && !current.bytes.isEmpty) { endPart() }
        current.bytes += line + [.newline]
    }

    private mutating func endPart() {
        defer { current = Part() }
        guard !current.bytes.allSatisfy(\.isSpace), !current.type.hasPrefix("multipart/") else { return }
        current.bytes = Self.decoding(current.bytes, from: current.encoding, charset: current.charset)
        if current.fileName == nil {
            current.bytes = subject + current.bytes
            subject = []
        }
        all.append(current)
    }

    private static func decoding(_ bytes: [UInt8], from encoding: String, charset: String?) -> [UInt8] {
        let decoded =
            switch encoding {
            case "base64", "b": Data(base64Encoded: Data(bytes.filter { !$0.isSpace })).map(Array.init) ?? bytes
            case "quoted-printable": unquoting(bytes)
            case "q": unquoting(bytes.map { $0 == UInt8(ascii: "_") ? UInt8(ascii: " ") : $0 })
            default: bytes
            }
        let text = charsets[charset?.lowercased() ?? ""].flatMap { String(bytes: decoded, encoding: $0) }
        return text.map { Array($0.utf8) } ?? decoded
    }

    private static func unquoting(_ bytes: [UInt8]) -> [UInt8] {
        var plain: [UInt8] = []
        var offset = 0
        while offset < bytes.count {
            let isEscape = bytes[offset] == equalsSign
            if isEscape, bytes[at: offset + 1] == .newline {
                offset += 2
            } else if isEscape, bytes[at: offset + 1].isHexDigit, bytes[at: offset + 2].isHexDigit {
                plain.append(UInt8(bytes.text((offset + 1)..<(offset + 3)), radix: 16) ?? 0)
                offset += 3
            } else {
                plain.append(bytes[offset])
                offset += 1
            }
        }
        return plain
    }

    /// A header spells what is not ASCII as `=?utf-8?q?caf=C3=A9?=`. The space between two such words does not count.
    private static func decodingWords(in header: String) -> [UInt8] {
        var text: [UInt8] = []
        var wasEncoded = false
        for word in header.split(whereSeparator: \.isWhitespace) {
            let pieces = word.split(separator: "?").map(String.init)
            let isEncoded = pieces.count == 5 && pieces[0] == "=" && pieces[4] == "="
            if !text.isEmpty, !(isEncoded && wasEncoded) { text.append(UInt8(ascii: " ")) }
            text +=
                isEncoded
                ? decoding(Array(pieces[3].utf8), from: pieces[2].lowercased(), charset: pieces[1]) : Array(word.utf8)
            wasEncoded = isEncoded
        }
        return text
    }
}
