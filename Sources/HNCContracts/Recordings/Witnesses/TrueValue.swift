import HNCBytes
import HNParser

/// What a witness says of one field of one row.
package enum TrueValue: Sendable {
    case exactly(FieldValue)
    /// A count, which moves between two looks.
    case about(FieldValue)
    /// A story's time. The API gives a re-upped story a later one than its page does.
    case atLatest(Int)
    /// HN's label for a link to this host: the end of the host, and for some hosts a part of the path.
    case siteOf(String)
    /// A story without a link of its own leads to its page.
    case linkToItem(Int)
    /// As a job's score is.
    case absent
    /// The page shows one that our parser cannot read.
    case present

    /// A value that is right. Nil if none is known.
    package var example: FieldValue? {
        switch self {
        case .exactly(let value), .about(let value): value
        case .atLatest(let time): .time(time)
        case .siteOf(let host): .text(host.hasPrefix("www.") ? String(host.dropFirst("www.".count)) : host)
        case .linkToItem, .absent, .present: nil
        }
    }

    package func allows(_ read: FieldValue?) -> Bool {
        guard let read else {
            switch self {
            case .absent: return true
            // A story that is too old for comments has no link to them.
            case .about(let value): return value.isZero
            case .exactly, .atLatest, .siteOf, .linkToItem, .present: return false
            }
        }
        switch self {
        case .exactly(let value): return read.saysTheSame(as: value)
        case .about(let value): return read.integer?.isAbout(value.integer ?? 0) ?? false
        case .atLatest(let time): return read.integer ?? .max <= time
        case .siteOf(let host): return read.plain.split(separator: "/").first.map(host.hasSuffix) ?? false
        case .linkToItem(let id): return read.plain.hasPrefix(Link.origin) && read.plain.hasSuffix(String(id))
        case .absent: return false
        case .present: return true
        }
    }
}

extension Int {
    /// Two looks at a count may differ by this much, or by one part in `partsPerLag` of the larger if that is more.
    private static let leastLag = 10
    private static let partsPerLag = 3.0

    /// True if two looks at one score or count, minutes apart, could give these.
    package func isAbout(_ other: Int) -> Bool {
        let larger = Double(Swift.max(self, other))
        let smaller = Double(Swift.min(self, other))
        return larger - smaller <= Swift.max(Double(Self.leastLag), larger / Self.partsPerLag)
    }
}
