import HNCBytes
import HNCSupport

/// Tells code that rests on which element is another's parent, and so breaks if a repair finds it inside a new wrapper.
enum ParentWalks {
    private static let calls = [
        ".parent", ".Parent", "->parent", "_parent", "getparent", "getParent", "findParent", "parent::", "ancestors",
        "insertBefore", "removeChild", "replaceChild", ".unwrap()",
    ]
    private static let importWords: Set = ["import", "from", "require", "require_relative", "include", "use", "mod"]

    static func areIn(_ file: SourceFile) -> Bool {
        // Rust's `unwrap` has nothing to do with jQuery's.
        let own = calls.filter { $0 != ".unwrap()" || file.entry.language.family == .javaScript }
        return own.contains(where: file.bytes.contains(literal:)) || lines(of: file).contains(where: hasParentStep)
    }

    /// The words of its imports, among which are the names of the files that it may hand an element to.
    static func importedNames(of file: SourceFile) -> Set<String> {
        Set(lines(of: file).map(\.words).filter { $0.contains(where: importWords.contains) }.joined())
    }

    /// Two dots are XPath's parent, unless they start the path of a file.
    private static func hasParentStep(_ line: String) -> Bool {
        line.contains(literal: "..") && line.lowercased().contains(anyOf: ["xpath", "node"])
    }

    private static func lines(of file: SourceFile) -> some Sequence<String> {
        (0..<file.lineCount).lazy.map { file.text(ofLine: $0 + 1) }
    }
}
