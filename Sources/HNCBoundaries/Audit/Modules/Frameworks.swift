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

    /// What a toolchain or an SDK has, but for the frameworks that are there to draw. Any other name is taken for a
    /// package's, which a rule then asks about.
    static let withoutUI: Set = [
        "AVFAudio", "AVFoundation", "Accelerate", "Accessibility", "Accounts", "ActivityKit", "AdServices", "AdSupport",
        "AlarmKit", "Android", "AppIntents", "AppTrackingTransparency", "AppleArchive", "ApplicationServices",
        "AudioToolbox", "AudioUnit", "AuthenticationServices", "BackgroundAssets", "BackgroundTasks", "Bionic",
        "CFNetwork", "CRT", "CallKit", "ClassKit", "CloudKit", "Combine", "CommonCrypto", "CompilerPluginSupport",
        "Compression", "Contacts", "CoreAudio", "CoreBluetooth", "CoreData", "CoreFoundation", "CoreGraphics",
        "CoreHaptics", "CoreImage", "CoreLocation", "CoreMIDI", "CoreML", "CoreMedia", "CoreMotion", "CoreNFC",
        "CoreServices", "CoreSpotlight", "CoreTelephony", "CoreText", "CoreTransferable", "CoreVideo", "CoreWLAN",
        "CreateML", "CryptoKit", "CryptoTokenKit", "Cxx", "CxxStdlib", "Darwin", "DeveloperToolsSupport", "DeviceCheck",
        "Dispatch", "Distributed", "EventKit", "ExtensionFoundation", "ExternalAccessory", "FileProvider", "Foundation",
        "FoundationEssentials", "FoundationInternationalization", "FoundationModels", "FoundationNetworking",
        "FoundationXML", "GameController", "GameplayKit", "Glibc", "GroupActivities", "HealthKit", "HomeKit", "IOKit",
        "IOSurface", "ImageIO", "Intents", "JavaScriptCore", "LocalAuthentication", "MachO", "MediaAccessibility",
        "Metal", "MetricKit", "MobileCoreServices", "MultipeerConnectivity", "MusicKit", "Musl", "NaturalLanguage",
        "NearbyInteraction", "Network", "NetworkExtension", "OSLog", "ObjectiveC", "Observation", "PackagePlugin",
        "Photos", "PushKit", "RegexBuilder", "SQLite3", "Security", "ServiceManagement", "ShazamKit", "SoundAnalysis",
        "Spatial", "Speech", "StoreKit", "Swift", "SwiftData", "Synchronization", "System", "SystemConfiguration",
        "TabularData", "UniformTypeIdentifiers", "UserNotifications", "VideoToolbox", "Vision", "WASILibc",
        "WatchConnectivity", "WeatherKit", "WinSDK", "_Concurrency", "_StringProcessing", "dnssd", "libkern", "notify",
        "os", "simd", "ucrt", "zlib",
    ]

    static let all = common.union(withoutUI).union([
        "ContactsUI", "EventKitUI", "IntentsUI", "LinkPresentation", "MediaPlayer", "MetalKit", "PencilKit",
        "QuartzCore",
        "QuickLook", "ReplayKit", "UserNotificationsUI", "VisionKit",
    ])

    static func has(_ name: String) -> Bool { all.contains(name) }

    /// True for a type whose values code has at hand without ever naming it.
    static func isEverydayType(_ name: String) -> Bool {
        everydayTypes.contains(name) || ["UI", "NS", "CG"].contains(where: name.hasPrefix)
    }

    private static let everydayTypes: Set = [
        "Animation", "Array", "AttributedString", "Binding", "Bool", "Bundle", "ButtonStyle", "Calendar", "Character",
        "Collection", "Color", "Comparable", "Data", "Date", "DateFormatter", "Decimal", "Dictionary", "Double",
        "Encodable", "EnvironmentValues", "Error", "Float", "Font", "Image", "Int", "Notification.Name", "Optional",
        "Publisher", "Result", "Sequence", "Set", "ShapeStyle", "String", "StringProtocol", "Text", "TimeInterval",
        "URL", "UserDefaults", "View",
    ]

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
