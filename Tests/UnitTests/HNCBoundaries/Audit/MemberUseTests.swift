import Findings
import Testing

@testable import TestHelpers

/// When a file counts as using the member of an extension in another folder.
struct MemberUseTests {
    private func report(_ user: String, offering extended: String, beside other: String = "") throws -> Report {
        let files = [
            "App/Cart/Cart.swift": user, "App/Shop/Extras.swift": extended,
            "App/Base/Item.swift": "struct Item { let sku: Int }\n" + other,
        ]
        return try audit(files, config: "{rules: [{name: 'r', kind: 'forbid', from: 'App/Cart', to: 'App/Shop'}]}")
    }

    @Test(arguments: [
        ("let a = name.slug", "extension String { var slug: String { self } }", "String.slug"),
        ("let a = list.map(\\.slug)", "extension String { var slug: String { self } }", "String.slug"),
        ("let a = Text(b)\n.shimmer()", "extension View { func shimmer() -> some View { self } }", "View.shimmer"),
        ("class A: UIView { func f() { pin(to: b) } }", "extension UIView { func pin(to: UIView) {} }", "UIView.pin"),
        ("let a = Color(hex: 1)", "extension Color { init(hex: Int) {} }", "Color.init(hex:)"),
        ("let a: Color = .init(hex: 1)", "extension Color { init(hex: Int) {} }", "Color.init(hex:)"),
        ("extension Item { var tax: Int { price } }", "extension Item { var price: Int { 1 } }", "Item.price"),
        ("let a = Row(slug: name.slug)", "extension String { var slug: String { self } }", "String.slug"),
        ("let a = 0...Limits.most", "enum Limits { static let most = 1 }", "Limits"),
        ("let a = App.Till()", "struct Till {}", "Till"),
        ("func f(item: Item) { item.ship() }", "extension Item { func ship() {} }", "Item.ship"),
    ])
    func theOnlyMemberOfItsNameIsUsed(user: String, extended: String, name: String) throws {
        #expect(try report(user, offering: extended).errors.map(\.subject) == [name])
    }

    @Test(arguments: [
        ("let a = list.count", "extension Item { var count: Int { 1 } }"),
        ("let a = name.slug", "private extension String { var slug: String { self } }"),
        ("let a = name.slug", "extension String { fileprivate var slug: String { self } }"),
        ("let a = failure.helpAnchor", "extension String: LocalizedError { var helpAnchor: String? { nil } }"),
        ("let a = b.zIndex(1)", "extension View { func zIndex(_ level: Level) -> some View { zIndex(level.raw) } }"),
        ("func f(pin: () -> Void) { pin() }", "extension UIView { func pin() {} }"),
        ("struct A { var slug = 1 }; let a = A().slug", "extension String { var slug: String { self } }"),
        ("let a = \"name.slug\" // name.slug", "extension String { var slug: String { self } }"),
        ("let a = (id: 1, slug: 2).slug", "extension String { var slug: String { self } }"),
        ("struct A { let a = 1, slug = 2 }; let b = A().slug", "extension String { var slug: String { self } }"),
        ("extension Int { var tax: Int { price } }", "extension Item { var price: Int { 1 } }"),
        ("extension Item { func f() { all.map { price in price } } }", "extension Item { var price: Int { 1 } }"),
        ("let a = 0...slug", "extension String { var slug: String { self } }"),
    ])
    func aNameThatMeansSomethingElseIsNoUse(user: String, extended: String) throws {
        #expect(try report(user, offering: extended).findings == [])
    }

    @Test(arguments: [
        (
            "let a = name.slug", "extension String { var slug: String { self } }", "struct Post { let slug: String }",
            "slug"
        ),
        (
            "let a = f(.slug)", "extension String { static let slug = \"\" }", "enum Key { case name(Int), slug }",
            "slug"
        ),
        ("let a = order.ship()", "extension Item { func ship() {} }", "", "ship"),
        ("let a = Item(sku: 1)", "extension Item { init(sku: String) {} }", "", "init(sku:)"),
        ("let a: Price", "struct Price {}", "enum Tax { struct Price {} }", "Price"),
        ("let a: Price", "struct Price {}", "struct Price {}", "Price"),
    ])
    func anAmbiguousNameIsToldAndAccusesNobody(user: String, extended: String, other: String, name: String) throws {
        let report = try report(user, offering: extended, beside: other)
        #expect(report.verdict == .passed)
        #expect(
            report.messages(of: "rules.ambiguous").map { $0.hasSuffix("\(name) (App/Cart/Cart.swift:1)") } == [true])
    }
}
