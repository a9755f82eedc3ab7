/// The checks that a page can be put through.
public enum CheckKind: String, CaseIterable, Sendable {
    /// The model against its stored JSON. Fixtures only.
    case goldens
    /// The page's text form against the stored one. Fixtures only.
    case snapshots
    case invariants
    case drift
    case scrapers
}
