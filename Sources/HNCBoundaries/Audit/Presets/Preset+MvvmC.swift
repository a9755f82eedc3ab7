extension Preset {
    static let mvvmCText = #"""
        {
          "version": 1,
          "boundaries": {
            "layers": [
              { "name": "Delegates", "files": ["*AppDelegate.swift", "*SceneDelegate.swift"] },
              { "name": "Coordinators", "files": ["*Coordinator.swift", "*Coordinator+*.swift"] },
              { "name": "ViewModels", "files": ["*ViewModel.swift", "*ViewModel+*.swift"] },
              { "name": "Views", "files": ["*View.swift"] },
              { "name": "CoordinatorFolders", "files": ["**/Coordinators/**"] },
              { "name": "ViewModelFolders", "files": ["**/ViewModels/**"] },
              { "name": "ViewFolders", "files": ["**/Views/**"] }
            ],
            "types": [
              { "name": "previews", "conformsTo": "PreviewProvider", "is": ["struct", "class", "enum", "namespace"] },
              { "name": "delegates", "conformsTo": ["UIApplicationDelegate", "UISceneDelegate", "UIWindowSceneDelegate"] },

              { "name": "doubles", "named": ["*Mock", "Mock*", "*Stub", "Stub*", "*Fake", "Fake*", "*Spy"] },
              { "name": "bridges", "returnedBy": "makeCoordinator" },
              { "name": "bridges", "named": "Coordinator", "nested": true },
              { "name": "coordinators", "named": "*Coordinator", "except": ["types:bridges", "types:doubles"] },
              { "name": "coordinators", "except": ["types:bridges", "types:doubles"], "conformsTo": [
                "*Coordinator", "*CoordinatorProtocol", "*CoordinatorInterface", "*CoordinatorType", "*Coordinating" ] },
              { "name": "coordinator-protocols", "is": "protocol", "named": [
                "*Coordinator", "*CoordinatorProtocol", "*CoordinatorInterface", "*CoordinatorType", "*Coordinating" ] },

              { "name": "navigation", "conformsTo": ["UINavigationController", "UITabBarController", "UISplitViewController"] },
              { "name": "views", "conformsTo": ["View", "UIView", "UIViewController"], "except": "types:navigation" },
              { "name": "views", "named": "*View", "is": ["struct", "class"], "in": ["Views", "ViewFolders"] },

              { "name": "services", "named": [
                "*Service", "*Manager", "*Provider", "*Client", "*Controller", "*Settings", "*Theme", "*Colors" ] },
              { "name": "view-models", "named": "*ViewModel" },
              { "name": "view-models", "conformsTo": ["*ViewModel", "*ViewModelProtocol"] },
              { "name": "view-models", "conformsTo": "ObservableObject",
                "except": ["types:coordinators", "types:delegates", "types:services"] },
              { "name": "view-models", "attribute": "Observable",
                "except": ["types:coordinators", "types:delegates", "types:services"] },
              { "name": "observed-otherwise", "attribute": "Observable" },
              { "name": "observed-otherwise", "conformsTo": "*ViewModel*" },
              { "name": "observed-otherwise", "is": ["struct", "enum"] }
            ],
            "rules": [
              { "name": "views-are-swiftui", "kind": "require-code", "from": "Views", "code": "import SwiftUI" },
              { "name": "views-name-no-coordinator", "kind": "forbid", "via": "types", "from": "types:views",
                "to": ["types:coordinators", "types:coordinator-protocols"], "reason": "Coordinators own navigation" },
              { "name": "views-do-not-navigate", "kind": "forbid-code", "from": "types:views",
                "code": "UINavigationController", "reason": "Coordinators own navigation" },
              { "name": "view-models-have-no-uikit", "kind": "forbid", "from": "types:view-models", "to": ["UIKit"] },
              { "name": "view-models-name-no-view", "kind": "forbid", "via": "types", "from": "types:view-models",
                "to": "types:views" },
              { "name": "view-models-are-observable", "kind": "require-types", "from": "types:view-models",
                "except": ["types:observed-otherwise", "types:doubles"], "conformsTo": "ObservableObject", "severity": "warning",
                "reason": "Or mark it @Observable, so that its view follows it" },
              { "name": "weak-navigation-controller", "kind": "require-modifier", "from": "types:coordinators",
                "property": "navigationController", "type": "UINavigationController", "modifier": "weak",
                "reason": "A strong one makes a retain cycle" },
              { "name": "who-creates-coordinators", "kind": "forbid", "via": "types", "creating": true,
                "except": ["Delegates", "types:delegates", "types:previews", "types:doubles"], "to": "types:coordinators",
                "reason": "Only the app and scene delegates and other coordinators create coordinators" },
              { "name": "coordinators-share-a-protocol", "kind": "common-protocol", "from": "types:coordinators",
                "ignore": ["*Delegate", "*DataSource"] },
              { "name": "sub-coordinators-are-lazy", "kind": "require-modifier", "from": "types:coordinators",
                "type": ["types:coordinators", "types:coordinator-protocols"], "injected": false, "modifier": ["lazy", "weak", "unowned"] },
              { "name": "no-child-arrays", "kind": "forbid-property", "from": "types:coordinators",
                "property": ["children", "childCoordinators"], "type": ["[types:coordinators]", "[types:coordinator-protocols]"],
                "reason": "Each sub-coordinator has a property of its own" },
              { "name": "no-storyboards", "kind": "forbid-code", "code": "UIStoryboard" },
              { "name": "no-storyboard-files", "kind": "forbid-files", "named": "*.storyboard", "except": "**/Launch*.storyboard" },
              { "name": "no-swiftui-app", "kind": "forbid-types", "conformsTo": "App", "attribute": "main",
                "reason": "The app and scene delegates start the first coordinator" }
            ]
          }
        }

        """#
}
