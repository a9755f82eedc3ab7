import Findings
import HNParser

extension SourcePage {
    /// The errors of the invariants and of the API. While there is one, the page cannot be the standard.
    package var objections: [Finding] {
        guard let parsed else { return [Finding(.pageUnknown, .error, file: file, ParseError.unknownPage.description)] }
        let broken = Invariants(unjudged: parsed.unjudged).findings(in: parsed.page, file: file)
        let disputed = apiComparison?.check(named: name, rules: .api, file: file).findings ?? []
        return (broken + disputed).filter(\.isError)
    }

    /// What the invariants and the API say against our reading, whichever checks were chosen.
    package var doubts: Doubts {
        guard let parsed else { return Doubts() }
        let violations = Invariants(unjudged: parsed.unjudged).violations(in: parsed.page)
        var misread = Set(violations.flatMap(\.misreadFields)).union(apiComparison?.disputedFields ?? [])
        // We take a comment's parent from its depth.
        if misread.contains("parent") { misread.insert("depth") }
        return Doubts(unreadFields: Set(violations.flatMap(\.unreadFields)), misreadFields: misread)
    }
}
