#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A value that one thread at a time may use. Swift's own `Mutex` would need iOS 18.
///
/// Its `Sendable` conformance is unchecked because the lock is what guards the value.
package final class Locked<Value: Sendable>: @unchecked Sendable {
    private var value: Value
    /// A mutex must not move, and a property may.
    private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)

    package init(_ value: Value) {
        self.value = value
        pthread_mutex_init(mutex, nil)
    }

    deinit {
        pthread_mutex_destroy(mutex)
        mutex.deallocate()
    }

    @discardableResult
    package func withLock<Output, Failure>(_ work: (inout Value) throws(Failure) -> Output) throws(Failure) -> Output {
        pthread_mutex_lock(mutex)
        defer { pthread_mutex_unlock(mutex) }
        return try work(&value)
    }
}

extension Locked where Value == Int {
    /// Returns the sum.
    @discardableResult
    package func add(_ amount: Int) -> Int {
        withLock { count in
            count += amount
            return count
        }
    }
}
