import Foundation
import HNCSupport

/// How much of one source file some tests ran.
struct FileCoverage {
    private static let reportSizeLimit = 1 << 30

    /// As the report gives it.
    let path: String
    private(set) var count: Int
    private(set) var covered: Int
    /// Whether each line with code ran. Empty if the report gives only totals.
    private var lines: [Int: Bool]

    init(path: String, count: Int, covered: Int, lines: [Int: Bool] = [:]) {
        self.path = path
        self.count = count
        self.covered = covered
        self.lines = lines
    }

    init(path: String, lines: [Int: Bool]) {
        self.init(path: path, count: lines.count, covered: lines.values.count { $0 }, lines: lines)
    }

    var isPossible: Bool { covered >= 0 && covered <= count }

    private var share: Double { count == 0 ? 0 : Double(covered) / Double(count) }

    /// A line counts if either run reached it. Totals cannot be added, so then the better run counts.
    func merged(with other: FileCoverage) -> FileCoverage {
        var best = other.share > share || count == 0 ? other : self
        best.lines = lines.merging(other.lines) { first, second in first || second }
        guard !lines.isEmpty, !other.lines.isEmpty else { return best }
        let union = FileCoverage(path: path, lines: best.lines)
        // llvm-cov's totals count a closure's lines twice, so a union that adds no line must not replace them.
        let addsLines = [lines, other.lines].allSatisfy { own in
            FileCoverage(path: path, lines: own).covered < union.covered
        }
        return addsLines ? union : best
    }

    /// Reads a report of any of the formats.
    static func all(inReport path: String) throws -> [FileCoverage] {
        let text = try Files.text(path, limit: reportSizeLimit)
        let files: [FileCoverage]?
        if text.utf8.first(where: { $0 > UInt8(ascii: " ") }) == UInt8(ascii: "{") {
            let data = Data(text.utf8)
            files =
                (try? JSONDecoder().decode(LLVMExport.self, from: data).coverage)
                ?? (try? JSONDecoder().decode(XccovReport.self, from: data).coverage)
                ?? (try? JSONDecoder().decode(XccovArchive.self, from: data).coverage)
        } else {
            files = try Tracefile.coverage(in: text, path: path)
        }
        guard let files, !files.isEmpty else {
            throw InputError(file: path, "it holds no coverage: expected the JSON of SwiftPM or of xccov, or lcov")
        }
        if let odd = files.first(where: { !$0.isPossible }) {
            throw InputError(file: path, "\(odd.covered) of \(odd.count) lines cannot be covered in \(odd.path)")
        }
        return files
    }
}
