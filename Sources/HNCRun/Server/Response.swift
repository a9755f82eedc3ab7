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

    static func redirect(to location: String) -> Response {
        var response = Response(302, text: "")
        response.headers["Location"] = location
        return response
    }
}
