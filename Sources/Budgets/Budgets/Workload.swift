import HNCSystem

/// Work whose cost can be sampled.
public struct Workload {
    /// Does the work this many times, and returns the cost of one.
    let sample: (Int) throws -> Double
    /// Only work that we time ourselves needs repeating to outlast the clock's own cost.
    let isTimed: Bool

    /// Work measured in processor time on the calling thread, which load from other programs does not lengthen.
    public init<Output>(_ work: @escaping () throws -> Output) {
        isTimed = true
        sample = { repeats in
            let start = Platform.threadSeconds
            for _ in 0..<repeats { keep(try work()) }
            return (Platform.threadSeconds - start) / Double(repeats) * 1000
        }
    }

    /// Work that measures itself and returns its cost: milliseconds, bytes, or a count of steps.
    public init(cost: @escaping () throws -> Double) {
        isTimed = false
        sample = { _ in try cost() }
    }

    /// Work measured in elapsed time, such as another process.
    public static func elapsed(_ work: @escaping () throws -> Void) -> Workload {
        Workload(cost: {
            let start = Platform.steadySeconds
            try work()
            return (Platform.steadySeconds - start) * 1000
        })
    }
}

/// Stops the optimiser from dropping work whose result is unused.
@inline(never)
@_optimize(none)
private func keep<Value>(_ value: Value) {}
