import Findings
import HNCBoundaries
import HNCSupport
import Testing

@testable import TestHelpers

func audit(_ files: [String: String], config: String = "{}", preset: Preset? = nil) throws -> Report {
    let sandbox = try Sandbox(files)
    let architecture = try Architecture(
        Settings(JSON(parsing: config.utf8), keys: Architecture.keys), folder: sandbox.path, preset: preset)
    return try withExtendedLifetime(sandbox) { try Audit(architecture, root: sandbox.path).report() }
}

struct PresetTests {
    static let trees: [Preset: [String: String]] = [
        .layered: swiftModules([
            "Shared": "", "Analytics": "", "DesignSystem": "Shared SwiftUI", "Networking": "Shared",
            "Persistence": "Shared",
            "Data": "Networking Persistence", "Domain": "Data", "FeatureFeed": "Domain DesignSystem",
            "FeatureUser": "Domain",
            "Reader/Main.swift": "FeatureFeed Analytics", "ShareExtension/Main.swift": "Domain",
            "Tests/DataTests/T.swift": "FeatureFeed",
        ]),
        .clean: swiftModules([
            "Domain": "", "Networking": "", "Data": "Domain Networking", "Shared": "Data", "DesignSystem": "Shared",
            "Features/Feed/Code.swift": "Shared", "Features/User/Code.swift": "Domain",
            "App/Main.swift": "Feed User Data",
        ]),
        .relux: swiftModules([
            "AuthModels": "", "NoteModels": "", "AuthServiceInt": "AuthModels", "AuthReluxInt": "AuthModels",
            "NoteServiceInt": "NoteModels",
            "AuthServiceImpl": "AuthServiceInt", "AuthReluxImpl": "AuthServiceInt", "AuthUIAPI": "SwiftUI",
            "AuthUI": "AuthUIAPI SwiftUI",
            "MainOrchestration": "AuthServiceInt NoteServiceInt", "AuthTestSupport": "AuthModels",
            "App/Main.swift": "AuthUI AuthReluxImpl",
            "Tests/AuthTests/T.swift": "AuthTestSupport",
        ]),
        .featureFolders: [
            "App/Models/Item.swift": "struct Item {}",
            "App/Networking/APIClient.swift": "actor APIClient { let item: Item }",
            "App/Utilities/Dates.swift": "enum Dates { static func of(_ item: Item) {} }",
            "App/Components/Row.swift": "struct Row { let item: Item }",
            "App/Features/Feed/FeedView.swift": "struct FeedView { let row = Row() } // URLSession",
            "App/Features/Feed/FeedViewModel.swift": "class FeedViewModel { let client = APIClient() }",
        ],
        .mvvmC: [
            "App/SceneDelegate.swift": "class SceneDelegate { let root = AppCoordinator() }",
            "App/AppCoordinator.swift": """
            import UIKit
            protocol Coordinator { var navigationController: UINavigationController? { get set } }
            class AppCoordinator { private(set) weak var navigationController: UINavigationController?
                func start() { let navigationController = UINavigationController(); FeedCoordinator(); FeedView() } }
            """,
            "App/FeedCoordinator.swift":
                "class FeedCoordinator { var navigationController: UINavigationController { fatalError() } }",
            "App/FeedView.swift":
                "import SwiftUI\nstruct FeedView { let model: FeedViewModel\nclass Coordinator {}\nfunc make() { "
                + "Coordinator() } }",
            "App/FeedViewModel.swift": "class FeedViewModel { weak var owner: FeedCoordinator? }",
        ],
    ]

    static let breaks: [(Preset, String, String, String)] = [
        (.layered, "base-uses-no-layer", "Analytics", "import Shared"),
        (.layered, "services-use-shared", "Networking", "import Persistence"),
        (.layered, "data-imports", "Data", "import DesignSystem"),
        (.layered, "domain-imports", "Domain", "import Networking"),
        (.layered, "domain-has-no-ui", "Domain", "import UIKit"),
        (.layered, "feature-imports", "FeatureFeed", "import Data"),
        (.layered, "features-are-independent", "FeatureFeed", "import FeatureUser"),
        (.layered, "app-imports", "Reader/Main.swift", "import Data"),
        (.layered, "extension-imports", "ShareExtension/Main.swift", "import Shared"),
        (.layered, "no-detached-tasks", "Shared", "let t = Task\n  .detached {}"),
        (.clean, "core-uses-no-layer", "Networking", "import Domain"),
        (.clean, "domain-has-no-ui", "Domain", "import SwiftUI"),
        (.clean, "data-imports", "Data", "import Shared"), (.clean, "shared-imports", "Shared", "import Feed"),
        (.clean, "design-system-imports", "DesignSystem", "import Data"),
        (.clean, "feature-imports", "Features/Feed/Code.swift", "import Data"),
        (.clean, "features-are-independent", "Features/Feed/Code.swift", "import User"),
        (.clean, "app-avoids-networking", "App/Main.swift", "import Networking"),
        (.featureFolders, "models-stand-alone", "App/Models/Item.swift", "let dates: Dates"),
        (.featureFolders, "helpers-use-models", "App/Utilities/Dates.swift", "let text = \"\\(APIClient.self)\""),
        (.featureFolders, "components-use-no-feature", "App/Components/Row.swift", "extension FeedView {}"),
        (
            .featureFolders, "views-do-no-networking", "App/Features/Feed/FeedView.swift",
            "let session = URLSession.shared"
        ),
        (.mvvmC, "views-are-swiftui", "App/OtherView.swift", "import UIKit"),
        (.mvvmC, "views-name-no-coordinator", "App/FeedView.swift", "var c: FeedCoordinator?"),
        (.mvvmC, "views-do-not-navigate", "App/FeedView.swift", "var n: UINavigationController?"),
        (.mvvmC, "view-models-have-no-uikit", "App/FeedViewModel.swift", "import UIKit"),
        (.mvvmC, "view-models-name-no-view", "App/FeedViewModel.swift", "var v: FeedView?"),
        (
            .mvvmC, "weak-navigation-controller", "App/FeedCoordinator.swift",
            "final class B { let navigationController: UINavigationController\ninit() {} }"
        ),
        (.mvvmC, "who-creates-coordinators", "App/FeedViewModel.swift", "let c = FeedCoordinator()"),
        (.relux, "models-use-no-layer", "AuthModels", "import AuthServiceInt"),
        (.relux, "interfaces-use-models", "AuthReluxInt", "import AuthServiceInt"),
        (.relux, "implementations-use-interfaces", "AuthReluxImpl", "import AuthServiceImpl"),
        (.relux, "ui-imports", "AuthUI", "import AuthServiceImpl"),
        (.relux, "orchestration-imports", "MainOrchestration", "import AuthUI"),
        (.relux, "test-support-imports", "AuthTestSupport", "import AuthReluxImpl"),
        (.relux, "test-support-is-for-tests", "App/Main.swift", "import AuthTestSupport"),
        (.relux, "business-has-no-ui", "AuthServiceImpl", "import SwiftUI"),
        (.relux, "domains-are-independent", "AuthServiceImpl", "import NoteServiceInt"),
    ]

    @Test(arguments: Preset.allCases) func itsTreePassesAndEveryRuleHasABreak(preset: Preset) throws {
        let report = try audit(Self.trees[preset] ?? [:], preset: preset)
        #expect(report.findings == [])
        let rules = try JSON(parsing: preset.text.utf8)["boundaries"]?["rules"]?.array?.compactMap {
            $0["name"]?.string
        }
        #expect(rules == Self.breaks.filter { $0.0 == preset }.map(\.1))
    }

    @Test(arguments: breaks) func oneLineBreaksOneRule(preset: Preset, rule: String, place: String, line: String) throws
    {
        var files = Self.trees[preset] ?? [:]
        files[swiftFile(of: place), default: ""] += "\n" + line
        #expect(try audit(files, preset: preset).findings.map(\.rule) == [rule])
    }
}
