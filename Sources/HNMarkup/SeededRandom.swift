/// Seeded random numbers. The standard library's ranges may change between releases, and fixtures must not.
package struct SeededRandom {
    private var state: UInt64

    package init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

    package mutating func roll(_ range: ClosedRange<Int>) -> Int {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return range.lowerBound + Int((state ^ state >> 29) >> 20) % range.count
    }

    package mutating func one(in count: Int) -> Bool { roll(1...count) == 1 }

    package mutating func pick<Item>(_ items: [Item]) -> Item { items[roll(0...items.count - 1)] }
}
