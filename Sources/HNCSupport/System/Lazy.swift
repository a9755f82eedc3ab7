import HNCBytes

/// A value that is made when it is first needed, once, by whichever thread asks.
package final class Lazy<Value: Sendable>: Sendable {
    private let make: @Sendable () -> Value
    private let cache = Locked<Value?>(nil)

    package init(_ make: @escaping @Sendable () -> Value) { self.make = make }

    package var value: Value {
        cache.withLock { cache in
            let value = cache ?? make()
            cache = value
            return value
        }
    }
}
