import HNCSupport
import HNModel
import HNParser

/// Runs a user's command on a page, and compares the keys that it prints with the reference reading.
struct CommandComparison {
    /// A row as the command printed it, as `parse` prints it, and as the model has it.
    private struct Pair {
        let printed: JSON
        let expected: JSON
        let item: Item
    }

    private let truth: Page
    private var faults: [Fault] = []
    private var coverage: [ScraperResult.Coverage] = []
    private var comparisons = 0

    static func result(of command: Subprocess, on page: ReferencePage) throws -> ScraperResult {
        func failure(_ message: String, example: String?) -> ScraperResult {
            let fault = Fault(kind: .command, subject: "command", message: message, isLoud: true, example: example)
            return ScraperResult(faults: [fault])
        }
        let output: [UInt8]
        do {
            output = try command.run(input: page.bytes)
        } catch {
            let lastLines = error.errorOutput.split(whereSeparator: \.isNewline).suffix(3).joined(separator: " ⏎ ")
            let example = Secrets.scrubbingTokens(lastLines).clipped(to: 400)
            return failure(error.description, example: example.isEmpty ? nil : example)
        }
        let start = Secrets.scrubbingTokens(String(decoding: output.prefix(100), as: UTF8.self))
        if output.isEmpty { return failure("printed nothing, where JSON was expected", example: start) }
        var printed: JSON
        do {
            printed = try JSON(parsing: output, strict: true)
        } catch {
            return failure("printed output that is \(error)", example: start)
        }
        // A bare list stands for the page's own.
        if printed.array != nil { printed = .object([(page.kind.list ?? .comments).rawValue: printed]) }
        var comparison = CommandComparison(truth: page.truth)
        comparison.compare(printed, with: try JSON(encoding: page.truth))
        guard comparison.comparisons == 0, comparison.faults.isEmpty else {
            return ScraperResult(faults: comparison.faults, coverage: comparison.coverage)
        }
        return failure(
            "printed no key that `parse` gives for a page of kind \"\(page.kind)\"; "
                + "if it does not read such pages, list those that it reads in \"kinds\"", example: start)
    }

    private mutating func compare(_ printed: JSON, with reference: JSON) {
        for key in (printed.object ?? [:]).keys.sorted() where key != "version" {
            let value = printed[key] ?? .null
            let group = ItemGroup(rawValue: key)
            guard let expected = reference[key] else {
                // An empty list for another kind of page says that the command had nothing to read there.
                if group?.isList == true, value == [], truth.kind != .stories { comparisons += 1 }
                continue
            }
            guard let group else {
                compareFields(
                    of: [Pair(printed: .object([key: value]), expected: reference, item: .page(truth))], in: "page")
                continue
            }
            if group.isList {
                compare(value.array ?? [], with: expected.array ?? [], in: group)
            } else {
                compare(value.object == nil ? [] : [value], with: [expected], in: group)
            }
        }
    }

    private mutating func compare(_ rows: [JSON], with expected: [JSON], in group: ItemGroup) {
        if expected.isEmpty { comparisons += 1 }
        let items = group.items(in: truth)
        let printedIDs = rows.map { row in row["id"]?.integer ?? row["id"]?.string.flatMap(Int.init) }
        let pairing = RowPairing(rows, printedIDs: printedIDs, expectedIDs: items.map(\.id), in: group.rawValue)
        faults += pairing.faults
        compareFields(
            of: pairing.pairs.map { pair in
                Pair(printed: rows[pair.printed], expected: expected[pair.expected], item: items[pair.expected])
            }, in: group.rawValue)
    }

    /// A key that any row prints is expected on every row for which the reference has it.
    private mutating func compareFields(of pairs: [Pair], in list: String) {
        let keys = Set(pairs.flatMap { pair in Array((pair.printed.object ?? [:]).keys) })
        for key in keys.sorted() {
            if pairs.contains(where: { pair in pair.expected[key] != nil }) { comparisons += 1 }
            let comparable = pairs.filter { pair in pair.expected[key] ?? .null != .null }
            let isDue = Field.named(key, of: pairs[0].item.kind)?.isDue(on: pairs.map(\.item), of: truth) ?? false
            coverage.append(ScraperResult.Coverage(list: list, name: key, rows: comparable.count, isDue: isDue))
            let wrong = comparable.compactMap { pair in misreading(of: key, in: pair) }
            if let fault = Fault.field(key, wrong: wrong, of: comparable.count) { faults.append(fault) }
        }
    }

    private func misreading(of key: String, in pair: Pair) -> Fault.Misreading? {
        let (read, expected) = (pair.printed[key] ?? .null, pair.expected[key] ?? .null)
        if read == expected { return nil }
        if let text = read.string, Field.named(key, of: pair.item.kind)?.value(in: pair.item)?.matches(text) == true {
            return nil
        }
        return Fault.Misreading(
            id: pair.item.id, expected: Secrets.scrubbingTokens(expected.summary),
            read: read == .null ? nil : Secrets.scrubbingTokens(read.summary))
    }
}
