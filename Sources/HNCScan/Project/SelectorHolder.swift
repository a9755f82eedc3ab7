import HNCBytes

/// Follows a selector that stands in no search to the variable or the key that holds it.
struct SelectorHolder {
    /// How many lines above it a list or a table may open.
    private static let reach = 60
    private static let columnWords: Set = ["column", "columns", "col", "field", "sort", "order", "group", "key", "by"]

    let file: SourceFile
    let use: SelectorUse

    /// True for the value of a key in a settings file, which is there for some program to search with.
    var isSetting: Bool {
        guard file.entry.language.family == .data, let key else { return false }
        let words = key.nameParts
        return words == ["by"] || !words.contains(where: Self.columnWords.contains)
    }

    /// Its key, its variable, and those of the lists and tables around it.
    var names: [String] {
        let start = use.mapped.extent.lowerBound
        let line = file.line(at: start)
        let words = file.text(ofLine: line).words
        let loopVariable = words.firstIndex(of: "for").flatMap { position in
            words.dropFirst(position + 1).first { !["const", "let", "var", "_"].contains($0) }
        }
        return [key, file.assignedName(before: start), loopVariable].compactMap(\.self) + containers(ofLine: line)
    }

    private var key: String? {
        let bytes = file.bytes
        let signEnd = bytes.start(before: use.mapped.extent.lowerBound, while: \.isSpace)
        guard bytes[at: signEnd - 1].isAny(of: ":=>") else { return nil }
        let end = bytes.start(before: signEnd) { $0.isAny(of: ":=> \"'") }
        return bytes.text(bytes.start(before: end, while: \.isOfName)..<end)
    }

    private func containers(ofLine line: Int) -> [String] {
        func indentation(_ line: Int) -> Int { file.text(ofLine: line).prefix(while: \.isWhitespace).count }
        var depth = indentation(line)
        var names: [String] = []
        for above in (max(1, line - Self.reach)..<line).reversed() where indentation(above) < depth {
            guard let last = file.text(ofLine: above).trimmed.utf8.last else { continue }
            depth = indentation(above)
            guard last.isAny(of: "[{(:"), let name = file.assignedName(before: file.range(ofLine: above).upperBound)
            else {
                continue
            }
            names.append(name)
        }
        return names
    }
}
