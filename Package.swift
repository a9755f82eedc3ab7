// swift-tools-version: 6.0
import PackageDescription

// SwiftPM refuses a graph in which two targets share a name, so every module outside a product starts with HN.
let package = Package(
    name: "hncontract",
    platforms: [.macOS(.v15), .iOS(.v18)],
    products: [
        .executable(name: "hncontract", targets: ["hncontract"]),
        .plugin(name: "HNContractPlugin", targets: ["HNContractPlugin"]),
        .library(name: "HNParser", targets: ["HNParser", "HNModel", "HTMLDocument"]),
        .library(name: "Checks", targets: ["Checks", "Findings"]),
        .library(name: "HNContractTesting", targets: ["HNContractTesting"]),
        .library(name: "Budgets", targets: ["Budgets", "Findings"]),
    ],
    targets: [
        .executableTarget(name: "hncontract", dependencies: ["HNCCommands"]),
        .plugin(
            name: "HNContractPlugin",
            capability: .command(intent: .custom(verb: "hncontract", description: "Run hncontract in this package")),
            dependencies: ["hncontract"], path: "Sources/HNContractPlugin"),
        .target(
            name: "HNCCommands",
            dependencies: [
                "HNCLive", "HNCWorkloads", "Checks", "HNCMonitoring", "HNCReporting", "HNCServer", "HNCClient",
                "HNCRecordings", "HNCContracts", "HNCBoundaries", "Budgets", "Findings", "HNMarkup", "HNParser",
                "HNCScan", "HNCSelectors", "HNModel", "HTMLDocument", "HNCSupport",
            ],
            resources: [
                .embedInCode("Templates/config.json"), .embedInCode("Templates/monitor.yml"),
                .embedInCode("Templates/pull-request.yml"),
            ]),
        .target(
            name: "HNContractTesting",
            dependencies: ["Checks", "HNCContracts", "Findings", "HNMarkup", "HNParser", "HNModel", "HNCSupport"]),
        .target(
            name: "HNCLive",
            dependencies: [
                "Checks", "HNCScan", "HNCClient", "HNCContracts", "HNCRecordings", "Findings", "HNParser", "HNModel",
                "HNCSupport",
            ]),
        .target(
            name: "HNCWorkloads",
            dependencies: [
                "Checks", "HNCContracts", "Budgets", "Findings", "HNMarkup", "HNParser", "HNModel", "HTMLDocument",
                "HNCSupport",
            ]),
        .target(
            name: "Checks",
            dependencies: [
                "HNCScan", "HNCRecordings", "HNCContracts", "HNCBoundaries", "Budgets", "Findings", "HNParser",
                "HNModel", "HNCSupport",
            ]),
        .target(
            name: "HNCScan",
            dependencies: [
                "HNCContracts", "HNCSelectors", "HNMarkup", "HNParser", "HTMLDocument", "Findings", "HNCSupport",
            ]),
        .target(name: "HNCMonitoring", dependencies: ["HNCReporting", "HNCClient", "Findings", "HNCSupport"]),
        .target(name: "HNCReporting", dependencies: ["Findings", "HNCSupport"]),
        .target(name: "HNCServer", dependencies: ["HNCRecordings", "HNParser", "HNModel", "HNCSupport"]),
        .target(name: "HNCClient", dependencies: ["HNParser", "HNModel", "HNCSupport"]),
        .target(
            name: "HNCRecordings", dependencies: ["HNParser", "HTMLDocument", "HNModel", "Findings", "HNCSupport"]),
        .target(
            name: "HNCContracts",
            dependencies: [
                "HNCServer", "HNCSelectors", "HNMarkup", "HNParser", "HTMLDocument", "HNModel", "Findings",
                "HNCSupport",
            ],
            resources: [.embedInCode("Drift/profile.json")]),
        .target(
            name: "HNCBoundaries", dependencies: ["Findings", "HNCSupport"],
            resources: [
                .embedInCode("Presets/layered.json"), .embedInCode("Presets/clean.json"),
                .embedInCode("Presets/feature-folders.json"), .embedInCode("Presets/mvvm-c.json"),
                .embedInCode("Presets/relux.json"),
            ]),
        .target(name: "Budgets", dependencies: ["Findings", "HNCSupport"]),
        .target(name: "HNCSelectors", dependencies: ["HNParser", "HTMLDocument", "HNCSupport"]),
        .target(name: "Findings"),
        .target(name: "HNMarkup", dependencies: ["HNModel"]),
        .target(name: "HNParser", dependencies: ["HTMLDocument", "HNModel"]),
        .target(name: "HNModel"),
        .target(name: "HTMLDocument", dependencies: ["HNCBridge"]),
        .target(name: "HNCSupport", dependencies: ["HNCSpawn"]),
        .target(name: "HNCSpawn"),
        .target(name: "HNCBridge", dependencies: ["HNCLibXML2"]),
        .systemLibrary(name: "HNCLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),

        .testTarget(name: "TestHelpers", dependencies: ["HNCCommands"]),
        .testTarget(name: "UnitTests", dependencies: ["TestHelpers", "HNCCommands", "HNContractTesting"]),
        .testTarget(name: "EndToEndTests", dependencies: ["TestHelpers", "hncontract", "HNContractTesting"]),
    ],
    swiftLanguageModes: [.v6]
)
