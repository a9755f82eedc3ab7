/// What `xcrun xccov view --report --json` prints. It has only totals.
struct XccovReport: Decodable {
    private struct Target: Decodable { let files: [File] }

    private struct File: Decodable {
        let path: String
        let executableLines: Int
        let coveredLines: Int
    }

    private let targets: [Target]

    var coverage: [FileCoverage] {
        targets.flatMap(\.files).map { file in
            FileCoverage(path: file.path, count: file.executableLines, covered: file.coveredLines)
        }
    }
}

/// What `xcrun xccov view --archive --json` prints: the lines of each file.
struct XccovArchive: Decodable {
    private struct Line: Decodable {
        let line: Int
        let isExecutable: Bool
        let executionCount: Double?
    }

    let coverage: [FileCoverage]

    init(from decoder: any Decoder) throws {
        coverage = try [String: [Line]](from: decoder).map { path, lines in
            let runs = lines.filter(\.isExecutable).map { ($0.line, $0.executionCount ?? 0 > 0) }
            return FileCoverage(path: path, lines: Dictionary(runs) { first, second in first || second })
        }
    }
}
