import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct OutlineReaderTests {
    func outline(_ source: String) -> FileOutline { SwiftTokens.of(source.bytes, FileOutline.init) }

    func name(_ text: String) -> FileOutline.Name { FileOutline.Name(text.utf8) }

    @Test func readsDeclarationsWithTheirNesting() {
        let declarations = outline(
            """
            enum Notes { @MainActor final class Page: Base, Sendable { enum State { case idle } } }
            extension Notes.Page: Equatable {}
            """
        ).declarations
        #expect(declarations.map(\.name) == ["Notes", "Page", "State", "Notes.Page"])
        #expect(declarations.map(\.kind) == [.namespace, .class, .enum, .extension])
        #expect(declarations.map(\.parent) == [nil, 0, 1, nil])
        #expect(declarations.map(\.supertypes) == [[], ["Base", "Sendable"], [], ["Equatable"]])
        #expect(Set(declarations[1].modifiers) == ["MainActor", "final"])
    }

    @Test func aKeywordInAnotherUseDeclaresNothing() {
        let source = "class A { class func f() {}; class var v: Int { 0 } }\nfor actor in cast { x.struct(b) }"
        #expect(outline(source).declarations.map(\.name) == ["A"])
    }

    @Test func keepsStoredPropertiesOnly() {
        let source = """
            class A {
                weak var owner: Owner?
                var children = [Child]()
                var computed: Int { 1 }
                func f() { let local: Local = make() }
            }
            """
        let properties = outline(source).declarations[0].properties
        #expect(properties.map(\.name) == ["owner", "children"])
        #expect(properties.map(\.types) == [["Owner"], ["Child"]])
        #expect(properties.map(\.shape) == [.single, .collection])
    }

    @Test func mentionsAreInCodeOnly() {
        let mentions = outline("import Kit\n// Hidden\nlet a = Outer.Inner(\"Text\", Other.self)").mentions
        #expect(mentions.map(\.name) == ["Outer", "Inner", "Other"].map(name))
        #expect(mentions.map(\.isMember) == [false, true, false])
        #expect(mentions.map(\.isCreation) == [false, true, false])
    }

    @Test func genericParametersAreLocalNames() {
        #expect(outline("struct Box<Item: Base> { func f<Other>() {} }").localNames == [name("Item"), name("Other")])
    }

    @Test func aPositionBelongsToTheInnermostDeclaration() {
        let outline = outline("struct A {\n  struct B {\n  }\n  let x = 1\n}\nlet y = 2")
        #expect([3, 4, 6].map { line in outline.declaration(at: SourcePosition(line: line)) } == [1, 0, nil])
    }
}
