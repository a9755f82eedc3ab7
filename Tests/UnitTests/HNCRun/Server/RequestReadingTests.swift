import Testing

@testable import HNCRun

struct RequestReadingTests {
    private func read(_ text: String, inPiecesOf size: Int = 1 << 16) throws -> Request? {
        var reader = HTTPReader()
        let bytes = Array(text.utf8)
        for start in stride(from: 0, to: bytes.count, by: size) { try reader.take(bytes[start...].prefix(size)) }
        return try Request(from: reader)
    }

    @Test(arguments: [
        ("GET", "http://hn.invalid/item?id=1", "/item?id=1"), ("GET", "https://hn.invalid:8443", "/"),
        ("GET", "http://hn.invalid?p=2", "/?p=2"), ("CONNECT", "hn.invalid:443", "hn.invalid:443"),
    ])
    func aRequestToAProxyKeepsItsHostOnlyForATunnel(method: String, written: String, target: String) throws {
        #expect(try read("\(method) \(written) HTTP/1.1\r\n\r\n") == Request(method: method, target: target))
    }

    @Test(arguments: [
        ("GET / HTTP/2", 400), ("GET news HTTP/1.1", 400), ("GET /a b HTTP/1.1", 400), ("", 400),
        ("GET / HTTP/1.1\r\nno colon", 400), ("POST / HTTP/1.1\r\nContent-Length: -1", 400),
        ("POST / HTTP/1.1\r\nContent-Length: 9999999", 413), ("GET /" + String(repeating: "a", count: 20_000), 431),
        ("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz", 400),
        ("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n7fffffffffffffff", 413),
    ])
    func aMalformedOrHugeRequestIsRefused(text: String, status: Int) {
        #expect(throws: HTTPReader.Refusal(status: status)) { try read(text + "\r\n\r\n") }
    }

    @Test func aBodyIsAwaitedAndEndsAtItsLength() throws {
        let head = "POST /login HTTP/1.1\r\nCONTENT-Length:  3 \r\n\r\n"
        let whole = Request(method: "POST", target: "/login", headers: ["content-length": "3"], body: Array("a=1".utf8))
        #expect(try read("GET / HTTP/1.1\r\n") == nil)
        #expect(try read(head + "a=") == nil)
        #expect(try read(head + "a=1\r\n") == whole)
    }

    @Test(arguments: [1, 2, 7, 1000]) func chunksAreJoinedHoweverTheyArrive(size: Int) throws {
        let chunks = "POST / HTTP/1.1\r\nTransfer-Encoding: Chunked\r\n\r\n4;x=y\r\na\r\nb\r\nA\r\n0123456789\r\n0\r\n"
        #expect(try read(chunks + "Sum: 1\r\n", inPiecesOf: size) == nil)
        #expect(try read(chunks + "Sum: 1\r\n\r\n", inPiecesOf: size)?.body == Array("a\r\nb0123456789".utf8))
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
