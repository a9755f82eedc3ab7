import Foundation
import HNCSupport
import Testing

/// The project's checkout.
let projectRoot = (0..<3).reduce(#filePath) { path, _ in Paths.folder(of: path) }

/// Real HN pages, which are other people's and so are kept beside the checkout.
enum Corpus {
    static let shared = Paths.folder(of: projectRoot) + "/shared"
    static let folder = shared + "/corpus"
    static let isPresent = Files.exists(folder + "/pages")

    static var names: [String] { ((try? FolderWalk.pages(at: folder + "/pages")) ?? []).map(Paths.stem(of:)) }

    static func path(_ name: String) -> String { "\(folder)/pages/\(name).html" }

    static func bytes(_ name: String) throws -> [UInt8] { try Files.read(path(name)) }

    static func text(_ name: String) throws -> String { try Files.text(path(name)) }

    static func revisit(_ day: String) throws -> String { try Files.text("\(folder)/revisit/\(day).html") }

    /// The rows of a TSV file, with its heading.
    static func table(_ name: String) -> [[String]] {
        ((try? Files.text("\(folder)/\(name)")) ?? "").split(separator: "\n").map {
            $0.split(separator: "\t").map(String.init)
        }
    }
}

extension Trait where Self == ConditionTrait {
    static var needsCorpus: Self { .enabled(if: Corpus.isPresent, "the real pages in ../shared/corpus are absent") }
}
