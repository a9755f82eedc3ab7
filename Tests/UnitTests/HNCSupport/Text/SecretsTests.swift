import HNCSupport
import Testing

struct SecretsTests {
    @Test(arguments: [
        "vote?id=1&amp;auth=VALUE&amp;goto=news", "x?FNID=VALUE", "login?goto=vote%3Fid%3D1%26auth%3DVALUE%26how%3Dup",
        #"<input type="hidden" name="hmac" value="VALUE">"#, "<input value='VALUE' name='fnid'>",
        "<INPUT name=uemail value=VALUE size=60>",
    ])
    func aTokenGoesAndAllAroundItStays(markup: String) {
        let scrubbed = Secrets.scrubbingTokens(markup.replacing("VALUE", with: "a1-B_2"))
        #expect(scrubbed == markup.replacing("VALUE", with: "scrubbed"))
    }

    @Test(arguments: [
        "from?author=ada", "set auth=basic", "<input name=author value=ada>", "<input name=hmac><input value=add>",
    ])
    func whatOnlyResemblesATokenStays(markup: String) {
        #expect(Secrets.scrubbingTokens(markup) == markup)
    }

    @Test(arguments: [("", nil), (" \n", nil), (" abc\n", "abc")])
    func aVariableIsTrimmedAndABlankOneIsAbsent(text: String, value: String?) {
        #expect(Secrets.Variable.cookie.value(in: ["HNCONTRACT_COOKIE": text]) == value)
    }
}
