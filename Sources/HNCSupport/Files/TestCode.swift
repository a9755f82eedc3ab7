/// Tells test code by its path.
package enum TestCode {
    private static let folders: Set = ["test", "tests", "__tests__", "spec", "specs", "testdata", "androidtest"]
    private static let fileEndings = ["Test", "Tests", "Spec", "_test", "_tests", "_spec", ".test", ".spec"]

    /// How SwiftPM, Xcode and Tuist name a test target and its folder.
    package static func isTargetName(_ name: some StringProtocol) -> Bool { name.hasSuffix("Tests") }

    /// By the customs of any language.
    package static func isLikely(file path: String) -> Bool {
        let isInTestFolder = path.split(separator: "/").dropLast().contains { folder in
            isTargetName(folder) || folders.contains(folder.lowercased()) || folder.hasSuffix(".Test")
        }
        let stem = Paths.stem(of: path)
        return isInTestFolder || stem.hasPrefix("test_") || fileEndings.contains(where: stem.hasSuffix)
    }
}
