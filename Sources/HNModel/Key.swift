/// A JSON key. The model encodes by hand, because synthesised code omits `nil` and readers should see `null`.
struct Key: CodingKey, ExpressibleByStringLiteral {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringLiteral value: String) { stringValue = value }
    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
}

extension KeyedEncodingContainer<Key> {
    mutating func encode(text: RichText?) throws {
        try encode(text?.plain, forKey: "text")
        try encode(text?.blocks, forKey: "richText")
    }
}
