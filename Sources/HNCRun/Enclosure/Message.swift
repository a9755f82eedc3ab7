import HNCBytes

/// A mail or a post that a program has sent to a host that is not ours. It has gone nowhere.
struct Message: Sendable {
    let host: String
    /// A post's content type. Nil for a mail, whose body opens with its headers.
    let type: String?
    let body: [UInt8]
    /// The sentences in a post's address, where some chat services take them.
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
        let isPost = ["POST", "PUT", "PATCH"].contains(request.method)
        // Chromium's updater falls back to plain HTTP, where a browser does not say who has asked.
        let isOfBrowser = request.headers["sec-fetch-site"] == "none" || request.headers["x-goog-update-updater"] != nil
        guard isPost || !sentences.isEmpty, !isOfBrowser else { return nil }
    }

    /// What tells the sender that all went well. Bots check for their own service's answer.
    var receipt: Response {
        switch host {
        case "hooks.slack.com": Response(text: "ok")
        case "discord.com", "discordapp.com": Response(204, text: "")
        case "api.sendgrid.com": Response(202, text: "")
        case "api.telegram.org": Response(200, Self.telegramReceipt.utf8, type: "application/json")
        default: Response(200, #"{"ok":true,"id":"1"}"#.utf8, type: "application/json")
        }
    }

    /// It is both a message and the bot's own account, which libraries ask for first.
    private static let telegramReceipt = """
        {"ok":true,"result":{"message_id":1,"date":1,"chat":{"id":1,"type":"private"},\
        "id":1,"is_bot":true,"first_name":"bot","username":"a_bot"}}
        """
}
