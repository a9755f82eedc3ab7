import HNCSupport

/// Which parts of each script the browser has run.
struct CodeCoverage {
    private struct Block {
        /// In UTF-16.
        let offsets: Range<Int>
        let hasRun: Bool
    }

    /// By the script's address. An inner block overrules those around it.
    private var blocks: [String: [Block]] = [:]

    /// - Parameter answer: To `Profiler.takePreciseCoverage`.
    init(_ answer: JSON) {
        for script in answer["result"]?.array ?? [] {
            let ranges = (script["functions"]?.array ?? []).flatMap { $0["ranges"]?.array ?? [] }
            blocks[script["url"]?.string ?? "", default: []] += ranges.compactMap { range in
                guard let start = range["startOffset"]?.integer, let end = range["endOffset"]?.integer, start < end
                else { return nil }
                return Block(offsets: start..<end, hasRun: range["count"]?.integer != 0)
            }
        }
    }

    var addresses: [String] { Array(blocks.keys) }

    func hasRun(_ offset: Int, in address: String) -> Bool {
        let around = blocks[address, default: []].filter { $0.offsets.contains(offset) }
        return around.min { $0.offsets.count < $1.offsets.count }?.hasRun ?? false
    }
}
