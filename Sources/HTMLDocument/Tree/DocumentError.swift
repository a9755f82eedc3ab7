/// Why bytes were refused as an HTML document.
public struct DocumentError: Error, Equatable, CustomStringConvertible {
    public let description: String

    package static let tooLarge = Self(
        description: "it is over the page size limit of \(Document.Limits.bytes >> 20) MB")
    static let nestedTooDeeply = Self(description: "it is over the nesting limit of \(Document.Limits.nesting) levels")
    static let tooManyNodes = Self(description: "it is over the limit of \(Document.Limits.nodes) nodes")
    static let tooManyNames = Self(
        description: "it is over the limit of \(Document.Limits.names) distinct tag and attribute names")
    static let tooManyAttributes = Self(
        description: "it is over the limit of \(Document.Limits.attributes) attributes on one tag")
    static let outOfMemory = Self(
        description: "memory ran out, or it is over the limit of 20 KB of distinct tag, attribute and entity names")
    static let webArchive = Self(description: "it is a Safari web archive, not HTML; save it as \"Page Source\"")
    static let mhtml = Self(description: "it is an MHTML archive, not HTML; save it as \"Webpage, HTML Only\"")
    static let httpArchive = Self(
        description: "it is a HAR file (an HTTP archive), not HTML; save the body of the response as a file")
    static let cassette = Self(description: "it is a VCR cassette, not HTML; save the body of the response as a file")

    static let gzip = Self(description: "it is compressed with gzip; unpack it first, as with gunzip")
    static let json = Self(
        description: "it is JSON with a page inside, not HTML; save that string as a file, as with jq -r")

    static func notUTF8(offset: Int) -> Self {
        Self(description: "it is not UTF-8 text (see byte \(offset)); save it with the UTF-8 encoding")
    }
}
