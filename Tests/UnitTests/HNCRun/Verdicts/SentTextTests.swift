import HNCSupport
import HNModel
import Testing

@testable import HNCRun

struct SentTextTests {
    let site = ServedSite()

    private func post(_ body: String, to target: String = "/", headers: [String: String] = [:]) -> Message? {
        let all = headers.merging(["host": "hooks.example"]) { own, _ in own }
        return Message(Request(method: "POST", target: target, headers: all, body: Array(body.utf8)))
    }

    private func read(_ body: (Story) -> JSON) throws -> FoundValues {
        try site.read(messages: site.stories.compactMap { try post(JSON.text(body($0))) })
    }

    @Test func aChatServicesKeysAreNoFields() throws {
        let values = try read {
            ["title": .string("\($0.title ?? "") (\($0.score ?? 0))"), "url": "https://a.example"]
        }
        #expect(values.messages == [] && values.counts == ["title": 30, "score": 30])
    }

    @Test func aLinkToAProfileIsNoID() throws {
        let values = try read {
            ["text": .string("\($0.title ?? "") https://news.ycombinator.com/user?id=\($0.author ?? "")")]
        }
        #expect(values.messages == [] && values.counts["author"] == 30)
    }

    @Test func postedRecordsAreHeldToThePage() throws {
        let values = try read { ["title": .string($0.title ?? ""), "url": .null] }
        #expect(values.hasStructure && values.faults.map(\.subject) == ["url"])
    }

    @Test func anotherRowsValueInASentenceBesideATitleIsSeen() throws {
        let embeds = zip(site.stories, site.stories.dropFirst()).map { story, next in
            #"{"title": "\#(story.title ?? "")", "description": "\#(story.score ?? 0) points by \#(next.author ?? "")"}"#
        }
        let message = try #require(post(#"{"embeds": [\#(embeds.joined(separator: ","))]}"#))
        #expect(try site.read(messages: [message]).faults.map(\.subject) == ["author"])
    }

    @Test(arguments: [
        ("token=s3cret&text=a+b%0Ac", ""), (#"{"api_key": "s3cret", "text": "a b\nc"}"#, ""),
        (
            "--x\r\nContent-Disposition: form-data; name=\"token\"\r\n\r\ns3cret\r\n--x\r\n"
                + "Content-Disposition: form-data; name=\"text\"\r\n\r\na b\r\nc\r\n--x--\r\n",
            "multipart/form-data; boundary=x"
        ),
    ])
    func aPostIsReadWithoutItsSecrets(body: String, type: String) throws {
        let message = try #require(post(body, to: "/s3cret?sig=s3cret", headers: ["content-type": type]))
        let texts = SentText.all(in: [message]).map(\.plain)
        #expect(texts.map { String(decoding: $0, as: UTF8.self).trimmed } == ["a b\nc"])
    }

    @Test func aRequestIsAMessageOnlyIfItSaysSomething() {
        #expect(Message(Request(target: "/send?chat=1&text=a%20b"))?.sentences == ["a b"])
        #expect(Message(Request(target: "/items?id=1")) == nil)
        #expect(post("{}", headers: ["sec-fetch-site": "none"]) == nil)
    }
}
