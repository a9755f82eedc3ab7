import Testing

/// Each expected value is what Swift itself makes of the source.
struct ManifestLanguageTests {
    private func x(_ source: String) -> [String] { EvaluatorTests().x(source) }

    @Test(arguments: [
        ("lowercased()", "feedkit"), ("uppercased()", "FEEDKIT"), ("capitalized", "Feedkit"),
        ("dropFirst()", "eedKit"), ("dropLast()", "FeedKi"), ("dropFirst(4)", "Kit"), ("dropLast(3)", "Feed"),
        ("prefix(2)", "Fe"), ("prefix(99)", "FeedKit"), (#"appending("Tests")"#, "FeedKitTests"),
        (#"replacingOccurrences(of: "Kit", with: "UI")"#, "FeedUI"),
    ])
    func aNameMayBeMadeFromAnother(member: String, expected: String) {
        #expect(x(#"let x = "FeedKit"."# + member) == [expected])
    }

    @Test(arguments: [
        (#""FeedKit".hasPrefix("Feed")"#, true), (#""FeedKit".hasSuffix("Feed")"#, false),
        (#""FeedKit".contains("dK")"#, true), (#""".isEmpty"#, true), (#"["a"].isEmpty"#, false),
        (#"["a", "b"].contains("b")"#, true), (#"["a"].contains { $0 == "b" }"#, false),
        (#"!("a" == "b")"#, true), ("true && false", false), ("false || true", true),
    ])
    func aKnownConditionTakesOneSide(condition: String, holds: Bool) {
        #expect(x("let x = \(condition) ? \"yes\" : \"no\"") == [holds ? "yes" : "no"])
    }

    @Test(arguments: [
        ("sorted()", ["a", "b", "c"]), ("reversed()", ["a", "c", "b"]), ("first", ["b"]), ("last", ["a"]),
        (#"filter { $0 != "c" }"#, ["b", "a"]), (#"first { $0 != "b" }"#, ["c"]), (#"first { $0 == "z" }"#, []),
        (#"compactMap { $0 == "b" ? nil : $0 }"#, ["c", "a"]), (#"joined(separator: "/")"#, ["b/c/a"]),
        (#"flatMap { [$0, "-"] }"#, ["b", "-", "c", "-", "a", "-"]), ("joined()", ["bca"]),
    ])
    func aListMayBeMadeFromAnother(member: String, expected: [String]) {
        #expect(x(#"let x = ["b", "c", "a"]."# + member) == expected)
    }

    @Test(arguments: [
        (#"x.append(contentsOf: ["c", "d"])"#, ["a", "b", "c", "d"]), (#"x.insert("c", at: 1)"#, ["a", "c", "b"]),
        (#"x.insert(contentsOf: ["c", "d"], at: 0)"#, ["c", "d", "a", "b"]), (#"x[1] = "c""#, ["a", "c"]),
        (#"for i in x.indices { x[i] += "!" }"#, ["a!", "b!"]),
        (#"if let i = x.firstIndex(where: { $0 == "b" }) { x[i] = "c" }"#, ["a", "c"]),
    ])
    func aListMayBeEditedInPlace(edit: String, expected: [String]) {
        #expect(x(#"var x = ["a", "b"]; "# + edit) == expected)
    }

    @Test func aSetHoldsEachNameOnce() {
        #expect(x(#"var x: Set = ["a"]; x.insert("a"); x.formUnion(["b", "a"])"#).sorted() == ["a", "b"])
    }

    @Test(arguments: [
        (#"d["b"]"#, ["2"]), (#"d["z"] ?? "none""#, ["none"]), ("d.keys.sorted()", ["a", "b"]),
        ("d.values.sorted()", ["1", "2"]),
    ])
    func aDictionaryIsReadByItsKeys(expression: String, expected: [String]) {
        #expect(x(#"let d = ["a": "1", "b": "2"]; let x = "# + expression) == expected)
    }

    @Test(arguments: [
        (#"if n == "b" { continue }"#, ["a", "c"]), (#"if n == "b" { break }"#, ["a"]),
        (#"guard n != "a" else { continue }"#, ["b", "c"]),
    ])
    func aLoopMayBeLeftEarly(exit: String, expected: [String]) {
        #expect(x(#"var x: [String] = []; for n in ["a", "b", "c"] { \#(exit); x.append(n) }"#) == expected)
    }

    @Test func aBreakInASwitchDoesNotEndTheLoopAroundIt() {
        let source = """
            var x: [String] = []
            for n in ["a", "b"] {
                switch n {
                case "a": break
                default: x.append("other")
                }
                x.append(n)
            }
            """
        #expect(x(source) == ["a", "other", "b"])
    }

    @Test(arguments: [(".app", "App"), (".core", "Shared"), (".kit", "Shared"), (#".feature("Feed")"#, "FeedUI")])
    func aSwitchTakesTheArmOfItsCase(value: String, expected: String) {
        let source = """
            enum Module {
                case app, core, kit, feature(String)
                var name: String {
                    switch self {
                    case .core, .kit: return "Shared"
                    case .feature(let name): return name + "UI"
                    default: return "App"
                    }
                }
            }
            let module: Module = \(value)
            let x = module.name
            """
        #expect(x(source) == [expected])
    }

    @Test func allCasesComeInTheirOrder() {
        #expect(x("enum M: String, CaseIterable { case b, a }; let x = M.allCases.map { $0.rawValue }") == ["b", "a"])
    }

    @Test func aCopyOfAStructIsEditedAlone() {
        let source = #"struct S { var n: String }; let a = S(n: "a"); var b = a; b.n = "b"; let x = [a.n, b.n]"#
        #expect(x(source) == ["a", "b"])
    }

    @Test func aTargetIsSharedByAllThatHoldIt() {
        #expect(x(#"let a = Target.target(name: "a"); let b = a; b.name = "b"; let x = a.name"#) == ["b"])
    }

    @Test(arguments: [
        #"var x = "outer"; if true { var x = "inner"; x += "!" }"#,
        #"var x = "outer"; for x in ["inner"] { print(x) }"#,
        #"let x = "outer"; func f(x: String) -> String { x }; let y = f(x: "inner")"#,
    ])
    func anInnerNameLeavesTheOuterAlone(source: String) { #expect(x(source) == ["outer"]) }

    @Test func aMemberHidesAGlobalOfItsName() {
        let source = #"let n = "global"; struct S { let n: String; var m: String { n } }; let x = S(n: "own").m"#
        #expect(x(source) == ["own"])
    }

    @Test func overloadsAreToldApartByTheirLabels() {
        let functions = #"func f(a: String) -> String { "A" }; func f(b: String) -> String { "B" }; "#
        #expect(x(functions + #"let x = [f(b: ""), f(a: "")]"#) == ["B", "A"])
    }

    @Test func aVariadicParameterTakesAnyNumber() {
        #expect(x(#"func f(_ n: String...) -> [String] { n }; let x = f() + f("a", "b")"#) == ["a", "b"])
    }

    @Test(arguments: [#"["a"][1]"#, #""a".prefix(-1)"#, #""a".dropLast(-1)"#])
    func whatWouldTrapInSwiftIsUnknown(expression: String) { #expect(x("let x = " + expression) == ["?"]) }
}
