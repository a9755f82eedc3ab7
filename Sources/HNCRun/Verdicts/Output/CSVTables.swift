import HNCBytes
import HNCContracts
import HNCSupport
import HNParser

/// Finds the CSV in a text. A table starts at a line that names some of our fields, and may have tabs or semicolons.
struct CSVTables {
    private static let delimiters = Array(",\t;".utf8)
    private static let longestHeading = 40
    private static let longestHeader = 2000

    /// An object for each row, and nothing for a header.
    private(set) var found: [PrintedValues.Found] = []
    private let bytes: [UInt8]

    /// - Parameter isTable: True if the file's name says so. It then needs no header, as when rows are appended.
    init(in bytes: [UInt8], isTable: Bool) {
        self.bytes = bytes
        var offset = bytes.byteOrderMarkLength
        let firstLine = bytes[offset..<bytes.endOfLine(from: offset)]
        func count(of delimiter: UInt8) -> Int { firstLine.count { $0 == delimiter } }
        var delimiter = isTable ? Self.delimiters.max { count(of: $0) < count(of: $1) } : nil
        var positions: [String: Int]?
        while offset < bytes.count {
            let start = offset
            offset = bytes.endOfLine(from: start) + 1
            if let header = header(in: start..<offset - 1) {
                delimiter = header.delimiter
                positions = Dictionary(zip(header.names, 0...)) { first, _ in first }
                found.append(PrintedValues.Found(value: .null, range: start..<offset - 1))
            } else if let delimiter, case (let cells, let end) = row(from: start, by: delimiter), cells.count > 1 {
                offset = end + 1
                let width = positions?.values.max().map { $0 + 1 } ?? 0
                // Beside a table, a program may print a sentence with a comma.
                guard isTable || cells.count >= width else { continue }
                let values = cells.map(JSON.string) + Array(repeating: .null, count: max(0, width - cells.count))
                let value = positions.map { JSON.object(JSON.Members(positions: $0, values: values)) } ?? .array(values)
                found.append(PrintedValues.Found(value: value, range: start..<end))
            }
        }
    }

    private func header(in line: Range<Int>) -> (names: [String], delimiter: UInt8)? {
        guard line.count < Self.longestHeader, bytes[line].allSatisfy({ !$0.isAny(of: ":={}[]<") }) else { return nil }
        for delimiter in Self.delimiters where bytes[line].contains(delimiter) {
            let names = row(from: line.lowerBound, by: delimiter, limit: line.upperBound).cells.map(\.trimmed)
            guard names.allSatisfy({ $0.utf8.count <= Self.longestHeading }) else { continue }
            let known = names.count { KeyNames.field(suggestedBy: JSONPath($0)) != nil }
            let hasValues = names.contains { $0.utf8.first?.isDigit ?? false }
            if known >= 2, !hasValues { return (names, delimiter) }
        }
        return nil
    }

    /// - Returns: The cells, and the offset of the row's end. A quoted cell may have line breaks.
    private func row(from start: Int, by delimiter: UInt8, limit: Int = .max) -> (cells: [String], end: Int) {
        let quote = UInt8(ascii: "\"")
        var cells: [[UInt8]] = [[]]
        var isQuoted = false
        var offset = start
        while offset < min(limit, bytes.count), isQuoted || !bytes[offset].endsLine {
            let byte = bytes[offset]
            offset += 1
            if isQuoted, byte == quote, bytes[at: offset] == quote {
                cells[cells.count - 1].append(quote)
                offset += 1
            } else if byte == quote, isQuoted || cells[cells.count - 1].isEmpty {
                isQuoted.toggle()
            } else if byte == delimiter, !isQuoted {
                cells.append([])
            } else {
                cells[cells.count - 1].append(byte)
            }
        }
        return (cells.map { String(decoding: $0, as: UTF8.self) }, offset)
    }
}
