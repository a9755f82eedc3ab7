import HNCSupport
import HTMLDocument

/// The processor time that one selector may take on one page. Plain CSS needs none, since its cost is linear.
package struct CostLimit {
    package struct Exceeded: Error, CustomStringConvertible {
        let seconds: Double

        package var description: String { "the selector is over the limit of \(seconds.plain) s on this page" }
    }

    private static let leastSeconds = 1.0
    private static let nodesPerSecond = 20_000

    private let seconds: Double
    private let start = Platform.threadSeconds

    init(on document: Document) { seconds = Self.leastSeconds + Double(document.nodes.count / Self.nodesPerSecond) }

    func check() throws {
        if Platform.threadSeconds - start > seconds { throw Exceeded(seconds: seconds) }
    }
}
