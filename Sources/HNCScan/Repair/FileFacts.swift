import HNCBytes
import HNCSupport

/// What holds for all the repairs of one file. Each fact is worked out once, when the first repair asks for it.
final class FileFacts {
    private static let insertingCalls = ["insertBefore", "insertAdjacent", "insertRow", ".before(", ".after("]
    private static let classWriters = ["classList.add(", "addClass(", ".className = "]
    /// A script that searches for so many other names of HN's is taken to mean HN's elements.
    private static let manyNames = 3

    let file: SourceFile
    let project: Project
    private let read: ReadFile
    private let uses: [SelectorUse]
    private let context: FileReview.Context

    init(of read: ReadFile, source: SourceFile, uses: [SelectorUse], in context: FileReview.Context) {
        self.read = read
        self.uses = uses
        self.context = context
        file = source
        project = context.project
    }

    /// Why nothing may write to it, not even `run --fix`.
    lazy var protection = file.protection

    lazy var origin = FileOrigin(of: file, comments: read.comments, in: project)

    /// Why it may not be a source that is only about Hacker News.
    lazy var doubt: String? = {
        if origin != .source { return "the file seems to be generated, so mend its source" }
        if FileOrigin.isFixture(project.path(of: file)) { return "the file may be a fixture" }
        if project.runsOnOtherSites(file) { return "the manifest gives the file to other sites too" }
        return OtherSites.first(in: file.bytes, comments: read.comments).map { "the file is also about \($0)" }
    }()

    /// The links and the distinctive names that its selectors have, dead or alive.
    lazy var soughtNames = Set(read.uses.flatMap { NameChange.names(in: $0.literal.text, among: context.names) })
        .filter { $0.hasSuffix("=") || context.names.isDistinctive($0) }

    lazy var insertsElements =
        file.entry.language.family == .javaScript && Self.insertingCalls.contains(where: file.bytes.contains(literal:))

    /// True if it is a script that writes one of these names, and may be searching for its own elements.
    func mayMeanOwnElements(by names: [String]) -> Bool {
        guard file.entry.language.family == .javaScript else { return false }
        let own = names.filter(context.names.isDistinctive).filter(read.ownNames.written.contains)
        // One that reads much else of HN's pages means HN's elements, unless it gives those the name back.
        let others = soughtNames.filter(context.names.isOwn).subtracting(read.ownNames.written)
        return !own.isEmpty && (others.count < Self.manyNames || own.contains(where: restoredNames.contains))
    }

    private lazy var restoredNames = read.ownNames.written.filter { name in
        let calls = Self.classWriters.flatMap { call in ["'", "\""].map { call + $0 + name + $0 } }
        return calls.contains(where: file.bytes.contains(literal:))
    }

    /// For each set of elements that its selectors find or found, the latest change that one of them outlived.
    lazy var latestFinds: [Diagnosis.Find: Int] = {
        let finds = Set(uses.map(\.literal)).flatMap { context.diagnoses[$0]?.finds ?? [:] }
        return Dictionary(finds.map { ($0.key, $0.value) }, uniquingKeysWith: max)
    }()

    lazy var wordCounts: [String: Int] = file.bytes.text(file.bytes.indices).words.reduce(into: [:]) { counts, word in
        counts[word, default: 0] += 1
    }

    /// The functions that are given a selector that works today, unless a database has a call of that name too.
    lazy var searchingCallees = Set(
        uses.filter { $0.literal.form == .selector && !(context.diagnoses[$0.literal]?.living ?? []).isEmpty }.map(
            \.callee)
    ).filter { !$0.isEmpty && !SearchCall.isShared(callee: $0) }

    lazy var searchedNames = SearchedNames.all(in: file.bytes)

    /// Also through a file that it imports.
    lazy var goesToParents: Bool =
        ParentWalks.areIn(file) || ParentWalks.importedNames(of: file).contains(where: project.goesToParents(in:))

    /// True if a preprocessor builds other selectors from the text of its rules, as in `&-card`.
    lazy var reusesSelectorText: Bool =
        file.entry.language.grammar == .indentedStylesheet || file.path.contains(literal: ".module.")
        || file.bytes.indices.contains { offset in
            let next = file.bytes[at: offset + 1]
            return file.bytes[offset] == UInt8(ascii: "&") && (next.isOfName || next.isAny(of: "-#@"))
        }
}
