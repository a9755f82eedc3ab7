import HNCBytes
import HNCText

/// Decides whether the repair of one literal may be written.
struct RepairReview {
    private let use: SelectorUse
    private let diagnosis: Diagnosis
    private let file: SourceFile
    private let edit: Edit?

    init(of use: SelectorUse, _ diagnosis: Diagnosis, in file: SourceFile) {
        (self.use, self.diagnosis, self.file) = (use, diagnosis, file)
        let whole = diagnosis.suggestion.flatMap(use.mapped.edit(to:))
        edit =
            if use.literal.form == .selector {
                whole
            } else if let name = diagnosis.newName {
                use.mapped.edit(to: name)
            } else {
                whole.flatMap { edit in use.callSite?.surrounding(edit) }
            }
    }

    /// The edit, or why it cannot be written.
    var verdict: Result<Edit, InputError> {
        let unsuited =
            diagnosis.suitsLibrary || diagnosis.newName != nil
            ? nil : "not every library that this file may use can run that"
        if let obstacle = file.protection ?? unsuited ?? use.misfit ?? misuseOfItsName {
            return .failure(InputError(obstacle))
        }
        if let edit { return .success(edit) }
        let isSelector = use.literal.form == .selector || use.callSite != nil
        return .failure(
            InputError(
                isSelector
                    ? "it cannot be written between these quotes" : "no name alone finds them, so select them with CSS")
        )
    }

    /// Why the code might still be wrong with the edit, which only running it can settle.
    var doubt: String? {
        if diagnosis.worksSomewhere { return "it still finds some rows, and may be meant for just those" }
        let newWords = Set(diagnosis.suggestion?.words ?? []).subtracting(use.literal.text.words)
        if !newWords.isDisjoint(with: MarkupNames.wrappers), file.goesToParents {
            return "the element lies deeper now, and this file goes from elements to their parents"
        }
        let line = file.line(at: use.mapped.position)
        let nearby = (line...min(line + 2, file.lineCount)).map(file.text(ofLine:)).joined(separator: "\n")
        if nearby.contains(anyOf: ["['class']", "[\"class\"]"]) {
            return "the code reads the class, which has changed"
        }
        return diagnosis.lostAttributes.first(where: nearby.words.contains).map { name in
            "the element no longer has the \(name) that the code reads"
        }
    }

    /// A selector that is kept under a name must fit each place where that is used.
    private var misuseOfItsName: String? {
        let (bytes, start) = (file.bytes, use.mapped.extent.lowerBound)
        guard bytes[at: bytes.start(before: start, while: \.isSpace) - 1] == UInt8(ascii: "="),
            use.literal.form == .selector,
            let name = file.assignedName(before: start)
        else { return nil }
        var searched = 0
        while let found = bytes.offset(of: Array(name.utf8), from: searched) {
            searched = found + name.utf8.count
            guard !bytes[at: found - 1].isOfName, !bytes[at: searched].isOfName else { continue }
            let before = bytes.start(before: found) { byte in byte.isSpace || byte == UInt8(ascii: "$") }
            let (sign, next) = (bytes[at: before - 1], bytes[at: bytes.end(from: searched, while: \.isSpace)])
            let callee = bytes.text(bytes.start(before: max(0, before - 1), while: \.isOfName)..<max(0, before - 1))
            let isFilledIn = sign == UInt8(ascii: "{") && bytes[at: searched] == UInt8(ascii: "}")
            if isFilledIn || sign.isAny(of: "+%") || next.isAny(of: "+.")
                || (sign == UInt8(ascii: "(") && CallIdioms.takesNeighbours(callee.lowercased()))
            {
                return "line \(file.line(at: found)) uses \(name) as more than a whole selector"
            }
        }
        return nil
    }
}
