import Foundation
import HNCBytes
import HNCSupport
import HNMarkup
import HNModel
import HNParser

/// What the invented site has besides rows: styles, images, plain pages, forms, and actions that change nothing.
struct StaticRoutes {
    static let article = Response(
        200,
        "<html><head><title>An article</title></head><body><article><p>An invented article.</p></article></body></html>"
            .utf8)

    private static let pixel =
        Data(base64Encoded: "R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==") ?? Data()
    private static let files = [
        "robots.txt": Response(text: "User-Agent: *\nAllow: /\n"),
        "news.css": Response(
            200, "body, td { font: 10pt Verdana, sans-serif } .noshow { display: none }".utf8, type: "text/css"),
        "hn.js": Response(
            200, "function vote() { return false } function toggle() { return false }".utf8, type: "text/javascript"),
        "y18.svg": Response(
            200, #"<svg xmlns="http://www.w3.org/2000/svg" width="18" height="18"/>"#.utf8, type: "image/svg+xml"),
        "y18.gif": Response(200, pixel, type: "image/gif"), "s.gif": Response(200, pixel, type: "image/gif"),
        "favicon.ico": Response(200, pixel, type: "image/gif"),
    ]
    private static let plainPages = [
        "newsguidelines.html", "newsfaq.html", "security.html", "bookmarklet.html", "showhn.html", "lists", "forgot",
    ]
    private static let forms = [
        "reply": form("comment", hidden: ["parent", "goto", "hmac"], #"<textarea name="text"></textarea>"#),
        "submit": form(
            "r", hidden: ["fnid", "fnop"], #"<input name="title"><input name="url"><textarea name="text"></textarea>"#),
    ]

    /// By action, the name of the token that must come with it.
    private static let tokens = [
        "vote": "auth", "votex": "auth", "hide": "auth", "fave": "auth", "comment": "hmac", "r": "fnid",
    ]

    private let request: Request
    private let markup: Markup
    private let route: Route

    init(_ request: Request, in markup: Markup) {
        self.request = request
        self.markup = markup
        route = Route(typed: request.target)
    }

    /// For a reader who acts without a login, or without the page's token. HN's one-sentence answers have status 200.
    var refusal: Response? {
        guard let name = Self.tokens[route.path] else { return nil }
        guard request.signedInName != nil else { return response }
        guard request.query[name] ?? request.form[name] != Secrets.placeholder else { return nil }
        return Response(text: "Can't do that without a valid \(name).")
    }

    var response: Response {
        if let file = Self.files[route.path] { return file }
        if Self.plainPages.contains(route.path) { return framed("This page is invented, and says nothing.") }
        guard route.has(.action) else { return .notFound(at: route.path) }
        if route.path == "logout" { return redirect(settingCookie: "user=; Max-Age=0") }
        if route.path == "login", let name = request.form["acct"].flatMap(Request.plainName) {
            return redirect(settingCookie: "user=\(name)&invented")
        }
        guard request.signedInName != nil, route.path != "login" else {
            return Response(200, SampleSite.login.html.utf8)
        }
        return Self.forms[route.path].map(framed) ?? redirect(settingCookie: nil)
    }

    private func framed(_ content: String) -> Response {
        var writer = PageWriter(Page(kind: .other, route: route.path, signedInAs: request.signedInName), in: markup)
        writer.notice = content
        return Response(200, writer.html.utf8)
    }

    private func redirect(settingCookie cookie: String?) -> Response {
        let goal = Route(typed: request.query["goto"] ?? request.form["goto"] ?? "news")
        var response = Response.redirect(to: goal.isWellFormed && goal.kind != nil ? goal.description : "news")
        response.headers["Set-Cookie"] = cookie.map { $0 + "; Path=/" }
        return response
    }

    private static func form(_ action: String, hidden: [String], _ fields: String) -> String {
        let tokens = hidden.map { #"<input type="hidden" name="\#($0)" value="\#(Secrets.placeholder)">"# }
        return #"<form action="\#(action)" method="post">\#(tokens.joined())\#(fields)<input type="submit"></form>"#
    }
}

extension Response {
    /// In HN's words.
    static func notFound(at path: String) -> Response {
        Response(404, text: ["item", "user"].contains(path) ? "No such \(path)." : "Unknown.")
    }
}

extension Request {
    /// Any `user` cookie signs in. As on HN, it opens with the name.
    var signedInName: String? {
        let cookie = headers["cookie"]?.split(separator: ";").map { String($0).trimmed }
            .first { $0.hasPrefix("user=") }
        return cookie.flatMap { Self.plainName(String($0.dropFirst("user=".count))) }
    }

    fileprivate static func plainName(_ text: String) -> String? { text.words.first }
}
