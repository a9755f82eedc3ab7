struct Module: Sendable {
    enum Origin { case config, package, convention, app }

    let name: String
    /// Its folder, relative to the root.
    let folder: String
    let origin: Origin
    let isTest: Bool
    /// The folder of its manifest.
    var package: String?
    /// The targets and products that a literal manifest lets it import.
    var declared: [String]?

    /// Apple's frameworks that an app is likely to name a folder after.
    static let systemNames: Set = [
        "Accessibility", "Accounts", "AppIntents", "AppKit", "Charts", "Combine", "Contacts", "CoreData", "Foundation",
        "Intents", "Messages", "Network", "Photos", "Security", "Social", "Speech", "SwiftUI", "Testing", "Translation",
        "UIKit", "Vision",
    ]

    /// The name by which a target is imported.
    static func importName(_ target: String) -> String {
        String(target.map { character in character.isLetter || character.isNumber ? character : "_" })
    }

    static func isTestName(_ name: String) -> Bool { name.hasSuffix("Tests") }
}
