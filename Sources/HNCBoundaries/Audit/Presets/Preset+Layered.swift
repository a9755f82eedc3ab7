extension Preset {
    static let layeredText = #"""
        {
          "version": 1,
          "boundaries": {
            "layers": [
              { "name": "Features", "modules": ["Feature*"], "files": ["**/Features/*/**", "**/Feature?*/**"], "coverage": 80 },
              { "name": "AppExtensions", "modules": ["*Extension", "Extensions", "AppExtensions"], "appExtensions": true },
              { "name": "Shared", "modules": ["Shared"], "files": ["**/Shared/**"] },
              { "name": "Analytics", "modules": ["Analytics"], "files": ["**/Analytics/**"] },
              { "name": "DesignSystem", "modules": ["DesignSystem"], "files": ["**/DesignSystem/**"] },
              { "name": "Networking", "modules": ["Networking"], "files": ["**/Networking/**"] },
              { "name": "Persistence", "modules": ["Persistence"], "files": ["**/Persistence/**"] },
              { "name": "Domain", "modules": ["Domain"], "files": ["**/Domain/**"], "coverage": 90 },
              { "name": "Data", "modules": ["Data"], "files": ["**/Data/**"], "coverage": 85 },
              { "name": "App", "modules": ["App"], "appFiles": true }
            ],
            "types": [
              { "name": "ui", "conformsTo": "View" },
              { "name": "ui", "named": "*ViewModel", "is": "class" },
              { "name": "ui", "conformsTo": "ObservableObject", "in": "Features" },
              { "name": "ui", "attribute": "Observable", "in": "Features" },
              { "name": "workers", "named": [
                "*UseCase*", "*Interactor", "*Service*", "*Repository*", "*Manager", "*Provider", "*Store", "*Client", "*Cache",
                "*Controller", "*Factory", "*Builder", "*Handler", "*Parser", "*Mapper", "*Formatter", "*Validator", "*Impl" ] },
              { "name": "models", "in": ["Domain", "**/Models/**", "**/Entities/**"], "except": ["types:ui", "types:workers"] }
            ],
            "rules": [
              { "name": "base-uses-no-layer", "kind": "allow", "among": "layers", "from": ["Shared", "Analytics"], "to": [] },
              { "name": "services-use-shared", "kind": "allow", "among": "layers",
                "from": ["DesignSystem", "Networking", "Persistence"], "to": ["Shared"] },
              { "name": "data-imports", "kind": "allow", "among": "layers", "from": "Data",
                "to": ["Shared", "Networking", "Persistence"] },
              { "name": "domain-imports", "kind": "allow", "among": "layers", "from": "Domain", "to": ["Shared", "Data"] },
              { "name": "domain-has-no-ui", "kind": "forbid", "from": "Domain", "to": ["UIKit", "SwiftUI"],
                "reason": "Domain code must run without a screen" },
              { "name": "feature-imports", "kind": "allow", "among": "layers", "from": "Features",
                "to": ["Shared", "DesignSystem", "Domain", "Features"] },
              { "name": "features-are-independent", "kind": "independent", "from": "Features",
                "reason": "Only the app joins features" },
              { "name": "app-imports", "kind": "allow", "among": "layers", "from": "App",
                "to": ["Shared", "DesignSystem", "Domain", "Analytics", "Features"] },
              { "name": "extension-imports", "kind": "allow", "among": "layers", "from": "AppExtensions",
                "to": ["Domain", "DesignSystem"] },
              { "name": "no-detached-tasks", "kind": "forbid-code", "code": "Task.detached", "includeTests": true,
                "reason": "A detached task escapes cancellation. If it must, write beside it: // hncontract:allow no-detached-tasks WHY" },
              { "name": "models-are-sendable", "kind": "require-types", "from": "types:models", "conformsTo": "Sendable" },
              { "name": "ui-is-main-actor", "kind": "require-types", "from": "types:ui", "attribute": "MainActor" }
            ]
          }
        }

        """#
}
