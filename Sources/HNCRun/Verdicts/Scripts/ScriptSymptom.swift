import HNCSupport

/// One way in which a script does worse on a page than it did in another markup.
enum ScriptSymptom: Hashable {
    /// By its key. It still runs, and finds nothing. That alone is no harm.
    case emptyQuery(String)
    /// By its key.
    case exception(String)
    case missingEdit(Trace.Edit)
    case nonsense
    /// By the deed, such as "sets title". It is done less often, to other rows, or with worse values.
    case worse(String)
}

extension Trace.Query {
    /// True if it found some of HN's own elements.
    var hasMatches: Bool { !found.isEmpty && !isOfOwnElements }

    /// True for a step through the tree, such as `nextSibling`, which finds something in nearly any markup.
    var isTreeStep: Bool { kind == .step && !text.hasPrefix("getAttribute") }
}

extension Trace {
    var matchedQueries: [Query] { queries.filter(\.hasMatches) }

    var writesNonsense: Bool { edits.contains { $0.kind == Edit.nonsense } }

    /// In a few rows it may be a value that those lack, and that the script's styles hide.
    var fillsRowsWithNonsense: Bool {
        let rows = Set(edits.filter { $0.kind == Edit.nonsense }.map(\.row)).subtracting([""])
        return rows.count > 1 && rows.count.isMost(of: editedRows.count)
    }

    var editedRows: Set<String> { Set(edits.filter(\.changesPage).map(\.row)).subtracting([""]) }

    /// True if another query does the work of one that a change has emptied.
    func replaces(_ lost: Query, since before: Trace) -> Bool {
        guard lost.kind != .style else { return stylesTheSame(as: lost) || lacksWhatWasHidden(by: lost) }
        let known = Set(before.matchedQueries.map(\.key))
        let position = queries.firstIndex { $0.key == lost.key } ?? 0
        return queries.enumerated().contains { place, query in
            guard query.hasMatches, query.kind != .style, (query.kind == .time) == (lost.kind == .time) else {
                return false
            }
            guard known.contains(query.key) else { return !Set(query.found).isDisjoint(with: lost.found) }
            let isBeside = abs(place - position) == 1 && query.kind == lost.kind && query.tags == lost.tags
            return isBeside && Set(query.found).isSuperset(of: lost.found)
        }
    }

    /// A wrapper will do, and its text may go on further.
    private func stylesTheSame(as lost: Query) -> Bool {
        (lost.declarations ?? []).allSatisfy { declaration in
            let styled = Set(queries.filter { $0.declarations?.contains(declaration) ?? false }.flatMap(\.found))
            return lost.found.allSatisfy { old in
                styled.contains(old)
                    || styled.contains { new in
                        !old.hasSuffix(" ") && !new.hasSuffix(" ") && (new.hasPrefix(old) || old.hasPrefix(new))
                    }
            }
        }
    }

    /// True if the rule only hid what HN no longer sends: an empty row, or a text.
    private func lacksWhatWasHidden(by lost: Query) -> Bool {
        guard lost.declarations?.contains(where: { $0.hasPrefix("display: none") }) ?? false else { return false }
        return lost.found.allSatisfy { found in
            let row = String(found.prefix { $0 != " " })
            let opening = found.dropFirst(row.count + 1)
            guard !opening.isEmpty else { return lost.tags == ["TR"] }
            return !servedParts(of: row).contains { part in
                guard part.hasPrefix("text ") else { return false }
                let text = part.dropFirst("text ".count).filter { !$0.isWhitespace }
                return text.hasPrefix(opening) || opening.hasPrefix(text)
            }
        }
    }
}
