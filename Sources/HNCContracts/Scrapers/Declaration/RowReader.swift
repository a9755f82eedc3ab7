import Findings
import HNCSupport
import HNParser

/// A way in which a scraper reads pages: by selectors, or as a program. It pairs rows, and judges nothing.
package protocol RowReader: Sendable {
    /// Those that it declares. Each must be compared on some page.
    var groups: [ItemGroup] { get }

    /// Nil if it declares nothing for such a page.
    func read(_ page: ReferencePage) throws -> ScraperOutput?
}

/// A program that fetches its pages for itself. It is served a page among invented ones, and judged on all that it gives.
package protocol FetchingProgram: Sendable {
    /// Nil if it gives nothing of such a page. A changed page is compared with the last unchanged one of its kind.
    func result(on page: ReferencePage) throws -> ScraperResult?
}

/// A reader that is made of selectors. Their engines are in a module above this one.
package protocol SelectorReader: RowReader {
    /// What it uses, and some libraries of its dialect do not read.
    var caveats: [String] { get }

    /// The same reader, whose faults come with a repair.
    /// - Parameters:
    ///   - profile: Tells how a broken selector's element used to look.
    ///   - fixtures: Pages on which a repair is tried as well. They are read only if a selector is broken.
    /// - Returns: The reader.
    func suggestingRepairs(profile: MarkupProfile, fixtures: Lazy<[ReferencePage]>) -> Self

    func adviser(on pages: [ReferencePage]) throws -> any SelectorAdviser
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
