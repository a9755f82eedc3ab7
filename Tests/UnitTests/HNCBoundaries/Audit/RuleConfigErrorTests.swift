import Testing

@testable import TestHelpers

/// A config that would check nothing, or something else than was meant, is refused.
struct RuleConfigErrorTests {
    private func error(_ config: String) -> String {
        refusal { try audit(swiftModules(["A": "B", "B": ""]), config: config).summary }
    }

    private func error(ofRule rule: String) -> String {
        error("{types: [{name: 'views', named: '*View'}], rules: [{name: 'r', \(rule)}]}")
    }

    @Test(arguments: [
        ("kind: 'forbid', to: []", "to"), ("kind: 'forbid', to: 'B', via: []", "via"),
        ("kind: 'forbid-code', code: []", "code"), ("kind: 'forbid-files', named: []", "named"),
        ("kind: 'require-types', is: []", "is"), ("kind: 'declared-imports', manifests: []", "manifests"),
        ("kind: 'require-modifier', type: 'T', modifier: []", "modifier"),
    ])
    func anEmptyListIsRefused(rule: String, key: String) {
        #expect(error(ofRule: rule).contains("rules[0].\(key): it is empty, so nothing would be checked"))
    }

    @Test(arguments: [
        ("allow", "to"), ("forbid", "to"), ("layers", "order"), ("forbid-code", "code"), ("require-code", "code"),
        ("forbid-files", "named"), ("require-modifier", "modifier"),
    ])
    func aMissingKeyIsNamed(kind: String, key: String) {
        #expect(error(ofRule: "kind: '\(kind)'").contains("the key \"\(key)\" is missing"))
    }

    @Test(arguments: [
        ("require-types", "one of the keys is, named"), ("forbid-types", "one of the keys is, named"),
        ("forbid-property", #"the key "property" or "type""#),
    ])
    func aRuleAboutDeclarationsMustAskSomething(kind: String, message: String) {
        #expect(error(ofRule: "kind: '\(kind)'").contains(message))
    }

    @Test(arguments: [
        ("['A']", "at least two names"), ("['A', 'types:views']", "it takes no types"),
        ("['A', [['B']]]", "a list of names, or of lists of names"),
    ])
    func anOrderThatRanksNothingIsRefused(order: String, message: String) {
        #expect(error(ofRule: "kind: 'layers', order: \(order)").contains(message))
    }

    @Test(arguments: [#"print("a")"#, #"print\\w+"#, String(repeating: "a", count: 1001)])
    func codeIsNoStringNoRegularExpressionAndNoEssay(code: String) {
        #expect(error(ofRule: "kind: 'forbid-code', code: '\(code)'").contains("up to 1000 characters of Swift tokens"))
    }

    @Test func aForbiddenFileNameHoldsNoFolder() {
        #expect(error(ofRule: "kind: 'forbid-files', named: 'App/*.xib'").contains(#"folders go in "from""#))
    }

    @Test(arguments: [
        "kind: 'forbid', to: 'types:veiws'", "kind: 'no-cycles', except: 'types:veiws'",
        "kind: 'require-types', conformsTo: 'types:veiws'", "kind: 'forbid-property', type: '[types:veiws]'",
    ])
    func aMisspeltGroupOfTypesGetsTheNearestName(rule: String) {
        #expect(error(ofRule: rule).contains(#"no entry of "types" is named "veiws"; did you mean "views"?"#))
    }

    @Test func twoRulesMayNotShareAName() {
        let config = "{rules: [{name: 'r', kind: 'no-cycles'}, {name: 'r', kind: 'declared-imports'}]}"
        #expect(error(config).contains(#"two rules are named "r""#))
    }

    @Test func aModuleNeedsAPattern() { #expect(error("{modules: {A: []}}").contains("modules.A: it is empty")) }

    @Test func aTreeThatNoRuleTouchesIsNoPass() {
        let config = "{rules: [{name: 'no-cycles', severity: 'off'}, {name: 'declared-imports', severity: 'off'}]}"
        #expect(error(config).contains("there is nothing to check"))
    }
}
