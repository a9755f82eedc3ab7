import Testing

@testable import HNCRun

struct RequestReadingTests {
    private func read(_ text: String) -> Request.Progress { Request.read(Array(text.utf8)) }

    @Test(arguments: [
        ("GET", "http://hn.invalid/item?id=1", "/item?id=1"), ("GET", "https://hn.invalid:8443", "/"),
        ("GET", "http://hn.invalid?p=2", "/?p=2"), ("CONNECT", "hn.invalid:443", "hn.invalid:443"),
    ])
    func aRequestToAProxyKeepsItsHostOnlyForATunnel(method: String, written: String, target: String) {
        #expect(read("\(method) \(written) HTTP/1.1\r\n\r\n") == .whole(Request(method: method, target: target)))
    }

    @Test(arguments: ["GET / HTTP/2", "GET news HTTP/1.1", "GET /a b HTTP/1.1", "GET / HTTP/1.1\r\nno colon"])
    func aMalformedHeadIsRefused(head: String) { #expect(read(head + "\r\n\r\n") == .refused(400)) }

    @Test func aBodyIsAwaitedAndEndsAtItsLength() {
        let head = "POST /login HTTP/1.1\r\nCONTENT-Length:  3 \r\n\r\n"
        let whole = Request(method: "POST", target: "/login", headers: ["content-length": "3"], body: Array("a=1".utf8))
        #expect(read(head + "a=") == .incomplete)
        #expect(read(head + "a=1\r\n") == .whole(whole))
    }

    @Test func theHostHasNoPortAndNoCapitals() {
        #expect(Request(target: "/", headers: ["host": "HN.invalid:8080"]).host == "hn.invalid")
    }

    @Test(arguments: [
        ("/?goto=item%3Fid%3D1", ["goto": "item?id=1"]), ("/?id=1&id=2", ["id": "1"]), ("/?a=b=c", ["a": "b=c"]),
        ("/?q=100%&&flag", ["q": "100%", "flag": ""]), ("/news", [:]),
    ])
    func aQueryIsReadAsFarAsItCanBe(target: String, fields: [String: String]) {
        #expect(Request(target: target).query == fields)
    }
}
