import Foundation
import HNCBytes
import HNCSupport

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// `URLSession` with an overall deadline, since its own timeout measures only idleness, and with a cap on the body.
package enum SessionTransport {
    package static func logging(to log: Log, showingPaths: Bool = true) -> Transport {
        { request in
            let start = Platform.steadySeconds
            var fields: [String: JSON] = ["method": .string(request.method)]
            if showingPaths { fields["url"] = .string(request.url.absoluteString) }
            defer {
                fields["ms"] = .milliseconds(since: start)
                log.event("request", fields)
            }
            do {
                let response = try await send(request)
                fields["status"] = JSON(response.status)
                fields["bytes"] = JSON(response.body.count)
                return response
            } catch {
                fields["error"] = .string("\(error)")
                throw error
            }
        }
    }

    private static func send(_ request: HTTPRequest) async throws -> HTTPResponse {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.httpCookieStorage = nil
        configuration.urlCache = nil
        configuration.urlCredentialStorage = nil
        configuration.httpShouldSetCookies = false
        var outgoing = URLRequest(url: request.url, timeoutInterval: request.timeout + 5)
        outgoing.httpMethod = request.method
        outgoing.allHTTPHeaderFields = request.headers
        outgoing.httpBody = request.body.map { Data($0) }

        let (results, continuation) = AsyncStream<Result<HTTPResponse, HTTPFailure>>.makeStream()
        let session = URLSession(configuration: configuration, delegate: Receiver(continuation), delegateQueue: nil)
        let task = session.dataTask(with: outgoing)
        task.resume()
        let deadline = Task {
            try await Task.sleep(for: .seconds(request.timeout))
            continuation.yield(.failure(.timedOut(request.timeout)))
        }
        defer {
            deadline.cancel()
            task.cancel()
            session.finishTasksAndInvalidate()
        }
        for await result in results { return try result.get() }
        throw CancellationError()
    }
}

private final class Receiver: NSObject, URLSessionDataDelegate, Sendable {
    private let continuation: AsyncStream<Result<HTTPResponse, HTTPFailure>>.Continuation
    private let body = Locked<[UInt8]>([])

    init(_ continuation: AsyncStream<Result<HTTPResponse, HTTPFailure>>.Continuation) {
        self.continuation = continuation
    }

    /// The data is already decompressed here, so the cap also holds for a compressed body.
    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        let fits = body.withLock { body in
            if body.count <= HTTPFailure.bodyLimit { body += data }
            return body.count <= HTTPFailure.bodyLimit
        }
        if !fits { continuation.yield(.failure(.tooLarge)) }
    }

    func urlSession(
        _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest request: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        // The handler is never called: the task is about to be cancelled, and Foundation on Linux traps if an answer
        // arrives after that.
        finish(response)
    }

    /// We have no password to give, and without an answer Foundation on Linux waits for the deadline.
    func urlSession(
        _ session: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
        completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
    ) {
        completionHandler(.allow)
        guard let response = response as? HTTPURLResponse, response.statusCode == 401 else { return }
        if response.value(forHTTPHeaderField: "WWW-Authenticate") != nil { finish(response) }
    }

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
        let response = task.response as? HTTPURLResponse
        // A refusal stands even if its body was cut, and must not be retried as a cut.
        if let response, error == nil || (400..<500).contains(response.statusCode) { return finish(response) }
        continuation.yield(.failure(response == nil ? .unreachable : .cut))
    }

    private func finish(_ response: HTTPURLResponse) {
        let headers = Dictionary(response.allHeaderFields.map { ("\($0)".lowercased(), "\($1)") }) { first, _ in first }
        continuation.yield(
            .success(HTTPResponse(status: response.statusCode, headers: headers, body: body.withLock { $0 })))
    }
}
