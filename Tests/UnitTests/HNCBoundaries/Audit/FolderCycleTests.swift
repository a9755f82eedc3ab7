import Findings
import Testing

@testable import TestHelpers

struct FolderCycleTests {
    static let ring = [
        "Sources/App/Features/Cart/a.swift": "class Cart { var shop: Shop? }",
        "Sources/App/Features/Shop/a.swift": "class Shop { var label = name.receiptLine }",
        "Sources/App/Features/Till/a.swift": "extension String { var receiptLine: Cart? { nil } }",
    ]

    private func report(_ files: [String: String], from: String) throws -> Report {
        try audit(files, config: "{rules: [{name: 'r', kind: 'no-cycles', from: \(from)}]}")
    }

    @Test(arguments: [
        "'Sources/App/Features/*/**'", "'Sources/App/Features'", "'App'", "'Features'", "['Cart', 'Shop', 'Till']",
        "['**/Cart', '**/Shop/**', 'Sources/App/Features/Till']",
    ])
    func aCycleIsOneFindingHoweverItsFoldersAreNamed(from: String) throws {
        #expect(
            try report(Self.ring, from: from).errorMessages == [
                "folders form a cycle: Cart → Shop → Till → Cart, where Cart names Shop"
            ])
        let open = Self.ring + ["Sources/App/Features/Cart/a.swift": "class Cart {}"]
        #expect(try report(open, from: from).verdict == .passed)
    }

    @Test func oneFolderIsNothingToCompare() throws {
        #expect(try report(Self.ring, from: "'Cart'").verdict == .inconclusive)
    }

    @Test func anAmbiguousNameClosesNoCycle() throws {
        let report = try report(
            Self.ring + ["Sources/App/Features/Help/a.swift": "enum Help { class Cart {} }"], from: "'App'")
        #expect(report.verdict == .passed && report.messages(of: "rules.ambiguous").count == 1)
    }
}
