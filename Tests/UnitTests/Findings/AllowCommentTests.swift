import Findings
import Testing

struct AllowCommentTests {
    @Test(arguments: [
        ("f() // hncontract:allow run only for the log", "run", "only for the log"),
        ("# hncontract:allow scan.dead: our archive", "scan.dead", "our archive"),
        ("/* hncontract:allow run */", "run", nil), ("// hncontract:allow running late", "running", "late"),
    ])
    func readsTheRuleAndTheReason(line: String, rule: String, reason: String?) {
        let comment = AllowComment(in: line)
        #expect(comment?.rule == rule && comment?.reason == reason)
    }

    @Test func theLongestKnownNameWins() {
        let comment = AllowComment(" no ui here, for now", rules: ["no ui", "no ui here", "no ui here, fo"])
        #expect(comment.rule == "no ui here" && comment.reason == "for now")
    }
}
