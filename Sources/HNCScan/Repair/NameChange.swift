import HNCBytes

/// The classes, ids and starts of links that a selector has before and after its repair.
struct NameChange {
    let old: Set<String>
    let new: Set<String>

    init(from selector: String, to repair: String, among names: MarkupNames) {
        old = Self.names(in: selector, among: names)
        new = Self.names(in: repair, among: names)
    }

    var dropped: Set<String> { old.subtracting(new) }
    var added: Set<String> { new.subtracting(old) }

    /// True if markup with these names is of the time before the repair.
    func isOldMarkup(_ names: Set<String>) -> Bool {
        guard dropped.isEmpty else { return !dropped.isDisjoint(with: names) }
        return !old.isDisjoint(with: names) && !added.isSubset(of: names)
    }

    static func names(in selector: String, among names: MarkupNames) -> Set<String> {
        let bytes = Array(selector.utf8)
        let links = bytes.indices.filter { bytes[$0].isAny(of: "\"'=") }.compactMap {
            OwnNames.linkStart(at: $0 + 1, in: bytes)
        }
        return Set(selector.words.filter { names.hasClassOrID(ArraySlice($0.utf8)) }.map(MarkupNames.plain) + links)
    }
}
