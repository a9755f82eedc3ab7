import HTMLDocument

/// One page in every markup.
struct VersionedPage: Sendable {
    /// Such as "story lists".
    let kind: String
    /// Where a change leaves the page as it was, the same object stands twice.
    private(set) var versions: [PageVersion] = []

    init(kind: String, pages: [[UInt8]]) {
        self.kind = kind
        for bytes in pages { append(bytes) }
    }

    var now: PageVersion { versions[versions.count - 1] }

    func followed(by bytes: [UInt8]) -> VersionedPage {
        var longer = self
        longer.append(bytes)
        return longer
    }

    /// What each element of an earlier version is now. Nil for one that HN has removed.
    func counterparts(of elements: [Node], in version: Int, tree: TreeKind) throws -> [Node?] {
        var counterparts: [Node?] = elements
        guard !counterparts.isEmpty else { return [] }
        for (older, newer) in zip(versions[version...], versions[(version + 1)...]) where older !== newer {
            let alignment = try newer.alignment(tree)
            counterparts = counterparts.map { element in element.flatMap { alignment.counterparts[$0] }
            }
        }
        return counterparts
    }

    private mutating func append(_ bytes: [UInt8]) {
        if let last = versions.last, last.bytes == bytes {
            versions.append(last)
        } else {
            versions.append(PageVersion(bytes, after: versions.last))
        }
    }
}
