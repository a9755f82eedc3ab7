import Findings
import HNCSupport
import HNParser

/// A scraper that the config spells out as selectors. They live in a module of their own, so that a test of a Swift parser
/// compiles none of the dialects.
package protocol Selectors: Sendable {
    /// The keys of its sections, such as `stories`.
    var groups: [ItemGroup] { get }
    /// What it uses, and some libraries of its dialect do not read.
    var caveats: [String] { get }

    /// Nil if no section applies to the page.
    func result(on page: ReferencePage) throws -> ScraperResult?

    /// What adds to a finding its selector, how the element looked, and a repair.
    /// - Parameters:
    ///   - profile: Tells how a broken selector's element used to look.
    ///   - fixtures: Pages on which a repair is tried as well. They are read only if a selector is broken.
    /// - Returns: A function that keeps what it has learned of the fixtures.
    func explainer(profile: MarkupProfile, fixtures: Lazy<[ReferencePage]>) -> @Sendable (Fault, inout Finding) -> Void

    func adviser(on pages: [ReferencePage]) throws -> any SelectorAdviser
}

/// The selector that a fault is due to.
package protocol FaultOrigin: Sendable {
    /// Such as `stories.title`.
    var name: String { get }
    var selector: String? { get }
}

/// Looks for selectors that survive more of the rehearsed changes than a scraper's own.
package protocol SelectorAdviser: Sendable {
    /// The candidates that are wrong on a changed page, by their numbers.
    /// - Parameter words: If given, the change reaches only the selectors that have one of them.
    func failures(on changed: ReferencePage, reaching words: [String]?) throws -> [Int]

    /// From now on, tries only the few candidates that have done best so far.
    mutating func keepBest(after rounds: [Set<Int>])

    /// - Parameters:
    ///   - names: The selectors that some change breaks.
    ///   - rounds: For each change, the candidates that it breaks.
    /// - Returns: A note for each selector that has a sturdier alternative.
    func advice(for names: Set<String>, after rounds: [Set<Int>]) -> [Finding]
}
