import Foundation
import HNCSupport

/// What a program that is a server has answered for one path.
struct OwnPage: Sendable {
    /// A method and a path, such as `POST /refresh`.
    struct Question: Hashable, Sendable, CustomStringConvertible {
        var method = "GET"
        var path: String

        var description: String { method == "GET" ? path : "\(method) \(path)" }
    }

    private static let redirectLimit = 3

    private(set) var question: Question
    /// Nil if it gave no answer in HTTP.
    let status: Int?
    let body: [UInt8]
    /// True if the program asked us for something meanwhile.
    var hasFetched = false
    private let location: String?

    /// What a report calls it.
    var place: String { "its page \(question)" }

    /// How it failed, to follow "it". Nil if it did not.
    var failure: String? {
        guard let status else { return "gave no answer for \(question)" }
        return status < 400 ? nil : "answered \(question) with status \(status)"
    }

    /// False for a page that is only missing, or not for us.
    var isServerError: Bool { status ?? 500 >= 500 }

    /// Follows redirects within the server.
    /// - Parameters:
    ///   - question: What to ask.
    ///   - listener: Where the program listens.
    ///   - interior: The start that it belongs to.
    ///   - goesOnWaiting: Is asked while the answer is slow to come.
    /// - Returns: The last answer, under the first question.
    static func ask(_ question: Question, of listener: Listener, in interior: Interior, while goesOnWaiting: () -> Bool)
        -> OwnPage
    {
        func ask(_ question: Question) -> OwnPage {
            let reader = interior.call(listener) { connection in
                connection.send(request(for: question, at: listener.port).utf8)
                return response(on: connection, while: goesOnWaiting)
            }
            return OwnPage(question, reader ?? HTTPReader())
        }
        var page = ask(question)
        for _ in 0..<redirectLimit {
            guard let path = page.ownRedirect(at: listener.port) else { break }
            page = ask(Question(path: path))
        }
        page.question = question
        return page
    }

    private init(_ question: Question, _ reader: HTTPReader) {
        self.question = question
        let line = reader.firstLine
        status = line.count > 1 && line[0].hasPrefix("HTTP/") ? Int(line[1]) : nil
        body = reader.body
        location = reader.headers["location"]
    }

    private static func request(for question: Question, at port: Int) -> String {
        // A query is posted as a form too.
        let form = String(question.path.drop { $0 != "?" }.dropFirst())
        let body = question.method != "POST" ? "" : form.isEmpty ? "{}" : form
        let type = form.isEmpty ? "application/json" : "application/x-www-form-urlencoded"
        let head =
            [
                "\(question.method) \(question.path) HTTP/1.1", "Host: localhost:\(port)", "Accept: */*",
                "Connection: close",
            ]
            + (body.isEmpty ? [] : ["Content-Type: \(type)", "Content-Length: \(body.utf8.count)"])
        return head.map { $0 + "\r\n" }.joined() + "\r\n" + body
    }

    private static func response(on connection: Connection, while goesOnWaiting: () -> Bool) -> HTTPReader {
        var reader = HTTPReader()
        var isFirstPiece = true
        while !reader.isWhole, goesOnWaiting() {
            guard connection.awaitPiece() else { continue }
            // A database or a console greets in its own way, and then waits.
            guard let piece = connection.receivePiece(), !isFirstPiece || piece.first == UInt8(ascii: "H"),
                (try? reader.take(piece)) != nil
            else { break }
            isFirstPiece = false
            // It never ends.
            if reader.headers["content-type", default: ""].hasPrefix("text/event-stream") { break }
        }
        return reader
    }

    private func ownRedirect(at port: Int) -> String? {
        guard (300..<400).contains(status ?? 0), let location,
            let goal = URL(string: location, relativeTo: URL(string: "http://localhost:\(port)\(question.path)")),
            goal.port == port
        else { return nil }
        return goal.absoluteURL.path(percentEncoded: true) + (goal.query(percentEncoded: true).map { "?" + $0 } ?? "")
    }
}

extension OwnPage.Question {
    /// Reads `/api/top` or `POST /refresh`.
    init(typed: String) throws {
        let words = typed.split(separator: " ").map(String.init)
        let method = words.count == 2 ? words[0].uppercased() : "GET"
        guard let path = words.last, words.count <= 2, ["GET", "POST"].contains(method), path.hasPrefix("/"),
            path.utf8.allSatisfy({ $0 > 32 && $0 < 127 })
        else {
            throw InputError("expected a path such as /api/top or \"POST /refresh\", in ASCII, and not \"\(typed)\"")
        }
        self.init(method: method, path: path)
    }
}
