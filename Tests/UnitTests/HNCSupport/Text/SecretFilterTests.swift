import Testing

@testable import HNCSupport

struct SecretFilterTests {
    private func filter(_ dotEnv: String) -> SecretFilter {
        var filter = SecretFilter()
        filter.add(dotEnv: dotEnv)
        return filter
    }

    @Test(arguments: [
        ("https://hooks.example/services/T0/INVENTED", "url: /services/T0/INVENTED (", "url: /scrubbed/T0/scrubbed ("),
        ("12345678:InventedToken", "/bot12345678%3AInventedToken/send", "/botscrubbed%3Ascrubbed/send"),
        ("postgres://me:p4ss-w0rd@db.example/hn", "me (p4ss-w0rd) at db.example", "me (scrubbed) at db.example"),
        ("abcd efgh ijkl mnop", "login 'abcd efgh ijkl mnop' failed", "login 'scrubbed' failed"),
        ("InventedSubdomain", "inventedsubdomain.example", "scrubbed.example"),
        ("averylongsecretword", "it said averylongs…", "it said scrubbed…"),
        ("ab+Zq8/Lm0+7w==", "?key=ab%2BZq8%2FLm0%2B7w%3D%3D&a", "?key=scrubbed&a"),
        ("Blue Fox #29", "?key=Blue+Fox+%2329&a", "?key=scrubbed&a"),
        ("Grün-Fuchs-29", #"{"key": "Gr\u00fcn-Fuchs-29"}"#, #"{"key": "scrubbed"}"#),
        ("Grün-Fuchs-29", #"b'Gr\xc3\xbcn-Fuchs-29'"#, "b'scrubbed'"),
        (#"Blue\Fox"29"#, #"key "Blue\\Fox\"29""#, #"key "scrubbed""#),
        ("Blue&Fox'29", "<b>Blue&amp;Fox&#x27;29</b>", "<b>scrubbed</b>"),
        ("invented", "Basic bWU6aW52ZW50ZWQ=", "Basic bWU6scrubbed="),
        ("seven77", "seven77", "seven77"),
        ("https://news.ycombinator.com/", "https://news.ycombinator.com/news", "https://news.ycombinator.com/news"),
    ])
    func aQuoteLosesWhatStandsInAVariable(value: String, quote: String, masked: String) {
        #expect(SecretFilter(environment: ["ANYTHING": value]).masking(quote: quote) == masked)
    }

    @Test(arguments: [
        "NAME=inv-ent-ed", "export NAME='inv-ent-ed'\r\nOTHER=1", "\u{FEFF}NAME = \"inv-ent-ed\" # why",
        "# NAME=inv-ent-ed", "name: inv-ent-ed", "NAME=\"first\ninv-ent-ed\n\"",
    ])
    func aFileIsReadHoweverItIsWritten(dotEnv: String) {
        #expect(filter(dotEnv).masking(quote: "got inv-ent-ed.") == "got scrubbed.")
    }

    @Test(arguments: ["DATABASE=x", "DATABASE="]) func aVariablesNameIsNoSecret(dotEnv: String) {
        #expect(filter(dotEnv).masking(quote: "KeyError: 'DATABASE'") == "KeyError: 'DATABASE'")
    }

    @Test(arguments: [("PATH", "commands"), ("GITHUB_REF_NAME", "commands"), ("ANY_FOLDER", "/dev:/commands")])
    func aWellKnownVariableOrAPlaceIsNoSecret(name: String, value: String) {
        #expect(SecretFilter(environment: [name: value]).masking(quote: "2 commands") == "2 commands")
    }

    @Test func aTokenIsSecretAmongWellKnownVariables() {
        #expect(SecretFilter(environment: ["GITHUB_TOKEN": "invented"]).masking(quote: "invented") == "scrubbed")
    }

    @Test(arguments: [
        ("TABLE=comments", "comments"), ("SORT_KEY=comments", "comments"), ("SCHEME=NewsReader", "NewsReader"),
        ("WEBHOOK=https://chat.example/webhooks/Invented", "webhooks"),
    ])
    func aMessageKeepsAnOrdinaryWord(dotEnv: String, word: String) {
        #expect(filter(dotEnv).masking(message: "3 \(word)") == "3 \(word)")
        #expect(filter(dotEnv).masking(quote: "3 \(word)") == "3 scrubbed")
    }

    @Test(arguments: [
        ("API_KEY=invented", "invented"), ("ANY=1nvent3d", "1nvent3d"), ("DB=mysql://me:invented@db/hn", "invented"),
        ("WEBHOOK=https://chat.example/webhooks/Invented", "Invented"),
    ])
    func aMessageLosesWhatLooksSecret(dotEnv: String, word: String) {
        #expect(filter(dotEnv).masking(message: "s.py --key=\(word)") == "s.py --key=scrubbed")
    }

    @Test func aLongRandomWordIsMaskedWhereverItCameFrom() {
        #expect(
            Secrets.masking(quote: "url: /T0/a1B2c3D4e5F6g7H8i9J0 in 1234567890") == "url: /T0/scrubbed in 1234567890")
    }
}
