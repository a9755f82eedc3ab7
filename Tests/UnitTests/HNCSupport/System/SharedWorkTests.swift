import Synchronization
import Testing

@testable import HNCSupport

struct SharedWorkTests {
    @Test func aLazyValueIsMadeOnceAndOnlyOnDemand() throws {
        let calls = Atomic(0)
        let lazy = Lazy { calls.add(1, ordering: .relaxed).newValue }
        let callsBefore = calls.load(ordering: .relaxed)
        #expect(callsBefore == 0)
        #expect(try Set(Parallel.map(Array(0..<200)) { _ in lazy.value }) == [1])
    }

    @Test func progressRisesByOneAndNeverPassesItsTotal() throws {
        let shown = Mutex<[Int]>([])
        let counter = StepCounter(of: 50) { done, _ in shown.withLock { shown in shown.append(done) } }
        _ = try Parallel.map(Array(0..<52)) { _ in counter.advance() }
        #expect(shown.withLock { shown in shown } == Array(1...50) + [50, 50])
    }

    @Test func anErrandIsAwaitedEvenIfTheWorkThrows() {
        let isDone = Mutex(false)
        #expect(throws: CancellationError.self) {
            try Parallel.alongside({ isDone.withLock { isDone in isDone = true } }, work: { throw CancellationError() })
        }
        #expect(isDone.withLock { isDone in isDone })
    }
}
