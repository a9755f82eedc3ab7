extension RichText.Block: Encodable {
    public func encode(to encoder: any Encoder) throws {
        var json = encoder.container(keyedBy: Key.self)
        switch self {
        case .paragraph(let spans):
            try json.encode("paragraph", forKey: "type")
            try json.encode(spans, forKey: "spans")
        case .quote(let spans):
            try json.encode("quote", forKey: "type")
            try json.encode(spans, forKey: "spans")
        case .code(let text):
            try json.encode("code", forKey: "type")
            try json.encode(text, forKey: "text")
        }
    }
}

extension RichText.Block: Decodable {
    public init(from decoder: any Decoder) throws {
        let json = try decoder.container(keyedBy: Key.self)
        switch try json.decode(String.self, forKey: "type") {
        case "paragraph": self = .paragraph(try json.decode([RichText.Span].self, forKey: "spans"))
        case "quote": self = .quote(try json.decode([RichText.Span].self, forKey: "spans"))
        case "code": self = .code(try json.decode(String.self, forKey: "text"))
        case let type:
            throw DecodingError.dataCorruptedError(forKey: "type", in: json, debugDescription: "no block is a \(type)")
        }
    }
}

/// On its own, a text has the two keys that it has in a comment.
extension RichText: Codable {
    public init(from decoder: any Decoder) throws {
        let json = try decoder.container(keyedBy: Key.self)
        self =
            try json.richText(plain: "text", blocks: "richText")
            ?? RichText(plain: json.decode(String.self, forKey: "text"))
    }

    public func encode(to encoder: any Encoder) throws {
        var json = encoder.container(keyedBy: Key.self)
        try json.encode(text: self)
    }
}

extension KeyedEncodingContainer<Key> {
    mutating func encode(text: RichText?) throws {
        try encode(text?.plain, forKey: "text")
        try encode(text?.blocks, forKey: "richText")
    }
}

extension KeyedDecodingContainer<Key> {
    func richText(plain plainKey: Key, blocks blocksKey: Key) throws -> RichText? {
        let blocks: [RichText.Block]? = try optional(blocksKey)
        guard let plain: String = try optional(plainKey) else { return blocks.map(RichText.init) }
        return RichText(plain: plain, styledAs: blocks ?? [])
    }
}

extension RichText {
    /// Blocks do not tell whether a space followed a quote's mark, so each piece is sought in the plain text.
    fileprivate init(plain: String, styledAs blocks: [Block]) {
        let bytes = Array(plain.utf8)
        var position = 0
        func locate(_ text: String) -> Range<Int>? {
            let start = bytes.indices.dropFirst(position).first { bytes[$0...].starts(with: text.utf8) }
            guard let start else { return nil }
            position = start + text.utf8.count
            return start..<position
        }
        var runs: [Run] = []
        for block in blocks {
            switch block {
            case .code(let code):
                if let range = locate(code) { runs.append(Run(range, isCode: true)) }
            case .paragraph(let spans), .quote(let spans):
                if case .quote = block { _ = locate(">") }
                for span in spans {
                    guard let range = locate(span.text), span.isItalic || span.link != nil else { continue }
                    runs.append(Run(range, isItalic: span.isItalic, link: span.link, shortLabel: span.shortLabel))
                }
            }
        }
        self.init(plain: plain, runs: runs)
    }
}
