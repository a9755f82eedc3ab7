import HNCBytes

/// A mail or a post that a program has sent to a host that is not ours. It has gone nowhere.
struct Message: Sendable {
    let host: String
    /// A post's content type. Nil for a mail, whose body opens with its headers.
    let type: String?
    let body: [UInt8]
    /// The texts in a post's query and headers, where some services take them.
    var sentences: [String] = []

    init(mail: [UInt8], to host: String) {
        self.host = host
        type = nil
        body = mail
    }

    /// Nil for a request that only asks for something, and for one that a driven browser makes on its own account.
    init?(_ request: Request) {
        host = request.host
        type = request.headers["content-type", default: ""]
        body = request.body
        sentences = request.queryFields.map(\.1).filter { $0.contains(" ") }
        sentences += ["title", "click", "message"].compactMap { request.headers[$0] ?? request.headers["x-" + $0] }
        let isPost = ["POST", "PUT", "PATCH"].contains(request.method)
        // Chromium's updater falls back to plain HTTP, where a browser does not say who has asked.
        let isOfBrowser = request.headers["sec-fetch-site"] == "none" || request.headers["x-goog-update-updater"] != nil
        guard isPost || !sentences.isEmpty, !isOfBrowser else { return nil }
    }

    /// What tells the sender that all went well. Bots check for their own service's answer, which its like give too.
    static func receipt(for request: Request) -> Response {
        if request.host == "hooks.slack.com" || request.path.hasPrefix("/services/") { return Response(text: "ok") }
        if request.path.hasPrefix("/api/webhooks/"), request.query["wait"] == nil { return Response(204, text: "") }
        return Response(request.path == "/v3/mail/send" ? 202 : 200, usualReceipt.utf8, type: "application/json")
    }

    /// The result is Telegram's: both a message and the bot's own account, which libraries ask for first.
    private static let usualReceipt = """
        {"ok":true,"id":"1","result":{"message_id":1,"date":1,"chat":{"id":1,"type":"private"},\
        "id":1,"is_bot":true,"first_name":"bot","username":"a_bot"}}
        """
}
