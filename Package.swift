// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "hncontract",
    platforms: [.macOS(.v15), .iOS(.v18)],
    products: [
        .executable(name: "hncontract", targets: ["hncontract"]),
        .library(name: "HNParser", targets: ["HNParser", "HNModel", "HTMLDocument"]),
        .library(name: "Checks", targets: ["Checks", "Findings"]),
        .library(name: "Budgets", targets: ["Budgets", "Findings"]),
    ],
    targets: [
        .executableTarget(name: "hncontract", dependencies: ["CLI"]),
        .target(
            name: "CLI",
            dependencies: [
                "Checks", "Monitoring", "Reporting", "FixtureServer", "HNClient", "Recordings", "Contracts",
                "Boundaries", "Budgets", "Findings", "HNMarkup", "HNParser", "HNModel", "HTMLDocument", "Support",
            ], resources: ["config.json", "monitor.yml", "pull-request.yml"].map { .embedInCode("Templates/\($0)") }),
        .target(
            name: "Checks",
            dependencies: [
                "HNClient", "Recordings", "Contracts", "Boundaries", "Budgets", "Findings", "HNMarkup", "HNParser",
                "HNModel", "HTMLDocument", "Support",
            ]),
        .target(name: "Monitoring", dependencies: ["Reporting", "HNClient", "Findings", "Support"]),
        .target(name: "Reporting", dependencies: ["Findings", "Support"]),
        .target(name: "FixtureServer", dependencies: ["Recordings", "HNParser", "HNModel", "Support"]),
        .target(name: "HNClient", dependencies: ["HNParser", "HNModel", "Support"]),
        .target(name: "Recordings", dependencies: ["HNParser", "HNModel", "Findings", "Support"]),
        .target(
            name: "Contracts", dependencies: ["HNParser", "HTMLDocument", "HNModel", "Findings", "Support"],
            resources: [.embedInCode("Drift/profile.json")]),
        .target(
            name: "Boundaries", dependencies: ["Findings", "Support"],
            resources: ["layered", "clean", "feature-folders", "mvvm-c", "relux"].map {
                .embedInCode("Presets/\($0).json")
            }),
        .target(name: "Budgets", dependencies: ["Findings", "Support"]),
        .target(name: "Findings"),
        .target(name: "HNMarkup", dependencies: ["HNModel"]),
        .target(name: "HNParser", dependencies: ["HTMLDocument", "HNModel"]),
        .target(name: "HNModel"),
        .target(name: "HTMLDocument", dependencies: ["CHTMLBridge"]),
        .target(name: "Support", dependencies: ["CSpawn"]),
        .target(name: "CSpawn"),
        .target(name: "CHTMLBridge", dependencies: ["CLibXML2"]),
        .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
        .testTarget(
            name: "HNContractTests",
            dependencies: [
                "hncontract", "CLI", "Checks", "Monitoring", "Reporting", "FixtureServer", "HNClient", "Recordings",
                "Contracts", "Boundaries", "Budgets", "Findings", "HNMarkup", "HNParser", "HNModel", "HTMLDocument",
                "Support",
            ]),
    ],
    swiftLanguageModes: [.v6]
)
