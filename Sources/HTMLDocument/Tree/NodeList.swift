/// Searches in nodes that are in page order.
extension [Node] {
    package func slice(in range: Range<Node>) -> ArraySlice<Node> {
        self[position(ofFirstFrom: range.lowerBound)..<position(ofFirstFrom: range.upperBound)]
    }

    package func first(in range: Range<Node>) -> Node? { slice(in: range).first }

    private func position(ofFirstFrom node: Node) -> Int {
        var low = 0
        var high = count
        while low < high {
            let middle = (low + high) / 2
            if self[middle] < node {
                low = middle + 1
            } else {
                high = middle
            }
        }
        return low
    }
}
