import HNCBytes
import HNCSupport

/// Why a dead literal may be no error where it stands.
extension FileReview {
    /// How many lines may lie between fetching a page and searching it.
    private static let addressReach = 3
    private static let addressStarts = ["'http", "\"http"]
    private static let ownAddressStarts = addressStarts.flatMap {
        [$0 + "://news.ycombinator", $0 + "s://news.ycombinator"]
    }
    private static let fetchCalls = ["get", "fetch", "open", "connect"].flatMap { call in
        [call + "('http", call + "(\"http"]
    }
    /// A selector that found all stories may now find only such rows. If its line names them, it is meant for them.
    private static let rareRows = ["more", "next_page", "nextpage", "job", "poll"]

    func excuse(at index: Int, _ diagnosis: Diagnosis, _ facts: FileFacts) throws -> ScanWording.Excuse? {
        let use = uses[index]
        let fallbacks = Fallbacks(file: file, uses: uses, diagnoses: context.diagnoses)
        if try diagnosis.hasOwnFallback || diagnosis.breakages.allSatisfy({ try fallbacks.cover($0, at: index) }) {
            return .hasFallback
        }
        let code = file.text(ofLine: file.line(at: use.mapped.position)).replacing(literal: use.literal.text, with: "")
        if diagnosis.worksSomewhere, code.lowercased().contains(anyOf: Self.rareRows) {
            return .isForRareRows
        }
        if use.mapped.position >= file.startOfTests { return .isInTest }
        if !evidence.allowsError || followsAnotherSite(use) {
            return .mayBeForAnotherSite
        }
        if use.literal.setting.isStyle { return .isStyle }
        if !isSearched(use, facts) { return .isNotSearched }
        if facts.mayMeanOwnElements(by: use.literal.text.words) { return .mayBeForOwnElements }
        if !use.literal.setting.unknownWrappers.isEmpty, diagnosis.worksSomewhere, firstWalk != nil {
            return .mayStartElsewhere
        }
        let hasClassOrID = context.names.hasClassOrID(ArraySlice(use.literal.text.utf8))
        if !hasClassOrID, use.literal.form == .pattern || diagnosis.worksSomewhere { return .mayStartElsewhere }
        return try diagnosis.worksSomewhere && hasPartner(diagnosis) ? .hasPartner : nil
    }

    /// True if its line has another site's address, or if such a page was just fetched and the name is not HN's alone.
    func followsAnotherSite(_ use: SelectorUse) -> Bool {
        let line = file.line(at: use.mapped.position)
        let reach = use.literal.text.words.contains(where: context.names.isOwn) ? 0 : Self.addressReach
        let lines = (max(1, line - reach)...line).map { number in
            file.text(ofLine: number).replacing(literal: use.literal.text, with: "")
        }
        let fetching = lines.dropLast().filter { $0.lowercased().contains(anyOf: Self.fetchCalls) }
        guard let addressed = (fetching + lines.suffix(1)).last(where: { $0.contains(anyOf: Self.addressStarts) })
        else { return false }
        // An archive's address goes on with HN's, and its pages may be of any day.
        return !addressed.contains(anyOf: Self.ownAddressStarts)
    }

    /// A selector for jobs may stand anywhere in the file beside the one for stories.
    private func hasPartner(_ diagnosis: Diagnosis) throws -> Bool {
        let living = Set(uses.map(\.literal)).flatMap { context.diagnoses[$0]?.living ?? [] }
        return try diagnosis.breakages.allSatisfy { breakage in
            try living.contains { try breakage.isCovered(by: $0, isLenient: false) }
        }
    }

    func isSearched(_ use: SelectorUse, _ facts: FileFacts) -> Bool {
        guard use.role == .unknown, !facts.searchingCallees.contains(use.callee) else { return true }
        // What is assigned there is the call's result, and no selector.
        guard !SearchCall.isShared(callee: use.callee) else { return false }
        let holder = SelectorHolder(file: file, use: use)
        let names = holder.names
        return holder.isSetting || names.contains(where: facts.searchedNames.contains)
            || names.contains { context.project.searchedNames.contains($0) }
    }
}
