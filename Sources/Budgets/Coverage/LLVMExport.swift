/// The JSON that `swift test --show-codecov-path` names.
struct LLVMExport: Decodable {
    private struct Run: Decodable { let files: [File] }

    private struct File: Decodable {
        let filename: String
        let summary: Summary
        let segments: [Segment]?
    }

    private struct Summary: Decodable { let lines: Lines }

    private struct Lines: Decodable {
        let count: Int
        let covered: Int
    }

    /// From here to the next segment, the code ran equally often.
    private struct Segment: Decodable {
        let line: Int
        let hasRun: Bool
        let isCode: Bool
        let opensRegion: Bool

        init(from decoder: any Decoder) throws {
            var fields = try decoder.unkeyedContainer()
            line = try fields.decode(Int.self)
            _ = try fields.decode(Int.self)
            hasRun = try fields.decode(Double.self) > 0
            isCode = try fields.decode(Bool.self)
            let isEntry = try fields.decode(Bool.self)
            let isGap = try fields.decodeIfPresent(Bool.self) ?? false
            opensRegion = isEntry && !isGap
        }
    }

    private static let lineLimit = 1_000_000

    private let data: [Run]

    var coverage: [FileCoverage] {
        data.flatMap(\.files).map { file in
            let totals = file.summary.lines
            return FileCoverage(
                path: file.filename, count: totals.count, covered: totals.covered,
                lines: Self.lines(of: file.segments ?? []))
        }
    }

    /// A line has run if a region that starts on it has, or the one that reaches into it.
    private static func lines(of segments: [Segment]) -> [Int: Bool] {
        let isOrdered = zip(segments, segments.dropFirst()).allSatisfy { segment, next in segment.line <= next.line }
        guard isOrdered, segments.allSatisfy({ (1...lineLimit).contains($0.line) }) else { return [:] }
        var lines: [Int: Bool] = [:]
        for (segment, next) in zip(segments, segments.dropFirst()) where segment.isCode {
            let first = segment.opensRegion ? segment.line : segment.line + 1
            for line in stride(from: first, through: next.line, by: 1) {
                lines[line] = lines[line] == true || segment.hasRun
            }
        }
        return lines
    }
}
