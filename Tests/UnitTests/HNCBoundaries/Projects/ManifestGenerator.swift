import HNMarkup

/// Writes random code that sets and edits the targets of a package. It mixes what the evaluator models with what it
/// does not, and never traps.
struct ManifestGenerator {
    static let declarations = #"""
        enum Part: String, CaseIterable { case p = "P", q = "Q", r = "R" }
        struct Plan {
            var names: [String] = ["S"]
            mutating func add(_ name: String) { names.append(name) }
            func with(_ name: String) -> Plan { var copy = self; copy.add(name); return copy }
        }
        final class Box { var names: [String] = [] }
        extension Target {
            static func feature(_ name: String, uses: String...) -> Target { .target(name: name, dependencies: named(uses)) }
            func use(_ name: String) { dependencies.append(.byName(name: name)) }
        }
        func named(_ names: [String]) -> [Target.Dependency] { names.map { .byName(name: $0) } }
        func twice(_ name: String) -> [String] { [name, name + "2"] }
        func twice(_ names: [String]) -> [String] { names + names.map { "\($0)3" } }
        func extend(_ names: inout [String], by name: String) { guard name != "B" else { return }; names += [name] }

        """#

    /// Each hole is filled with a random piece of its kind. The last pieces of each kind are not modelled.
    private static let pieces: [String: (modelled: [String], others: [String])] = [
        "TEXT": (
            [
                #""B""#, #""C""#, #""X""#, "word", "(LIST.first ?? TEXT)", "(LIST.last ?? TEXT)", "(TEXT + TEXT)",
                #""n\(word)""#, "TEXT.lowercased()", "Part.q.rawValue", "(TEST ? TEXT : TEXT)",
                "String(TEXT.prefix(1))",
                #"(["B": TEXT][TEXT] ?? "D")"#, "(LIST.first { $0 != TEXT } ?? TEXT)", "(LIST + [TEXT])[0]",
                #"("j" + LIST.joined(separator: "_"))"#,
            ],
            ["(LIST.max() ?? TEXT)", "String(repeating: TEXT, count: 2)", "(LIST.last { $0 != TEXT } ?? TEXT)"]
        ),
        "LIST": (
            [
                "names", "others", "[TEXT]", "[TEXT, TEXT]", "[String]()", "(LIST + LIST)", "LIST.sorted()",
                "Array(LIST.reversed())", "LIST.filter { $0 != TEXT }", "LIST.map { $0 + TEXT }", "[LIST, LIST][1]",
                "[LIST, LIST].flatMap { $0 }", "Set(LIST).sorted()", "Part.allCases.map(\\.rawValue)", "plan.names",
                "plan.with(TEXT).names", "box.names", "twice(TEXT)", "twice(LIST)", "(TEST ? LIST : LIST)",
                "LIST.compactMap { $0 == TEXT ? nil : $0 }",
            ],
            ["Array(LIST.dropFirst())", "LIST.sorted(by: >)", "LIST.reduce([String]()) { [$1] + $0 }"]
        ),
        "TEST": (
            ["(TEXT == TEXT)", "LIST.isEmpty", "LIST.contains(TEXT)", "(!TEST)", "(TEST && TEST)", "(TEST || TEST)"],
            ["(LIST.count > 1)", "(TEXT < TEXT)", "LIST.allSatisfy { $0 != TEXT }"]
        ),
        "STEP": (
            [
                "names = Array(LIST)", "others += LIST", "names.append(TEXT)", "names.insert(TEXT, at: 0)",
                "word = String(TEXT)",
                "extend(&names, by: TEXT)", "plan.add(TEXT)",
                "do { var copy = plan; copy.names = Array(LIST); copy.add(TEXT) }",
                "do { let same = box; same.names += LIST }", "if (TEST) { STEP } else { STEP }",
                "if (TEST) { STEP; STEP }",
                "for item in (LIST) { if item == (TEXT) { continue }; names.append(item); if (TEST) { break } }",
                "for item in (LIST) where item != (TEXT) { word = item }",
                "switch (TEXT) { case \"B\", \"C\": STEP; case let other where other == (TEXT): word = other; default: break }",
                "do { func local() { guard (TEST) else { return }; STEP }; local() }",
                "package.targets[0].dependencies = named(LIST)", "package.targets[1].use(TEXT)",
                "do { var target = package.targets[0]; target.dependencies += named(LIST); target = package.targets[1] }",
                "for target in package.targets where target.name != (TEXT) { target.use(TEXT) }",
                "package.targets.first { $0.name == \"M\" }?.dependencies.append(.byName(name: TEXT))",
                "package.targets += [.feature(\"N\" + TEXT, uses: TEXT, TEXT)]",
                "package.targets[1] = .feature(\"M\", uses: TEXT)",
            ],
            [
                "names.removeAll()", "_ = others.popLast()", "names.reverse()", "swap(&names, &others)",
                "while names.count > 1 { names.removeFirst() }", "(names, others) = (others, names)",
                "package.targets[0].dependencies.removeAll()", "package.targets.swapAt(0, 1)",
                "for index in 0..<2 { package.targets[index].use(TEXT) }",
                "do { defer { names = [] }; word = String(TEXT) }",
                "package.targets.last { $0.name != TEXT }?.use(TEXT)", "names.removeAll { $0 == word }",
                "for (_, target) in package.targets.enumerated() { target.dependencies = [] }",
                "package.targets.min { $0.name < $1.name }!.dependencies = named(LIST)",
            ]
        ),
    ]

    var random: SeededRandom

    /// Statements that use `package`.
    mutating func code() -> String {
        let steps = (0..<4).map { _ in filled("STEP", depth: 0) + "\n" }.joined()
        return """
            var names = ["B", "X"]
            var others = ["C"]
            var word = "W"
            var plan = Plan()
            let box = Box()
            package.targets = [.target(name: "A", dependencies: ["B"]), .feature("M", uses: "C")]
            \(steps)package.targets.append(.target(name: "Z", dependencies: named(names + others + plan.names + box.names + [word])))

            """
    }

    private mutating func filled(_ template: String, depth: Int) -> String {
        var text = template
        while let hole = text.firstRange(of: /TEXT|LIST|TEST|STEP/), let kind = Self.pieces[String(text[hole])] {
            var choices = random.one(in: 12) ? kind.others : kind.modelled
            // Deep expressions take the compiler long to check.
            if depth >= 2 { choices = Array(kind.modelled.prefix(3)) }
            text.replaceSubrange(hole, with: filled(random.pick(choices), depth: depth + 1))
        }
        return text
    }
}
