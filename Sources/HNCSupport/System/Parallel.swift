import Foundation
import HNCBytes

package enum Parallel {
    /// Does `work` for each index on all cores, and hands the results to `consume` one at a time, in order. Only
    /// results that wait for an earlier one are held.
    package static func reduce<Output: Sendable, State: Sendable>(
        _ count: Int, into state: State, work: @Sendable (Int) -> Output,
        consume: @Sendable (inout State, Output) -> Void
    ) -> State {
        let next = Locked(0)
        let shared = Locked((state: state, waiting: [Int: Output](), consumed: 0))
        @Sendable func drain() {
            // Each thread frees its own results. Freeing another's makes the two fight over malloc's locks.
            var own: [(index: Int, output: Output)] = []
            while case let index = next.add(1) - 1, index < count {
                let output = work(index)
                own.append((index, output))
                let consumed = shared.withLock { shared in
                    shared.waiting[index] = output
                    while let ready = shared.waiting.removeValue(forKey: shared.consumed) {
                        consume(&shared.state, ready)
                        shared.consumed += 1
                    }
                    return shared.consumed
                }
                own.removeAll { $0.index < consumed }
            }
        }
        DispatchQueue.concurrentPerform(iterations: min(count, ProcessInfo.processInfo.activeProcessorCount)) { _ in
            Stack.withRoom(drain)
        }
        return shared.withLock { $0.state }
    }

    /// Does `work` here while `errand` runs on another thread, and waits for both.
    package static func alongside<Output>(_ errand: @escaping @Sendable () -> Void, work: () throws -> Output) rethrows
        -> Output
    {
        let done = DispatchSemaphore(value: 0)
        Stack.detach {
            errand()
            done.signal()
        }
        defer { done.wait() }
        return try work()
    }

    /// `map` on all cores. It throws the error of the first item that fails.
    package static func map<Item: Sendable, Output: Sendable>(
        _ items: [Item], _ transform: @Sendable (Item) throws -> Output
    ) throws -> [Output] {
        let results: [Result<Output, any Error>] = reduce(
            items.count, into: [], work: { index in Result { try transform(items[index]) } }, consume: { $0.append($1) }
        )
        return try results.map { try $0.get() }
    }
}
