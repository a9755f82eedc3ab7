import Testing

@testable import HNCRun

struct MailPartsTests {
    private func parts(_ text: String) -> [String] {
        MailParts(of: Array(text.utf8)).all.map {
            "\($0.fileName ?? $0.type) \(String(decoding: $0.bytes, as: UTF8.self))"
        }
    }

    private func decoded(_ text: String) -> String {
        String(decoding: MailParts.decoding(Array(text.utf8)), as: UTF8.self)
    }

    @Test(arguments: ["\n", "\r\n"]) func nestedPartsAreDecodedAndTheAddressesDropped(lineEnd: String) {
        let mail = """
            From: ada@a.example
            Subject: =?utf-8?q?Caf=C3=A9_ta?=
             =?UTF-8?B?Ymxlcw==?= today
            Content-Type: multipart/mixed;
             boundary="outer"

            This is a preamble.
            --outer
            content-type: multipart/alternative; boundary=inner

            --inner
            Content-Type: text/plain; charset="iso-8859-1"
            Content-Transfer-Encoding: Quoted-Printable

            ker=
            nel id=3D7 =E9
            --inner
            Content-Type: text/html
            Content-Transfer-Encoding: base64

            PGI+dGlu
            eTwvYj4=
            --inner--
            --outer
            Content-Disposition: attachment; filename="rows.csv"

            a,b
            --outer--
            """
        #expect(
            parts(mail.replacing("\n", with: lineEnd)) == [
                "text/plain Café tables today\nkernel id=7 é\n", "text/html <b>tiny</b>", "rows.csv a,b\n",
            ])
    }

    @Test func aLineThatOnlyLooksLikeAHeaderStays() {
        let mail = "To: ada@a.example\nDolumex: a guide\n\nTitle: one\nDate: today\n"
        #expect(parts(mail) == ["text/plain Dolumex: a guide\n", "text/plain Title: one\nDate: today\n\n"])
    }

    @Test func aSubjectNeedsNoBody() { #expect(parts("Subject: Dolumex\n\n") == ["text/plain Dolumex\n"]) }

    @Test func aPrintedMailKeepsTheLinesAroundIt() {
        let printed = "sending\nContent-Transfer-Encoding: base64\n\ndGlueQ==\n\ndone\n"
        #expect(decoded(printed).split(separator: "\n") == ["sending", "tiny", "done"])
    }

    @Test func onlyAMailJoinsLinesThatEndInAnEqualsSign() { #expect(decoded("by=\nkernel") == "by=\nkernel") }
}
