import HNParser

/// The changes that HN could make, as edits of the page's own tree.
extension ChangeSet {
    init(editing base: ReferencePage, file: String, by mutations: [Mutation]) {
        self.init(file: file, base: base, changes: mutations.map(Change.init)) { positions in
            let chosen = positions.map { mutations[$0] }
            var page = base
            // The content is changed first, while our own reading of it is that of a known markup.
            for mutation in chosen.filter(\.changesContent) + chosen.filter({ !$0.changesContent }) {
                guard let bytes = mutation.html(of: page.parsed) else { return nil }
                let parsed = try ParsedPage(bytes, reading: base.parsed.reading)
                page = ReferencePage(
                    bytes: bytes, parsed: parsed, truth: mutation.changesContent ? parsed.page : page.truth)
            }
            return page
        }
    }
}

extension ChangeSet.Change {
    fileprivate init(_ mutation: Mutation) {
        self.init(
            name: mutation.name, subject: mutation.subject, risk: ChangeSet.Risk(of: mutation),
            changesContent: mutation.changesContent, keepsValues: !mutation.changesContent,
            hook: mutation.classChange.map { "." + $0.name }, tellingWords: mutation.tellingWords)
    }
}

extension ChangeSet.Risk {
    /// What survives a class's loss survives its renaming, so the loss is tried first.
    private static let weightOfRenaming = 0.9

    fileprivate init(of mutation: Mutation) {
        if mutation.changesContent {
            self.init(usual: Self.middle)
        } else if mutation.classChange?.edit == .tagSwapped {
            self.init(usual: Self.low / 2)
        } else {
            let weight = mutation.classChange?.edit == .renamed ? Self.weightOfRenaming : 1
            let word = mutation.classChange?.name ?? mutation.subject
            self.init(usual: weight * Self.low, ifUsed: weight * Self.high, words: [word], predictsSiblings: true)
        }
    }
}

extension Mutation {
    /// Every change worth trying on these pages.
    static func all(for pages: [ReferencePage]) -> [Mutation] {
        let wrappedParts: [Part] = [.title, .score, .author, .age, .text]
        let ofLayout = wrappedParts.map(wrapping) + [blackBar, rowBeforeSubtext]
        return classChanges(for: pages) + ofLayout + dateFormats + spelling + awkwardContent
    }

    /// A rename, a drop and a swap of tags for each class that a scraper may rely on.
    private static func classChanges(for pages: [ReferencePage]) -> [Mutation] {
        let classes = MarkupProfile(learning: pages.map { PageHooks($0.parsed) }).reliableClasses
        let names = Set(classes.map(\.name))
        let swappable = Set(classes.filter { $0.tag == "span" || $0.tag == "div" }.map(\.name))
        let renames = names.sorted().flatMap { [renaming($0, to: "\($0)2"), renaming($0, to: nil)] }
        return renames + swappable.sorted().map(swappingTag)
    }
}
