import Findings
import HNCSupport
import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct PresetTests {
    static let business = "App/Modules/Notes/Business/Saga.swift"
    static let screen = "App/Modules/Notes/UI/Page.swift"

    static let trees: [Preset: [String: String]] = [
        .layered: swiftModules([
            "Shared": "", "Analytics": "", "DesignSystem": "Shared SwiftUI", "Networking": "Shared",
            "Persistence": "Shared",
            "Data": "Networking Persistence", "Domain": "Data", "FeatureFeed": "Domain DesignSystem",
            "FeatureUser": "Domain",
            "Reader/Main.swift": "FeatureFeed Analytics", "ShareExtension/Main.swift": "Domain",
            "Tests/DataTests/T.swift": "FeatureFeed",
        ]) + [
            "Sources/Domain/Post.swift": "struct Post { let id: Int }\nfinal class PostService {}",
            "Sources/FeatureFeed/Feed.swift":
                "struct Feed: View {}\n@MainActor class FeedViewModel {}\nenum Tab { case top }",
        ],
        .clean: swiftModules([
            "Domain": "", "Networking": "", "Data": "Domain Networking", "Shared": "Data", "DesignSystem": "Shared",
            "Features/Feed/Code.swift": "Shared", "Features/User/Code.swift": "Domain",
            "App/Main.swift": "Feed User Data",
        ]) + [
            "Sources/Domain/Posts.swift": "import Foundation\npublic protocol PostUseCase {}",
            "Sources/Data/Posts.swift":
                "import Domain\nclass PostRepository {}\nextension PostRepository: PostUseCase {}",
        ],
        .relux: swiftModules([
            "AuthModels": "", "NoteModels": "", "AuthServiceInt": "AuthModels", "AuthReluxInt": "AuthModels",
            "NoteServiceInt": "NoteModels",
            "AuthServiceImpl": "AuthServiceInt", "AuthReluxImpl": "AuthServiceInt", "AuthUIAPI": "SwiftUI",
            "AuthUI": "AuthUIAPI SwiftUI",
            "MainOrchestration": "AuthServiceInt NoteServiceInt", "AuthTestSupport": "AuthModels",
            "App/Main.swift": "AuthUI AuthReluxImpl",
            "Tests/AuthTests/T.swift": "AuthTestSupport",
        ]) + [
            "App/Modules/Notes/Notes.swift":
                "enum Notes { enum UI {}; enum Business {} }\nenum Tags { enum Business {} }",
            business: "extension Notes.Business { actor Saga {}; struct State {} }",
            "App/Modules/Tags/Business/State.swift": "extension Tags.Business { struct State {} }",
            screen: """
            extension Notes.UI {
                struct Page: Relux.UI.View { let state: Notes.Business.State; struct Props {} }
                struct Container: Relux.UI.Container { func load() async { await actions { } } }
            }
            """,
        ],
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
            class AppCoordinator: Coordinator { private(set) weak var navigationController: UINavigationController?
                lazy var feed = FeedCoordinator()
                struct Tab { let coordinator: FeedCoordinator }
                let tab: AppCoordinator<Int>.Tab
                func start() { let navigationController = UINavigationController(); FeedCoordinator(); FeedView() } }
            """,
            "App/FeedCoordinator.swift":
                "class FeedCoordinator: Coordinator { var navigationController: UINavigationController { fatalError() } }",
            "App/FeedView.swift":
                "import SwiftUI\nstruct FeedView { let model: FeedViewModel\nclass Coordinator {}\nfunc make() { "
                + "Coordinator() } }",
            "App/FeedViewModel.swift": "@Observable class FeedViewModel { weak var owner: FeedCoordinator? }",
            "App/Feed.swift": """
            struct Feed: View {}
            class Search: ObservableObject {}
            struct FeedRoute { let owner: FeedCoordinator; let stack: UINavigationController }
            class CoordinatorMock: Coordinator { let real = FeedCoordinator() }
            #Preview { FeedCoordinator() }
            """,
            "App/LaunchScreen.storyboard": "",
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
        (.layered, "models-are-sendable", "Domain", "final class User {}"),
        (.layered, "ui-is-main-actor", "FeatureFeed", "class Model: ObservableObject {}"),
        (.clean, "core-uses-no-layer", "Networking", "import Domain"),
        (.clean, "domain-has-no-ui", "Domain", "import SwiftUI"),
        (.clean, "domain-has-no-framework", "Domain", "import CoreData"),
        (.clean, "repositories-serve-domain", "Data", "struct UserRepository {}"),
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
        (.mvvmC, "view-models-are-observable", "App/B.swift", "class UserViewModel {}"),
        (
            .mvvmC, "weak-navigation-controller", "App/B.swift",
            "class B: Coordinator { let stack = UINavigationController() }"
        ),
        (.mvvmC, "who-creates-coordinators", "App/FeedViewModel.swift", "let c = FeedCoordinator()"),
        (.mvvmC, "coordinators-share-a-protocol", "App/B.swift", "class UserCoordinator: NSObject {}"),
        (
            .mvvmC, "sub-coordinators-are-lazy", "App/B.swift",
            "class B: Coordinator { let feed: FeedCoordinator = .init() }"
        ),
        (.mvvmC, "no-child-arrays", "App/B.swift", "class B: Coordinator { var flows: [any Coordinator] = [] }"),
        (.mvvmC, "no-storyboards", "App/B.swift", "let board = UIStoryboard()"),
        (.mvvmC, "no-storyboard-files", "App/Main.storyboard", ""),
        (.mvvmC, "no-swiftui-app", "App/B.swift", "@main struct Reader: App {}"),
        (.relux, "models-use-no-layer", "AuthModels", "import AuthServiceInt"),
        (.relux, "interfaces-use-models", "AuthReluxInt", "import AuthServiceInt"),
        (.relux, "implementations-use-interfaces", "AuthReluxImpl", "import AuthServiceImpl"),
        (.relux, "ui-imports", "AuthUI", "import AuthServiceImpl"),
        (.relux, "orchestration-imports", "MainOrchestration", "import AuthUI"),
        (.relux, "test-support-imports", "AuthTestSupport", "import AuthReluxImpl"),
        (.relux, "test-support-is-for-tests", "App/Main.swift", "import AuthTestSupport"),
        (.relux, "business-has-no-ui", "AuthServiceImpl", "import SwiftUI"),
        (.relux, "domains-are-independent", "AuthServiceImpl", "import NoteServiceInt"),
        (.relux, "business-folders-have-no-ui", business, "import SwiftUI"),
        (.relux, "business-names-no-ui", business, "let page: Notes.UI.Page"),
        (.relux, "ui-names-no-implementation", screen, "let saga: Notes.Business.Saga"),
        (.relux, "domain-folders-are-independent", business, "let tags: Tags.Business.State"),
        (.relux, "types-are-nested", business, "struct Loose {}"),
        (.relux, "views-are-relux-views", screen, "extension Notes.UI { struct Row: View {} }"),
        (
            .relux, "views-take-no-environment-object", screen,
            "extension Notes.UI.Page { @EnvironmentObject var all: All }"
        ),
        (
            .relux, "only-containers-dispatch", screen,
            "extension Notes.UI.Page { func tap() async { await actions { } } }"
        ),
    ]

    @Test(arguments: Preset.allCases) func itsTreePassesAndEveryRuleHasABreak(preset: Preset) throws {
        let report = try audit(Self.trees[preset] ?? [:], preset: preset)
        #expect(report.findings.filter { $0.rule != "layers.unplaced" }.map(\.message) == [])
        let rules = try JSON(parsing: preset.text.utf8, strict: true)["boundaries"]?["rules"]?.array?.compactMap {
            $0["name"]?.string
        }
        #expect(rules == Self.breaks.filter { $0.0 == preset }.map(\.1))
    }

    @Test(arguments: breaks) func oneLineBreaksOneRule(preset: Preset, rule: String, place: String, line: String) throws
    {
        var files = Self.trees[preset] ?? [:]
        files[swiftFile(of: place), default: ""] += "\n" + line
        #expect(try audit(files, preset: preset).checks.flatMap(\.findings).map(\.rule) == [rule])
    }
}
