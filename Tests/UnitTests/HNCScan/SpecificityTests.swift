import Testing

@testable import HNCScan

/// A mended rule of a stylesheet must win and lose against the same rules as before.
struct SpecificityTests {
    @Test(arguments: [
        ("[href]", ".a"), (":hover", ".a"), ("::before", "a"), ("* > a", "a"), ("a:where(#b, .c)", "a"),
        (":not(#a)", "#b"), (":is(a, #b, .c.d)", "#e"), ("tr:has(.a)", "td.b"),
    ])
    func weighsAsCSSDoes(selector: String, plain: String) {
        #expect(Specificity(of: selector) == Specificity(of: plain))
    }

    @Test(arguments: [("#a", ".a"), (".a", "a"), (".a.b", ".a"), ("td a", "a")])
    func idsClassesAndTagsAreCountedApart(one: String, other: String) {
        #expect(Specificity(of: one) != Specificity(of: other))
    }

    @Test func whatTheUserWroteStaysOutsideWhere() {
        #expect(Specificity.keeping(of: ".mine a", in: ".mine .new a") == ".mine :where(.new) a")
    }

    @Test func theLastStepKeepsItsWeightFirst() {
        #expect(Specificity.keeping(of: ".old", in: ".outer > .inner") == ":where(.outer) > .inner")
    }

    @Test(arguments: [("#old", ".a.b.c"), (".a.b", ".c"), ("a.old", ".new")])
    func aLighterRepairCannotBeMadeToFit(old: String, repair: String) {
        #expect(Specificity.keeping(of: old, in: repair) == nil)
    }
}
