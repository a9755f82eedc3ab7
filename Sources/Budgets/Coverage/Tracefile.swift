import HNCSupport

/// lcov's format, which `llvm-cov export -format=lcov` also writes.
enum Tracefile {
    static func coverage(in text: String, path: String) throws -> [FileCoverage] {
        var files: [FileCoverage] = []
        var source: String?
        var lines: [Int: Bool] = [:]
        for (index, line) in text.lines.lazy.map(\.trimmed).enumerated() {
            if line.hasPrefix("SF:") {
                guard source == nil else { throw InputError(file: path, "line \(index + 1): end_of_record is missing") }
                source = String(line.dropFirst(3))
            } else if line.hasPrefix("DA:") {
                let fields = line.dropFirst(3).split(separator: ",")
                guard source != nil, fields.count >= 2, let number = Int(fields[0]), let runs = Double(fields[1]) else {
                    throw InputError(file: path, "line \(index + 1): expected DA:LINE,COUNT after SF:FILE")
                }
                lines[number] = lines[number] == true || runs > 0
            } else if line == "end_of_record", let finished = source {
                files.append(FileCoverage(path: finished, lines: lines))
                source = nil
                lines = [:]
            }
        }
        guard source == nil else { throw InputError(file: path, "it is cut off: the last end_of_record is missing") }
        return files
    }
}
