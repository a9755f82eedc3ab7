import HNCBytes

/// The server's side of SMTP. It takes any login, sender and recipient, and keeps none of them.
struct MailSession {
    enum End {
        case closed
        /// The client goes on with a handshake, and then with a new session.
        case startsTLS
    }

    private static let dot = UInt8(ascii: ".")

    private let connection: Connection
    private var unread: [UInt8] = []
    private var offset = 0

    init(on connection: Connection) { self.connection = connection }

    func greet() { say("220 hncontract ESMTP") }

    mutating func run(delivering deliver: ([UInt8]) -> Void) -> End {
        while let line = nextLine() {
            let words = String(decoding: line, as: UTF8.self).uppercased().split(separator: " ")
            switch words.first {
            case "EHLO":
                let offers = ["hncontract", "8BITMIME", "SMTPUTF8"] + (connection.isSecure ? [] : ["STARTTLS"])
                say(offers.map { "250-\($0)\r\n" }.joined() + "250 AUTH PLAIN LOGIN XOAUTH2")
            case "STARTTLS" where !connection.isSecure:
                say("220 Ready")
                return .startsTLS
            case "AUTH":
                logIn(by: Array(words.dropFirst()))
            case "DATA":
                say("354 Go on")
                guard let mail = readMail() else { return .closed }
                deliver(mail)
                say("250 Taken")
            case "QUIT":
                say("221 Bye")
                return .closed
            case "HELO", "MAIL", "RCPT", "RSET", "NOOP":
                say("250 OK")
            default:
                say("502 Unknown command")
            }
        }
        return .closed
    }

    /// - Parameter words: The mechanism, and perhaps the answer to its first question.
    private mutating func logIn(by words: [Substring]) {
        // "Username:" and "Password:".
        let questions = words.first == "LOGIN" ? ["VXNlcm5hbWU6", "UGFzc3dvcmQ6"] : [""]
        for question in questions.dropFirst(words.count > 1 ? 1 : 0) {
            say("334 " + question)
            _ = nextLine()
        }
        say("235 Accepted")
    }

    private mutating func readMail() -> [UInt8]? {
        var mail: [UInt8] = []
        while let line = nextLine() {
            if line == [Self.dot] { return mail }
            mail += line.dropFirst(line.first == Self.dot ? 1 : 0) + [.newline]
            guard mail.count <= HTTPReader.bodyLimit else { break }
        }
        say("552 Over the limit of \(HTTPReader.bodyLimit >> 20) MB")
        return nil
    }

    /// Without its end.
    private mutating func nextLine() -> [UInt8]? {
        var searched = offset
        while true {
            if let end = unread[searched...].firstIndex(of: .newline) {
                let line = unread[offset..<end]
                offset = end + 1
                return Array(line.dropLast(line.last == .carriageReturn ? 1 : 0))
            }
            unread.removeFirst(offset)
            offset = 0
            searched = unread.count
            guard searched <= HTTPReader.bodyLimit, let piece = connection.receivePiece() else { return nil }
            unread += piece
        }
    }

    private func say(_ reply: String) { connection.send((reply + "\r\n").utf8) }
}
