import HNCSupport

/// Work whose cost can be sampled. Make one with ``timing(_:)``, ``elapsed(_:)``, ``awaiting(_:)``, ``peakMemory(_:)`` or
/// ``init(cost:)``.
public struct Workload {
    /// Does the work this many times, and returns the cost of one.
    let sample: (Int) throws -> Double
    /// Only work that we time ourselves needs repeating to outlast the clock's own cost.
    let isTimed: Bool
    /// For work that must be awaited, what takes the place of `sample`.
    private(set) var asyncSample: (@Sendable () async throws -> Double)?

    /// The same as ``timing(_:)``.
    public init<Output>(_ work: @escaping () throws -> Output) {
        isTimed = true
        sample = { repeats in
            let start = Platform.threadSeconds
            for _ in 0..<repeats { keep(try work()) }
            return (Platform.threadSeconds - start) / Double(repeats) * 1000
        }
    }

    /// Work that measures itself and returns its cost: milliseconds, bytes, or a count of steps.
    @_disfavoredOverload  // Or Swift would choose it for `Workload { … }` where the work returns a `Double`.
    public init(cost: @escaping () throws -> Double) {
        isTimed = false
        sample = { _ in try cost() }
    }

    /// Work measured in processor time on the calling thread, which load from other programs does not lengthen.
    public static func timing<Output>(_ work: @escaping () throws -> Output) -> Workload { Workload(work) }

    /// Work measured in elapsed time, such as that of other threads or another process.
    public static func elapsed(_ work: @escaping () throws -> Void) -> Workload {
        Workload(cost: {
            let start = Platform.steadySeconds
            try work()
            return (Platform.steadySeconds - start) * 1000
        })
    }

    /// Work that must be awaited, measured in elapsed time. It needs ``Bench/measure(_:isolation:)``.
    public static func awaiting(_ work: @escaping @Sendable () async throws -> Void) -> Workload {
        var workload = Workload(cost: {
            throw InputError("an async workload needs `await Bench().measure(…)`, not `run`")
        })
        workload.asyncSample = {
            let start = Platform.steadySeconds
            try await work()
            return (Platform.steadySeconds - start) * 1000
        }
        return workload
    }

    /// The megabytes by which the work raises the peak memory of the process. All that the process does meanwhile counts,
    /// so run no other test beside it. Only Linux can measure this, and elsewhere its budget is inconclusive.
    public static func peakMemory<Output>(_ work: @escaping () throws -> Output) -> Workload {
        Workload(cost: {
            guard Platform.resetPeakMemory(), let idle = Platform.peakMemory else {
                throw Unmeasurable("this system cannot measure the peak memory of a part of a program")
            }
            let output = try work()
            return Double(withExtendedLifetime(output) { Platform.peakMemory ?? idle } - idle) / 1_000_000
        })
    }
}

/// Stops the optimiser from dropping work whose result is unused.
@inline(never)
@_optimize(none)
private func keep<Value>(_ value: Value) {}
