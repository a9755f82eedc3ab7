/// That a workload has no cost to give. Its budget is then inconclusive, and the others are still judged.
package struct Unmeasurable: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }
}
