/// A place where a program seeks something that may be HN's markup.
struct SelectorUse: Sendable {
    let literal: SelectorLiteral
    let mapped: MappedText
    /// True if it names a class or an id that other sites are unlikely to have.
    let isDistinctive: Bool
    let isStyle: Bool
}
