import HNCSupport

package enum UnifiedDiff {
    private static let context = 3
    private static let shownLimit = 200
    /// The search for the shortest diff is quadratic, so beyond this many differing lines it is not made.
    private static let searchLimit = 4000

    package static func between(_ old: String, _ new: String, path: String) -> String {
        let lines = marked(old.lines, new.lines)
        var isShown = [Bool](repeating: false, count: lines.count)
        for index in lines.indices where lines[index].mark != " " {
            for near in max(0, index - context)...min(lines.count - 1, index + context) { isShown[near] = true }
        }
        var output = ["--- \(path)", "+++ \(path) (now)"]
        var (oldLine, newLine) = (1, 1)
        for (index, line) in lines.enumerated() {
            if isShown[index], index == 0 || !isShown[index - 1] {
                let hunk = lines[index..<(isShown[index...].firstIndex(of: false) ?? lines.count)]
                let (oldCount, newCount) = (hunk.count { $0.mark != "+" }, hunk.count { $0.mark != "-" })
                output.append(
                    "@@ -\(oldCount == 0 ? oldLine - 1 : oldLine),\(oldCount) +"
                        + "\(newCount == 0 ? newLine - 1 : newLine),\(newCount) @@"
                )
            }
            if isShown[index] { output.append("\(line.mark)\(line.text)") }
            if line.mark != "+" { oldLine += 1 }
            if line.mark != "-" { newLine += 1 }
        }
        let cut = output.count > shownLimit ? ["… \(output.count - shownLimit) more lines"] : []
        return (output.prefix(shownLimit) + cut).joined(separator: "\n")
    }

    private static func marked(_ old: [String], _ new: [String]) -> [(mark: Character, text: String)] {
        let head = zip(old, new).prefix { $0 == $1 }.count
        let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
        let (before, after) = (old[head..<old.count - tail], new[head..<new.count - tail])
        var (removed, inserted) = (Set(before.indices), Set(after.indices))
        if before.count + after.count <= searchLimit {
            (removed, inserted) = ([], [])
            for change in after.difference(from: before) {
                switch change {
                case .remove(let offset, _, _): removed.insert(head + offset)
                case .insert(let offset, _, _): inserted.insert(head + offset)
                }
            }
        }
        var lines: [(Character, String)] = []
        var (left, right) = (0, 0)
        while left < old.count || right < new.count {
            let mark: Character = removed.contains(left) ? "-" : inserted.contains(right) ? "+" : " "
            lines.append((mark, mark == "+" ? new[right] : old[left]))
            if mark != "+" { left += 1 }
            if mark != "-" { right += 1 }
        }
        return lines
    }
}
