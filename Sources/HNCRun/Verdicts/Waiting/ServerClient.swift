import Foundation
import HNCBytes
import HNCSupport

/// Asks one start of a server for its pages. It has a thread of its own, since the server's output must be read meanwhile.
final class ServerClient: Sendable {
    private struct Address: Hashable {
        let port: Int
        let question: OwnPage.Question
    }

    private struct State {
        var pages: [Address: OwnPage] = [:]
        var order: [Address] = []
        /// Those that had our values, and so are not asked again.
        var settled: Set<Address> = []
        /// By port, whether it speaks HTTP.
        var ports: [Int: Bool] = [:]
        var isAsking = false
        var lastRound: Range<Double>?

        var hasValues: Bool { !settled.isEmpty }
    }

    private static let noPage = "/hncontract"

    private let named: [OwnPage.Question]
    private let guessed: Lazy<[String]>
    private let visits: Visits
    /// For how many seconds without a new row an answer is awaited.
    private let patience: Double
    private let state = Locked(State())

    init(asking named: [OwnPage.Question], orElse guessed: Lazy<[String]>, beside visits: Visits, patience: Double) {
        self.named = named
        self.guessed = guessed
        self.visits = visits
        self.patience = patience
    }

    var isAsking: Bool { state.withLock(\.isAsking) }
    var hasValues: Bool { state.withLock(\.hasValues) }
    /// When the last round of questions began and ended.
    var lastRound: Range<Double>? { state.withLock(\.lastRound) }

    /// Nil if nothing was asked.
    var answers: ServerAnswers? {
        let state = state.withLock { $0 }
        let pages = state.order.compactMap { state.pages[$0] }
        return pages.isEmpty ? nil : ServerAnswers(pages: pages, areNamed: !named.isEmpty, haveValues: state.hasValues)
    }

    /// Nil until it has been asked.
    func speaksHTTP(_ listener: Listener) -> Bool? { state.withLock { $0.ports[listener.port] } }

    /// True if it has answered some question without an error.
    func hasPage(at listener: Listener) -> Bool {
        state.withLock { $0.pages.contains { address, page in address.port == listener.port && page.failure == nil } }
    }

    func startRound(at listeners: [Listener], in interior: Interior) {
        state.withLock { $0.isAsking = true }
        Thread.detachNewThread { [self] in
            let began = Platform.steadySeconds
            for listener in listeners { askAll(of: listener, in: interior) }
            state.withLock { state in
                state.isAsking = false
                state.lastRound = began..<Platform.steadySeconds
            }
        }
    }

    private func askAll(of listener: Listener, in interior: Interior) {
        func ask(_ question: OwnPage.Question) -> OwnPage {
            let began = Platform.steadySeconds
            return OwnPage.ask(question, of: listener, in: interior) {
                Platform.steadySeconds - max(began, visits.record.lastNews ?? 0) < patience
            }
        }
        // A handler that throws may close the connection without a word, so ask for what no handler gets.
        let isHTTP = speaksHTTP(listener) ?? (ask(OwnPage.Question(method: "TRACE", path: Self.noPage)).status != nil)
        state.withLock { $0.ports[listener.port] = isHTTP }
        guard isHTTP else { return }
        for question in named.isEmpty ? guessed.value.map({ OwnPage.Question(path: $0) }) : named {
            let address = Address(port: listener.port, question: question)
            guard !state.withLock({ $0.settled.contains(address) }) else { continue }
            let before = visits.record
            var page = ask(question)
            if named.isEmpty, page.status == 405 { page = ask(OwnPage.Question(method: "POST", path: question.path)) }
            let hasValues = page.failure == nil && visits.record.hasValues(in: page.body)
            // A server may pass a wrong guess on to HN.
            if named.isEmpty, !hasValues { visits.forgetUnknown(after: before.unknown.count) }
            let hadFetched = state.withLock { $0.pages[address]?.hasFetched ?? false }
            page.hasFetched = hadFetched || visits.record.requestCount > before.requestCount
            keep(page, at: address, hasValues: hasValues)
        }
    }

    private func keep(_ page: OwnPage, at address: Address, hasValues: Bool) {
        state.withLock { state in
            if state.pages.updateValue(page, forKey: address) == nil { state.order.append(address) }
            if hasValues { state.settled.insert(address) }
        }
    }
}
