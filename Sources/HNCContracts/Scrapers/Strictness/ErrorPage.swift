import HNCBytes
import HNCSupport
import HNModel
import HNParser

/// A reply of HN's that holds no page. A program that answers it with an empty list hides a throttle for days.
package struct ErrorPage: Sendable {
    private static let errorWords = ["error", "throttl", "limit", "sorry", "fail"]

    private let bytes: [UInt8]
    private let error: PageError

    package init(_ bytes: [UInt8], error: PageError) { (self.bytes, self.error) = (bytes, error) }

    /// With which HN sends it.
    package var status: Int {
        switch error {
        case .throttled: bytes.contains(UInt8(ascii: "<")) ? 503 : 429
        case .blocked: 403
        case .outage: 502
        case .challenge, .notFound, .empty, .truncated: 200
        }
    }

    func result(of program: any Program, scope: ScraperScope) throws -> ScraperResult? {
        let routes = scope.routes ?? [Route("news"), Route("item?id=1"), Route("user?id=a"), Route("newcomments")]
        let asked = routes.first { route in
            route.kind.map(scope.includes) == true && (error != .notFound || route.kind == .item)
        }
        guard let asked else { return nil }
        var answer = "nothing"
        var message = "answers an error page as if it had no rows, and does not fail"
        do {
            let output = try program.output(for: ProgramInput(bytes, route: asked.description, status: status))
            guard !Self.tellsOfFailure(output) else { return ScraperResult() }
            answer = output.summary
        } catch let failure as ProgramFailure {
            guard failure.kind == .silent || failure.kind == .stopped else { return ScraperResult() }
            if failure.kind == .stopped { message = "does not fail on an error page, but \(failure)" }
        }
        let fault = Fault(
            kind: .lapse, subject: Allowance.errorPages, message: message,
            example: "\(error.explanation), and the answer was \(answer)", allowableAs: Allowance.errorPages)
        return ScraperResult(faults: [fault])
    }

    /// As `null` and `{"error": "throttled"}` do.
    private static func tellsOfFailure(_ output: JSON) -> Bool {
        output == .null
            || (output.object ?? [:]).contains { key, value in
                let isSet = ![.null, .bool(false), "", []].contains(value)
                return (isSet && (key + (value.string ?? "")).lowercased().contains(anyOf: errorWords))
                    || (["ok", "success"].contains(key) && value == .bool(false))
            }
    }
}
