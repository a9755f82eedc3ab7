/// A growing array without reference counts or uniqueness checks. Its owner frees it.
@usableFromInline
package struct Buffer<Item: BitwiseCopyable> {
    @usableFromInline package private(set) var base: UnsafeMutablePointer<Item>
    @usableFromInline package var count = 0
    @usableFromInline var capacity: Int

    package init(capacity: Int) {
        self.capacity = max(capacity, 16)
        base = .allocate(capacity: self.capacity)
    }

    @inlinable package subscript(index: Int) -> Item {
        get {
            assert(index >= 0 && index < count)
            return base[index]
        }
        nonmutating set {
            assert(index >= 0 && index < count)
            base[index] = newValue
        }
    }

    @inlinable package var items: UnsafeBufferPointer<Item> { UnsafeBufferPointer(start: base, count: count) }

    @inlinable @inline(__always) package mutating func append(_ item: Item) {
        reserve(1)
        base[count] = item
        count &+= 1
    }

    @inlinable @inline(__always) package mutating func append(contentsOf items: UnsafeBufferPointer<Item>) {
        guard let source = items.baseAddress else { return }
        reserve(items.count)
        (base + count).initialize(from: source, count: items.count)
        count &+= items.count
    }

    @inlinable package mutating func reserve(_ extra: Int) {
        if count &+ extra > capacity { grow(to: count + extra) }
    }

    @usableFromInline @inline(never) mutating func grow(to needed: Int) {
        capacity = max(needed, capacity * 2)
        let larger = UnsafeMutablePointer<Item>.allocate(capacity: capacity)
        larger.initialize(from: base, count: count)
        base.deallocate()
        base = larger
    }

    package func free() { base.deallocate() }
}
