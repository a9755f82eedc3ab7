import HNCSupport

/// The modules outside a tree that a config may name though nothing imports them. Any other name that matches nothing
/// is more likely that of a part which has been renamed.
struct OutsideNames {
    /// What teams most often keep out of a layer.
    private static let packages: Set = [
        "Alamofire", "AlamofireImage", "Amplitude", "Apollo", "ArgumentParser", "AsyncHTTPClient", "CocoaLumberjack",
        "ComposableArchitecture", "Dependencies", "Factory", "Firebase", "FirebaseAnalytics", "FirebaseAuth",
        "FirebaseCore", "FirebaseCrashlytics", "FirebaseFirestore", "FirebaseMessaging", "Fluent", "Fuzi", "GRDB",
        "GoogleMobileAds", "Hummingbird", "Kanna", "KeychainAccess", "Kingfisher", "Lottie", "Mixpanel", "Moya", "NIO",
        "NIOCore", "Nimble", "Nuke", "NukeUI", "PromiseKit", "Quick", "ReactiveSwift", "Realm", "RealmSwift",
        "RevenueCat",
        "RxCocoa", "RxRelay", "RxSwift", "SDWebImage", "SQLite", "Sentry", "SnapKit", "SnapshotTesting", "Starscream",
        "Stripe", "SwiftSoup", "SwiftyJSON", "Swinject", "Vapor",
    ]

    private let names: Set<String>

    /// - Parameters:
    ///   - listed: The config's `outside`.
    ///   - tree: What its files import is known.
    ///   - manifests: So are their dependencies.
    init(listed: [String], in tree: SourceTree, manifests: [Manifest]) {
        let dependencies = manifests.flatMap(\.targets).flatMap(\.dependencies).map(\.name)
        names = Frameworks.all.union(Self.packages).union(tree.importedNames).union(listed + dependencies)
    }

    /// For a name, a pattern, or a part of a module as in `os.log`.
    func include(_ written: String) -> Bool {
        let module = String(written.prefix { $0 != "." })
        if names.contains(written) || names.contains(module) { return true }
        return written.contains { "*?".contains($0) } && names.contains(where: Glob(name: module).matches(name:))
    }

    /// A layer takes no outside module by the end of its name, so that `*UI` does not take in SwiftUI.
    func include(anyOf layer: Layer) -> Bool {
        layer.modules.map(\.description).contains { !$0.hasPrefix("*") && include($0) }
    }
}
