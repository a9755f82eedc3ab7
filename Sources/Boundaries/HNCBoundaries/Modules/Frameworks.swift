/// What we know of Apple's frameworks, whose source is not in the tree.
enum Frameworks {
    /// Those that an app is likely to name a folder after.
    static let likeFolders: Set = [
        "Accessibility", "Accounts", "AppIntents", "AppKit", "Charts", "Combine", "Contacts", "CoreData", "Foundation",
        "Intents", "Messages", "Network", "Photos", "Security", "Social", "Speech", "SwiftUI", "Testing", "Translation",
        "UIKit", "Vision",
    ]

    /// Those that a rule is likely to name.
    static let common = likeFolders.union([
        "ARKit", "AVFoundation", "AVKit", "CarPlay", "CloudKit", "Cocoa", "CoreBluetooth", "CoreGraphics", "CoreImage",
        "CoreLocation", "CoreML", "CoreMotion", "CoreText", "CryptoKit", "Dispatch", "EventKit", "FoundationNetworking",
        "GameKit", "HealthKit", "HomeKit", "MapKit", "MessageUI", "Metal", "OSLog", "Observation", "PDFKit", "PassKit",
        "PhotosUI", "RealityKit", "SafariServices", "SceneKit", "SpriteKit", "StoreKit", "SwiftData", "TVUIKit",
        "TipKit", "UserNotifications", "WatchKit", "WebKit", "WidgetKit", "XCTest",
    ])

    /// What their types inherit from, as far as rules ask.
    static let supertypes: [String: [String]] = {
        let subtypes = [
            "View": [
                "UIViewRepresentable", "UIViewControllerRepresentable", "NSViewRepresentable",
                "NSViewControllerRepresentable", "Shape", "InsettableShape",
            ],
            "UIView": [
                "UIControl", "UIButton", "UILabel", "UIImageView", "UIScrollView", "UIStackView", "UITextView",
                "UITextField", "UITableView", "UITableViewCell", "UICollectionView", "UICollectionViewCell",
                "UICollectionReusableView",
            ],
            "UIViewController": [
                "UITableViewController", "UICollectionViewController", "UIPageViewController", "UIHostingController",
                "UINavigationController", "UITabBarController", "UISplitViewController",
            ],
            "Sendable": ["Error", "LocalizedError", "CodingKey", "Actor"],
            "Encodable": ["Codable"], "Decodable": ["Codable"], "Equatable": ["Hashable", "Comparable"],
        ]
        var supertypes: [String: [String]] = [:]
        for (supertype, types) in subtypes {
            for type in types { supertypes[type, default: []].append(supertype) }
        }
        return supertypes
    }()

    /// Types whose subtypes are `@MainActor` without saying so.
    static let mainActorTypes: Set = [
        "View", "App", "Scene", "ViewModifier", "UIView", "UIViewController", "UIResponder", "NSView",
        "NSViewController", "NSResponder",
    ]
}
