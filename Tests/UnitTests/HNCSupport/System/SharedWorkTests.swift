import HNCBytes
import Testing

@testable import HNCSupport

struct SharedWorkTests {
    @Test func aLazyValueIsMadeOnceAndOnlyOnDemand() throws {
        let calls = Locked(0)
        let lazy = Lazy { calls.add(1) }
        let callsBefore = calls.withLock(\.self)
        #expect(callsBefore == 0)
        #expect(try Set(Parallel.map(Array(0..<200)) { _ in lazy.value }) == [1])
    }

    @Test func progressRisesByOneAndNeverPassesItsTotal() throws {
        let shown = Locked<[Int]>([])
        let counter = StepCounter(of: 50) { done, _ in shown.withLock { shown in shown.append(done) } }
        _ = try Parallel.map(Array(0..<52)) { _ in counter.advance() }
        #expect(shown.withLock { shown in shown } == Array(1...50) + [50, 50])
    }

    @Test func anErrandIsAwaitedEvenIfTheWorkThrows() {
        let isDone = Locked(false)
        #expect(throws: CancellationError.self) {
            try Parallel.alongside({ isDone.withLock { isDone in isDone = true } }, work: { throw CancellationError() })
        }
        #expect(isDone.withLock { isDone in isDone })
    }
}
