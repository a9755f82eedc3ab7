import HNCSupport
import HTMLDocument

/// The trees that libraries make of a page.
enum TreeKind: Int, CaseIterable, Sendable {
    /// With a `tbody` in each table.
    case browser
    /// As it was written, which is what libxml2 builds.
    case plain
}

/// A page in one markup. Its trees are built when they are first needed.
final class PageVersion: Sendable {
    private typealias PerTree<Value: Sendable> = [Lazy<Result<Value, any Error>>]

    let bytes: [UInt8]
    private let lowercasedBytes: Lazy<[UInt8]>
    private let documents: PerTree<Document>
    private let alignments: PerTree<Alignment>
    private let frames: PerTree<[Range<Node>]>
    private let lazyNames: Lazy<Set<String>>

    init(_ bytes: [UInt8], after previous: PageVersion? = nil) {
        self.bytes = bytes
        lowercasedBytes = Lazy { bytes.map { $0.lowercased } }
        let documents: PerTree<Document> = TreeKind.allCases.map { tree in
            Lazy { Result { try Document(bytes, impliedTbody: tree == .browser) } }
        }
        self.documents = documents
        frames = documents.map { document in Lazy { Result { try Self.frame(of: document.value.get()) } } }
        lazyNames = Lazy { (try? documents[TreeKind.plain.rawValue].value.get()).map(Self.names(in:)) ?? [] }
        alignments = zip(TreeKind.allCases, documents).map { tree, document in
            Lazy {
                Result {
                    let new = try document.value.get()
                    return Alignment(from: try previous?.document(tree) ?? new, to: new)
                }
            }
        }
    }

    var html: String { String(decoding: bytes, as: UTF8.self) }

    var lowercased: [UInt8] { lowercasedBytes.value }

    func document(_ tree: TreeKind) throws -> Document { try documents[tree.rawValue].value.get() }

    /// Its classes, and its ids without their numbers, in lower case.
    var names: Set<String> { lazyNames.value }

    /// The header and the footer, which no search from inside a row reaches.
    func frame(_ tree: TreeKind) throws -> [Range<Node>] { try frames[tree.rawValue].value.get() }

    private static func frame(of document: Document) throws -> [Range<Node>] {
        document.nodes(matching: try CSSSelector("td[bgcolor='#ff6600'], .yclinks")).map(document.subtree(of:))
    }

    private static func names(in document: Document) -> Set<String> {
        let ids = document.nodes.compactMap { document.isText($0) ? nil : document.attribute(.id, of: $0) }
        return Set(
            (document.classLists.joined() + ids.map(MarkupNames.withoutNumber)).map { $0.lowercased() })
    }

    /// From the version before this one.
    func alignment(_ tree: TreeKind) throws -> Alignment { try alignments[tree.rawValue].value.get() }
}
