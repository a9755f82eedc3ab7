extension Preset {
    static let cleanText = #"""
        {
          "version": 1,
          "boundaries": {
            "layers": [
              { "name": "Features", "files": ["**/Features/*/**"] },
              { "name": "Domain", "modules": ["Domain"], "files": ["**/Domain/**"] },
              { "name": "Networking", "modules": ["Networking"], "files": ["**/Networking/**"] },
              { "name": "Data", "modules": ["Data"], "files": ["**/Data/**"] },
              { "name": "Shared", "modules": ["Shared"], "files": ["**/Shared/**"] },
              { "name": "DesignSystem", "modules": ["DesignSystem"], "files": ["**/DesignSystem/**"] },
              { "name": "App", "modules": ["App", "Application"], "appTargets": true }
            ],
            "types": [
              { "name": "domain-protocols", "in": "Domain", "is": "protocol" },
              { "name": "repositories", "in": "Data", "named": ["*Repository", "*RepositoryImpl"] }
            ],
            "rules": [
              { "name": "core-uses-no-layer", "kind": "allow", "among": "layers", "from": ["Domain", "Networking"], "to": [] },
              { "name": "domain-has-no-ui", "kind": "forbid", "from": "Domain", "to": ["UIKit", "SwiftUI", "AppKit", "WatchKit"],
                "reason": "Domain code must run without a screen" },
              { "name": "domain-has-no-framework", "kind": "allow", "among": "outside", "from": "Domain", "to": ["Foundation"],
                "ignore": ["UIKit", "SwiftUI", "AppKit", "WatchKit", "FoundationEssentials", "Swift", "_Concurrency"],
                "reason": "Domain code must not know how data is stored or fetched" },
              { "name": "repositories-serve-domain", "kind": "require-types", "from": "types:repositories",
                "conformsTo": ["*UseCase", "*UseCaseProtocol", "types:domain-protocols"],
                "reason": "Features reach a repository only through a use case" },
              { "name": "data-imports", "kind": "allow", "among": "layers", "from": "Data", "to": ["Domain", "Networking"] },
              { "name": "shared-imports", "kind": "allow", "among": "layers", "from": "Shared",
                "to": ["Domain", "Data", "Networking"] },
              { "name": "design-system-imports", "kind": "allow", "among": "layers", "from": "DesignSystem",
                "to": ["Shared", "Domain"] },
              { "name": "feature-imports", "kind": "allow", "among": "layers", "from": "Features",
                "to": ["Shared", "DesignSystem", "Domain", "Features"] },
              { "name": "features-are-independent", "kind": "independent", "from": "Features",
                "reason": "Only the app joins features" },
              { "name": "app-avoids-networking", "kind": "forbid", "from": "App", "to": ["Networking"],
                "reason": "The app reaches the network through Data" }
            ]
          }
        }

        """#
}
