import HNModel
import Support

/// Runs a user's command on a page, and compares the keys that it prints with the reference reading.
struct CommandComparison {
    private static let lists = ["stories", "comments", "pollOptions"]
    private static let singles = ["story", "comment", "user"]

    private let truth: Page
    private var faults: [Fault] = []
    private var comparisons = 0

    static func faults(of command: Subprocess, on subject: Subject) throws -> [Fault] {
        func failure(_ message: String, example: String? = nil) -> [Fault] {
            [Fault(kind: .command, subject: "command", message: message, isLoud: true, example: example)]
        }
        let output: [UInt8]
        do {
            output = try command.run(input: subject.bytes)
        } catch {
            let lastLines = error.errorOutput.split(whereSeparator: \.isNewline).suffix(3).joined(separator: " ⏎ ")
            return failure(
                error.description,
                example: lastLines.isEmpty ? nil : Secrets.scrubbingTokens(lastLines).clipped(to: 400))
        }
        let start = Secrets.scrubbingTokens(String(decoding: output.prefix(100), as: UTF8.self))
        var printed: JSON
        do {
            printed = try JSON(parsing: output, strict: true)
        } catch {
            return failure(
                output.isEmpty ? "printed nothing, where JSON was expected" : "printed output that is \(error)",
                example: start)
        }
        // A bare list stands for the page's own.
        if printed.array != nil {
            printed = .object([subject.truth.kind == .stories ? "stories" : "comments": printed])
        }
        var comparison = CommandComparison(truth: subject.truth)
        comparison.compare(printed, with: try JSON(encoding: subject.truth))
        if comparison.comparisons == 0, comparison.faults.isEmpty {
            return failure(
                "printed no key that `parse` gives for a page of kind \"\(subject.truth.kind)\"; "
                    + "if it does not read such pages, list those that it reads in \"kinds\"", example: start)
        }
        return comparison.faults
    }

    private mutating func compare(_ printed: JSON, with reference: JSON) {
        for (key, value) in (printed.object ?? [:]).sorted(by: { $0.key < $1.key }) where key != "version" {
            guard let expected = reference[key] else {
                // An empty list for another kind of page says that the command had nothing to read there.
                if Self.lists.contains(key), value.array?.isEmpty == true, truth.kind != .stories { comparisons += 1 }
                continue
            }
            if Self.lists.contains(key) {
                compare(list: key, value.array ?? [], with: expected.array ?? [])
            } else if Self.singles.contains(key) {
                compare(list: key, value.object == nil ? [] : [value], with: [expected])
            } else {
                compare(fields: [(.object([key: value]), reference)])
            }
        }
    }

    private mutating func compare(list name: String, _ rows: [JSON], with expected: [JSON]) {
        func id(_ row: JSON) -> Int? { row["id"].flatMap { $0.integer ?? $0.string.flatMap { Int($0) } } }
        if expected.isEmpty { comparisons += 1 }
        var pairs: [(printed: JSON, expected: JSON)] = []
        var dropped: [Int] = []
        var extras: [JSON] = []
        var positions = Dictionary(grouping: expected.indices.reversed()) { id(expected[$0]) }
        if rows.allSatisfy({ id($0) != nil }), rows.contains(where: { positions[id($0)] != nil }) {
            var order: [Int] = []
            for row in rows {
                guard let position = positions[id(row)]?.popLast() else {
                    extras.append(row)
                    continue
                }
                order.append(position)
                pairs.append((row, expected[position]))
            }
            dropped = positions.values.joined().sorted().map { id(expected[$0]) ?? 0 }
            if order != order.sorted() {
                faults.append(
                    Fault(kind: .rows, subject: "order of \(name)", message: "lists \"\(name)\" out of page order"))
            }
        } else if rows.count == expected.count {
            pairs = Array(zip(rows, expected))
        } else if rows.count < expected.count {
            // Without ids there is no telling which rows are missing.
            let message = "drops \(expected.count - rows.count) of \(counted(expected.count, "row")) of \"\(name)\""
            faults.append(Fault(kind: .rows, subject: name, message: message, ids: Array(rows.count..<expected.count)))
        } else {
            extras = Array(rows[expected.count...])
        }
        if let fault = Fault.dropped(dropped, of: expected.count, in: name) { faults.append(fault) }
        if let first = extras.first {
            faults.append(.extra(extras.count, in: name, example: Secrets.scrubbingTokens(first.summary)))
        }
        compare(fields: pairs)
    }

    /// A key that any row prints is expected on every row for which the reference has it.
    private mutating func compare(fields pairs: [(printed: JSON, expected: JSON)]) {
        let texts = Dictionary(
            truth.allComments.map { ($0.id, $0.text) } + truth.allStories.map { ($0.id, $0.text) } + [
                (0, truth.user?.about)
            ]
        ) { first, _ in first }
        for key in Set(pairs.flatMap { $0.printed.object?.keys.sorted() ?? [] }).sorted() {
            let comparable = pairs.filter { $0.expected[key] ?? .null != .null }
            if pairs.contains(where: { $0.expected[key] != nil }) { comparisons += 1 }
            let wrong = comparable.compactMap { printed, row -> (id: Int, read: String?, expected: String)? in
                let (id, expected, read) = (row["id"]?.integer ?? 0, row[key] ?? .null, printed[key] ?? .null)
                let rich = key == "text" || key == "about" ? texts[id] ?? nil : nil
                guard !Self.agrees(read, expected, key: key, rich: rich) else { return nil }
                return (
                    id, read == .null ? nil : Secrets.scrubbingTokens(read.summary),
                    Secrets.scrubbingTokens(expected.summary)
                )
            }
            if let fault = Fault.field(key, wrong: wrong, of: comparable.count) { faults.append(fault) }
        }
    }

    private static func agrees(_ read: JSON, _ expected: JSON, key: String, rich: RichText?) -> Bool {
        guard let text = read.string else { return read == expected }
        if let rich { return Value.rich(rich).matches(text) }
        if let number = expected.integer {
            return key == "time" || key == "created" ? Value.time(number).matches(text) : Int(text) == number
        }
        return expected.string.map { (key == "url" || key == "nextPage" ? Value.link($0) : .text($0)).matches(text) }
            ?? false
    }
}
