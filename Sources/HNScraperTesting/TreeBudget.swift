import Budgets
import Findings
import HNCContracts
import HNCSupport

/// A limit on the cost of your own comment tree, apart from that of parsing.
///
/// ```swift
/// try TreeBudget().check(parsing: Comment.all(in:)) { comments in Thread(comments) }.recordIssues()
/// ```
public struct TreeBudget: Sendable {
    private static let scale = 10
    private static let sizes = 100...1_000_000
    private static let shapes: [(name: String, shape: SamplePage.Shape)] = [("realistic", .realistic), ("wide", .wide)]

    private let comments: Int
    private let growth: Double
    private let milliseconds: Double?

    /// - Parameters:
    ///   - comments: The size of the thread.
    ///   - growth: How many times as much it may cost as a thread of a tenth the size. Work for each comment gives
    ///     about 10, and a search of all comments for each gives up to 100. This is judged in a debug build too.
    ///   - milliseconds: What it may cost on this machine. Only a release build can judge that.
    public init(comments: Int = 2000, growth: Double = 20, milliseconds: Double? = nil) {
        self.comments = comments
        self.growth = growth
        self.milliseconds = milliseconds
    }

    /// Measures a realistic thread, and one in which every comment answers the story.
    /// - Parameters:
    ///   - parse: Turns a thread's page into your flat list of comments. It is not timed.
    ///   - build: Builds your tree from that list, on the calling thread. It is called many times.
    /// - Returns: The report. It is inconclusive if `parse` finds under half of the comments.
    /// - Throws: What the closures throw, or a `CheckerError` for a size that is out of range.
    public func check<Comments: Collection, Tree>(
        parsing parse: (_ html: String) throws -> Comments, building build: @escaping (Comments) throws -> Tree
    ) throws -> Report {
        try CheckerError.wrapping {
            guard Self.sizes.contains(comments) else {
                throw InputError("a tree's budget needs from 100 to 1,000,000 comments")
            }
        }
        var growths: [Budget] = []
        var ceilings: [Budget] = []
        for (name, shape) in Self.shapes {
            let small = try parse(SamplePage.thread(comments: comments / Self.scale, shape: shape).html)
            let large = try parse(SamplePage.thread(comments: comments, shape: shape).html)
            guard large.count.isHalfOrMore(of: comments) else { return unmeasured(found: large.count) }
            let work = Workload.timing { try build(large) }
            growths.append(.growth("\(name) tree growth", from: .timing { try build(small) }, to: work, atMost: growth))
            ceilings.append(.ceiling("\(name) tree", of: work, atMost: milliseconds))
        }
        let report = try Bench(judgesDebugBuilds: true).run(growths)
        return milliseconds == nil ? report : Report(joining: [report, try Bench().run(ceilings)])
    }

    private func unmeasured(found count: Int) -> Report {
        let message = "the parser found \(count) of \(comments) comments, so the tree would have little to do"
        let check = Check.inconclusive("budget tree", rule: .budget.member("uncompared"), file: nil, message)
        return Report([check], summary: "Measured nothing.")
    }
}
