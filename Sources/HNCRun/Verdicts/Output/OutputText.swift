import HNCBytes
import HNCSupport

/// What a program gave in one place: a stream, a file, a table of a database, its messages to a host, or a page.
struct OutputText {
    enum Way {
        /// Printed or written.
        case kept
        case served
        case sent
        /// The values of records that were sent, as text. A service's record has several of ours in one of its own.
        case sentAsText
    }

    static let standardOutput = "standard output"
    /// Of a program that had to be stopped. One that prints without end only repeats itself.
    private static let endlessLimit = 2 << 20
    private static let tableEndings = [".csv", ".tsv", ".csv.gz", ".tsv.gz"]
    private static let pictureEndings = [".png", ".jpg", ".jpeg", ".gif", ".ico", ".webp"]

    /// The same in every start, though a file's name may hold the time.
    let place: String
    let bytes: [UInt8]
    /// A log counts only for a program that gives nothing else.
    let isLog: Bool
    let way: Way

    private init(_ given: [UInt8], in place: String, way: Way = .kept, isLog: Bool = false, isCutShort: Bool) {
        let bytes = MailParts.decoding(isCutShort ? Array(given.prefix(Self.endlessLimit)) : given)
        self.place = place
        self.way = way
        self.isLog = isLog
        // A message that has arrived is whole.
        let mayEndMidway = isCutShort && (way == .kept || given.count > Self.endlessLimit)
        let lastBreak = mayEndMidway ? bytes.lastIndex(of: .newline) : nil
        self.bytes = lastBreak.map { Array(bytes[...$0]) } ?? bytes
    }

    /// - Parameter folder: Where the program ran.
    static func all(in start: Runner.Start, folder: String, served: ServedRows) -> [OutputText] {
        let result = start.result
        let isCutShort = result.outcome.stopReason != nil
        let pages = (start.answers?.textPages ?? []).map {
            OutputText($0.body, in: $0.place, way: .served, isCutShort: false)
        }
        let files = result.files.filter { !isPicture($0.path) }.map { file in
            let path =
                Paths.isInside(file.path, folder) ? Paths.relative(file.path, to: folder) : Paths.name(of: file.path)
            let place = path.filter { !$0.isNumber } + (file.table.map { ", table \($0)" } ?? "")
            return OutputText(file.bytes ?? [], in: place, isLog: file.path.hasSuffix(".log"), isCutShort: isCutShort)
        }
        let sent = start.sent.filter { !isPicture($0.place) }.flatMap { sent -> [OutputText] in
            guard sent.hasRecords(of: served) else {
                return [OutputText(sent.plain, in: sent.place, way: .sent, isCutShort: isCutShort)]
            }
            return [
                OutputText(sent.bytes, in: sent.place, way: .sent, isCutShort: isCutShort),
                OutputText(sent.plain, in: sent.place, way: .sentAsText, isCutShort: isCutShort),
            ]
        }
        return (streams(of: start) + files + sent + pages).filter { !$0.bytes.isEmpty }
    }

    private static func streams(of start: Runner.Start) -> [OutputText] {
        let outcome = start.result.outcome
        let isCutShort = outcome.stopReason != nil
        // Some libraries draw there, so that a program's result can be piped.
        let drawsErrors = Screen.isTakenOver(by: outcome.errorOutput)
        let errors = drawsErrors ? Screen.text(of: outcome.errorOutput) : outcome.errorOutput
        return [
            OutputText(start.output, in: standardOutput, isLog: start.answers != nil, isCutShort: isCutShort),
            OutputText(errors, in: "standard error", isLog: !drawsErrors, isCutShort: isCutShort),
        ]
    }

    /// The names of what may hold the program's rows in a form that we cannot read, such as a spreadsheet. Pictures hold
    /// none, and hidden folders are those of its libraries.
    static func unread(in start: Runner.Start, folder: String) -> [String] {
        let result = start.result
        let files = result.files.filter { file in
            let isHidden = Paths.relative(file.path, to: folder).split(separator: "/").dropLast().contains {
                $0.hasPrefix(".") && $0 != ".."
            }
            let isCut = !file.isWhole && result.outcome.stopReason == nil
            return (isCut || file.bytes?.contains(0) ?? true) && !isHidden && !isPicture(file.path)
        }
        let sent = start.sent.filter { $0.bytes.contains(0) && !isPicture($0.place) }
        let printsBinary = !result.hadTerminal && result.outcome.output.contains(0)
        return (printsBinary ? [standardOutput] : []) + files.map { Paths.name(of: $0.path) }
            + sent.map(\.place)
    }

    private static func isPicture(_ name: String) -> Bool {
        name.contains(literal: ", image/") || pictureEndings.contains(where: name.lowercased().hasSuffix)
    }

    /// The names of the tables and the files of data to which it has added no more than brackets, or a header.
    static func emptyStores(in result: Enclosure.Result) -> [String] {
        let stores = result.files.filter { file in
            let name = file.path.lowercased()
            guard let bytes = file.bytes else { return false }
            if tableEndings.contains(where: name.hasSuffix) {
                return !bytes.dropFirst(bytes.endOfLine(from: 0)).contains(where: \.isOfName)
                    && !bytes.contains(where: \.isDigit)
            }
            return (file.table != nil || name.contains(literal: ".json")) && !bytes.contains(where: \.isOfName)
        }
        return stores.map { file in Paths.name(of: file.path) + (file.table.map { ", table \($0)" } ?? "") }
    }

    /// In the order of the text.
    var records: [Record] {
        let isTable = Self.tableEndings.contains(where: place.lowercased().hasSuffix)
        let rows = CSVTables(in: bytes, isTable: isTable).found
        let values = PrintedValues.all(in: bytes.blanking(rows.map(\.range)))
        return (rows + values).sorted { $0.range.lowerBound < $1.range.lowerBound }.flatMap(Record.all(in:))
    }
}

extension [UInt8] {
    /// With spaces in these places, so that all else keeps its offset.
    func blanking(_ ranges: some Sequence<Range<Int>>) -> [UInt8] {
        var rest = self
        for range in ranges { rest.replaceSubrange(range, with: repeatElement(UInt8(ascii: " "), count: range.count)) }
        return rest
    }
}
