extension Preset {
    static let reluxText = #"""
        {
          "version": 1,
          "boundaries": {
            "layers": [
              { "name": "TestSupport", "modules": ["*TestSupport"] },
              { "name": "Models", "modules": ["*Models"] },
              { "name": "Interfaces", "modules": ["*ServiceInt", "*ReluxInt"] },
              { "name": "Implementations", "modules": ["*ServiceImpl", "*ReluxImpl"] },
              { "name": "UIAPI", "modules": ["*UIAPI"] },
              { "name": "UI", "modules": ["*UI"] },
              { "name": "Orchestration", "modules": ["*Orchestration"], "files": ["**/Modules/*Orchestration/**"] },
              { "name": "BusinessFolders", "files": ["**/Modules/*/Business/**"] },
              { "name": "UIFolders", "files": ["**/Modules/*/UI/**"] }
            ],
            "types": [
              { "name": "implementations", "in": "BusinessFolders", "is": ["actor", "class", "struct"],
                "named": ["*Saga", "*Flow", "*Service", "*Fetcher", "*Impl"] },
              { "name": "containers", "conformsTo": "Relux.UI.Container" },
              { "name": "containers", "named": "*Container", "conformsTo": "View" },
              { "name": "views", "in": ["UI", "UIFolders"], "conformsTo": "View", "except": "types:containers" }
            ],
            "rules": [
              { "name": "models-use-no-layer", "kind": "allow", "among": "layers", "from": "Models", "to": [] },
              { "name": "interfaces-use-models", "kind": "allow", "among": "layers", "from": "Interfaces", "to": ["Models"] },
              { "name": "implementations-use-interfaces", "kind": "allow", "among": "layers", "from": "Implementations",
                "to": ["Interfaces", "Models"] },
              { "name": "ui-imports", "kind": "allow", "among": "layers", "from": ["UI", "UIAPI"],
                "to": ["UIAPI", "Interfaces", "Models"] },
              { "name": "orchestration-imports", "kind": "allow", "among": "layers", "from": "Orchestration",
                "to": ["Interfaces", "Models"] },
              { "name": "test-support-imports", "kind": "allow", "among": "layers", "from": "TestSupport",
                "to": ["Interfaces", "Models"] },
              { "name": "test-support-is-for-tests", "kind": "forbid", "via": "imports", "except": "TestSupport",
                "to": ["*TestSupport"] },
              { "name": "business-has-no-ui", "kind": "forbid",
                "from": ["Models", "Interfaces", "Implementations", "Orchestration"],
                "to": ["UIKit", "SwiftUI", "AppKit", "WatchKit"], "reason": "Business code must run without a screen" },
              { "name": "domains-are-independent", "kind": "independent", "by": "prefix",
                "from": ["Models", "Interfaces", "Implementations"], "shared": ["Shared*", "Core*", "Common*"],
                "reason": "One domain reaches another only through an orchestrator" },
              { "name": "business-folders-have-no-ui", "kind": "forbid", "from": "BusinessFolders",
                "to": ["UIKit", "SwiftUI", "AppKit", "WatchKit", "UI", "UIAPI"], "reason": "Business code must run without a screen" },
              { "name": "business-names-no-ui", "kind": "forbid", "via": "types", "from": "BusinessFolders", "to": "UIFolders" },
              { "name": "ui-names-no-implementation", "kind": "forbid", "from": "UIFolders",
                "to": ["Implementations", "types:implementations"] },
              { "name": "domain-folders-are-independent", "kind": "independent", "via": "types", "from": "BusinessFolders",
                "shared": ["**/Modules/Shared*/**", "**/Modules/Core*/**", "**/Modules/Common*/**"],
                "reason": "One domain reaches another only through an orchestrator" },
              { "name": "types-are-nested", "kind": "require-types", "from": ["BusinessFolders", "types:views", "types:containers"],
                "nested": true, "severity": "warning", "reason": "A domain's types live in its namespace" },
              { "name": "views-are-relux-views", "kind": "require-types", "from": "types:views", "is": "struct",
                "conformsTo": "Relux.UI.View" },
              { "name": "views-take-no-environment-object", "kind": "forbid-code", "from": "types:views",
                "code": "@EnvironmentObject", "reason": "A view gets all that it shows from its container" },
              { "name": "only-containers-dispatch", "kind": "forbid-code", "from": "types:views",
                "code": ["await actions {", "await actions(", "await action {", "performAsync {", "performAsync("],
                "reason": "A view calls back, and its container dispatches" }
            ]
          }
        }

        """#
}
