/// The answer to a `Request`.
package struct Response: Sendable {
    package let status: Int
    package var headers: [String: String]
    package let body: [UInt8]

    package init(_ status: Int = 200, _ body: some Sequence<UInt8>, type: String = "text/html") {
        self.status = status
        self.body = Array(body)
        headers = ["Content-Type": type.hasPrefix("image/") ? type : type + "; charset=utf-8"]
    }

    package init(_ status: Int = 200, text: String) { self.init(status, text.utf8, type: "text/plain") }

    /// Lets a script on any page read it, and answers a browser that asks first whether it may.
    mutating func allowOtherOrigins(for request: Request) {
        headers["Access-Control-Allow-Origin"] = "*"
        headers["Access-Control-Expose-Headers"] = "*"
        guard request.method == "OPTIONS" else { return }
        headers["Access-Control-Allow-Methods"] = "*"
        // The wildcard does not cover this one.
        headers["Access-Control-Allow-Headers"] = "*, authorization"
    }

    static func redirect(to location: String) -> Response {
        var response = Response(302, text: "")
        response.headers["Location"] = location
        return response
    }
}
