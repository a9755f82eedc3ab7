import HNCSupport
import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct FolderLayoutTests {
    /// Of one target with a file in each of these folders.
    private func parts(_ folders: String) throws -> String {
        let paths = folders.split(separator: " ").enumerated().map { "Sources/App/\($1)/File\($0).swift" }
        let sandbox = try Sandbox(Dictionary(uniqueKeysWithValues: paths.map { ($0, "") }))
        let audit = try Audit(Architecture(nil, folder: sandbox.path), root: sandbox.path)
        return try withExtendedLifetime(sandbox) { try audit.graphWithFolders().nodes.joined(separator: " ") }
    }

    @Test(arguments: [
        (". Data/Web Data/Disk Domain Domain", "App Data Domain"),
        ("Features/Cart/Views Features/Cart/Screens/Pay Features/Shop Models Models Utils", "Cart Shop Models Utils"),
        ("Data Domain Domain UI/Flows/Cart/View UI/Flows/Shop/View UI/Parts", "Data Domain Cart Shop Parts"),
        ("Code/Cart Code/Shop Code/Shop Tools", "Cart Shop Tools"),
        ("Features/Settings Models Settings", "Features/Settings Models App/Settings"),
        (". .", "App"),
    ])
    func aTargetIsDividedIntoItsLayersAndFeatures(folders: String, expected: String) throws {
        #expect(try parts(folders) == expected)
    }
}
