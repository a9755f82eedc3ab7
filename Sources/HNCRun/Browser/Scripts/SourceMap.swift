import Foundation
import HNCSupport

/// Leads from a place in a built script to its source.
struct SourceMap {
    private struct Segment {
        let column: Int
        let source: Int
        let line: Int
    }

    private static let digits = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)

    /// As the map names them.
    let sources: [String]
    /// The folder that those names start from.
    let folder: String
    /// For each line of the script. All numbers start at 0.
    private var segments: [[Segment]] = []

    /// Nil if the script has none that can be read.
    init?(of script: String, text: String) {
        let address = text.lines.suffix(5).compactMap { line in
            line.components(separatedBy: "# sourceMappingURL=").dropFirst().last
        }.last
        let file = address.map { Paths.join(Paths.folder(of: script), $0.trimmed) } ?? script + ".map"
        let inline = address?.components(separatedBy: ";base64,").dropFirst().last.flatMap { text in
            Data(base64Encoded: text.trimmed)
        }
        guard let json = try? inline.map({ try JSON(parsing: $0) }) ?? JSON(file: file) else { return nil }
        self.init(json, in: Paths.folder(of: inline == nil ? file : script))
    }

    init?(_ json: JSON, in folder: String) {
        guard let mappings = json["mappings"]?.string, let names = json["sources"]?.array else { return nil }
        let root = json["sourceRoot"]?.string ?? ""
        sources = names.map { (root.isEmpty ? "" : root + "/") + ($0.string ?? "") }
        self.folder = folder
        var source = 0
        var line = 0
        for written in mappings.utf8.split(separator: UInt8(ascii: ";"), omittingEmptySubsequences: false) {
            var column = 0
            var own = [Segment]()
            for steps in written.split(separator: UInt8(ascii: ",")).map(Self.numbers) {
                column &+= steps.first ?? 0
                guard steps.count >= 4 else { continue }
                source = source &+ steps[1]
                line = line &+ steps[2]
                own.append(Segment(column: column, source: source, line: line))
            }
            segments.append(own)
        }
    }

    /// All numbers start at 1.
    func original(line: Int, column: Int) -> (source: String, line: Int)? {
        guard segments.indices.contains(line - 1), case let own = segments[line - 1],
            let segment = own.last(where: { $0.column < column }) ?? own.first,
            sources.indices.contains(segment.source), (0..<Int.max).contains(segment.line)
        else { return nil }
        return (sources[segment.source], segment.line + 1)
    }

    /// Each digit has five bits, lowest first, and a sixth that says that more follow. The lowest bit is the sign.
    private static func numbers(in text: some Sequence<UInt8>) -> [Int] {
        var numbers = [Int]()
        var value = 0
        var shift = 0
        for digit in text.compactMap(digits.firstIndex) {
            value |= (digit & 31) << min(shift, 50)
            shift += 5
            guard digit < 32 else { continue }
            numbers.append(value & 1 == 1 ? -(value >> 1) : value >> 1)
            value = 0
            shift = 0
        }
        return numbers
    }
}
