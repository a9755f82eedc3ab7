import Findings
import Testing

@testable import TestHelpers

/// A rule whose names no longer match would otherwise stay green while it checks less and less.
struct StaleNameTests {
    static let tree = swiftModules([
        "Sources/App/Views/a.swift": "Core", "Sources/App/Models/a.swift": "", "Core": "os.log Foundation",
    ])

    @Test(arguments: [
        (
            "layers: [{name: 'UI', files: 'Sources/App/UI'}, {name: 'M', files: '**/Models'}], rules: [{name: 'r', kind: 'forbid', from: 'M', to: 'UI'}]",
            "layers.unmatched", #"in "files": "Sources/App/Views""#
        ),
        (
            "layers: [{name: 'UI', files: ['**/Models', 'Sources/App/UI/**']}]", "layers.unmatched",
            #"in "files": "Sources/App/Views""#
        ),
        ("layers: [{name: 'Base'}, {name: 'App'}]", "layers.unmatched", #"in "modules": "Core""#),
        ("layers: [{name: 'Base', modules: []}, {name: 'App'}]", "layers.unmatched", #"in "modules": "Core""#),
        ("rules: [{name: 'r', kind: 'layers', order: ['App', 'Base']}]", "rules.name", #"in "order": "Core""#),
        (
            "rules: [{name: 'r', kind: 'forbid', from: ['App', 'Base'], to: 'UIKit'}]", "rules.name",
            #"in "from": "Core""#
        ),
        (
            "rules: [{name: 'r', kind: 'forbid', from: 'Models', to: 'Sources/App/UI'}]", "rules.name",
            #"in "to": "Sources/App/Views""#
        ),
        ("rules: [{name: 'r', kind: 'forbid', to: ['AppKit', 'UIKti']}]", "rules.name", #"in "to": "UIKit""#),
        ("rules: [{name: 'r', kind: 'forbid', from: 'App', to: 'Storage'}]", "rules.name", #"in "to": "Core""#),
        ("rules: [{name: 'r', kind: 'forbid', from: 'App', to: 'Feature*'}]", "rules.name", #"in "to": "Core""#),
        ("modules: {Views: 'Sources/App/UI'}", "rules.name", #"in "Views": "Sources/App/Models""#),
    ])
    func aNameThatMatchesNothingFailsWithWhatToWrite(config: String, rule: String, line: String) throws {
        let errors = try audit(Self.tree, config: "{\(config)}").errors
        #expect(errors.map(\.rule) == [rule])
        #expect(errors.first?.details.first { $0.label == "config" }?.text == line)
    }

    @Test(arguments: [
        "rules: [{name: 'r', kind: 'forbid', to: ['Alamofire', 'UIKit', 'Firebase*']}]",
        "rules: [{name: 'r', kind: 'allow', from: 'App', to: ['Core', 'Nuke'], except: '**/Generated'}]",
        "rules: [{name: 'r', kind: 'layers', order: ['UIKit', 'App', 'Core']}]",
        "layers: [{name: 'UI', modules: ['UIKit', 'SwiftUI']}], rules: [{name: 'r', kind: 'forbid', to: 'UI'}]",
        "layers: [{name: 'Core', modules: 'Core', files: '**/Core/**'}, {name: 'Widgets', appExtensions: true}]",
        "outside: ['Sprocket', 'Acme*'], rules: [{name: 'r', kind: 'forbid', to: ['Sprocket', 'Acme*', '*UI']}]",
        "preset: 'layered'",
    ])
    func whatNeedNotBeInTheTreePasses(config: String) throws {
        #expect(try audit(Self.tree, config: "{\(config)}").verdict == .passed)
    }

    @Test(arguments: [
        ("os.log", "import os.log", 1), ("os.log", "import os.signpost", 0), ("Darwin.C", "import Darwin.C.math", 1),
        ("Foundation.URLSession", "import class Foundation.URLSession", 1),
        ("Foundation.URLSession", "import Foundation\nlet a = URLSession.shared", 1),
        ("Foundation.URLSession", "import Foundation\nlet a = Date()", 0),
    ])
    func aPartOfAModuleCanBeForbidden(name: String, source: String, errors: Int) throws {
        let report = try audit(
            ["Sources/Core/a.swift": source], config: "{rules: [{name: 'r', kind: 'forbid', to: '\(name)'}]}")
        #expect(report.errors.map(\.rule) == Array(repeating: "r", count: errors))
        #expect(report.checks.count == 1)
    }

    @Test func aLayerThatAnotherEmptiesIsToldSo() throws {
        let config = "{layers: [{name: 'Screens', files: '**/Views'}, {name: 'App'}]}"
        #expect(
            try audit(Self.tree, config: config).errorMessages == [
                #"the layer "Screens" has no file, since the layer "App" takes them first"#
            ])
    }
}
