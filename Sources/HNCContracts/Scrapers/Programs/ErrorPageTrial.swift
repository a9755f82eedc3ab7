import HNCBytes
import HNCSupport
import HNModel
import HNParser

/// Gives a program a reply of HN's that holds no page. One that answers with an empty list hides a throttle for days.
package struct ErrorPageTrial {
    /// With which a program says that it has failed.
    package static let errorWords = ["error", "throttl", "limit", "sorry", "fail"]
    package static let hiding = "answers an error page as if it had no rows, and does not fail"

    private let bytes: [UInt8]
    private let error: PageError

    /// Nil unless the page is an error page that is kept on purpose. A cut page never is.
    init?(of page: SourcePage) {
        guard page.origin == .fixture || page.origin == .sample, let error = page.model?.error,
            error != .truncated, error != .empty
        else { return nil }
        bytes = page.bytes
        self.error = error
    }

    /// Nil if such a scraper would ask for no page that gets this reply.
    func input(for scope: ScraperScope) -> ProgramInput? {
        let routes = scope.routes ?? [Route("news"), Route("item?id=1"), Route("user?id=a"), Route("newcomments")]
        let asked = routes.first { route in
            route.kind.map(scope.includes) == true && (error != .notFound || route.kind == .item)
        }
        return asked.map { ProgramInput(bytes, route: $0.description, status: error.status(of: bytes)) }
    }

    func result(of program: any Program, scope: ScraperScope) throws -> ScraperResult? {
        guard let input = input(for: scope) else { return nil }
        var answer = "nothing"
        var message = Self.hiding
        do {
            let output = try program.output(for: input)
            guard !Self.tellsOfFailure(output) else { return ScraperResult() }
            answer = output.summary
        } catch let failure as ProgramFailure {
            guard failure.kind == .silent || failure.kind == .stopped else { return ScraperResult() }
            if failure.kind == .stopped { message = "does not fail on an error page, but \(failure)" }
        }
        return ScraperResult([Self.fault(on: error, answer: answer, message: message)])
    }

    package static func fault(on error: PageError, answer: String, message: String = hiding) -> Fault {
        Fault(
            kind: .loss, subject: Allowance.errorPages, message: message,
            example: "\(error.explanation), and the answer was \(answer)", allowableAs: Allowance.errorPages)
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

extension PageError {
    /// With which HN sends such a reply.
    package func status(of body: some Sequence<UInt8>) -> Int {
        switch self {
        case .throttled: body.contains(UInt8(ascii: "<")) ? 503 : 429
        case .blocked: 403
        case .outage: 502
        case .challenge, .notFound, .empty, .truncated: 200
        }
    }
}
