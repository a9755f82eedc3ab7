/// The checks that a page can be put through.
public enum CheckKind: String, CaseIterable, Sendable {
    /// The model against its stored JSON: a fixture's own, or for another page that of a pinned fixture.
    case goldens
    /// The page's text form against the stored one. For a page that is no fixture, the same as `goldens`.
    case snapshots
    case invariants
    case drift
    case scrapers
}
