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
        .target(name: "Findings", path: "Sources/Core/Findings"),
        .target(name: "HNCSupport", dependencies: ["HNCSpawn"], path: "Sources/Core/HNCSupport"),
        .target(name: "HNCSpawn", path: "Sources/Core/HNCSpawn"),
        .target(name: "HNCReporting", dependencies: ["Findings", "HNCSupport"], path: "Sources/Core/HNCReporting"),

        .systemLibrary(
            name: "HNCLibXML2", path: "Sources/Parser/HNCLibXML2", pkgConfig: "libxml-2.0",
            providers: [.apt(["libxml2-dev"])]),
        .target(name: "HNCBridge", dependencies: ["HNCLibXML2"], path: "Sources/Parser/HNCBridge"),
        .target(name: "HTMLDocument", dependencies: ["HNCBridge"], path: "Sources/Parser/HTMLDocument"),
        .target(name: "HNModel", path: "Sources/Parser/HNModel"),
        .target(name: "HNParser", dependencies: ["HTMLDocument", "HNModel"], path: "Sources/Parser/HNParser"),

        .target(name: "HNMarkup", dependencies: ["HNModel"], path: "Sources/Markup/HNMarkup"),
        .target(
            name: "HNCSelectors", dependencies: ["HNParser", "HTMLDocument", "HNCSupport"],
            path: "Sources/Markup/HNCSelectors"),

        .target(
            name: "HNCContracts",
            dependencies: [
                "HNCServer", "HNCSelectors", "HNMarkup", "HNParser", "HTMLDocument", "HNModel", "Findings",
                "HNCSupport",
            ],
            path: "Sources/Contracts/HNCContracts", resources: [.embedInCode("Drift/profile.json")]),
        .target(
            name: "HNCRecordings", dependencies: ["HNParser", "HTMLDocument", "HNModel", "Findings", "HNCSupport"],
            path: "Sources/Contracts/HNCRecordings"),

        .target(
            name: "HNCScan",
            dependencies: [
                "HNCContracts", "HNCSelectors", "HNMarkup", "HNParser", "HTMLDocument", "Findings", "HNCSupport",
            ], path: "Sources/Tools/HNCScan"),
        .target(
            name: "HNCLive",
            dependencies: [
                "Checks", "HNCScan", "HNCClient", "HNCContracts", "HNCRecordings", "Findings", "HNParser", "HNModel",
                "HNCSupport",
            ], path: "Sources/Tools/HNCLive"),
        .target(
            name: "HNCClient", dependencies: ["HNParser", "HNModel", "HNCSupport"], path: "Sources/Tools/HNCClient"),
        .target(
            name: "HNCMonitoring", dependencies: ["HNCReporting", "HNCClient", "Findings", "HNCSupport"],
            path: "Sources/Tools/HNCMonitoring"),
        .target(
            name: "HNCServer", dependencies: ["HNCRecordings", "HNParser", "HNModel", "HNCSupport"],
            path: "Sources/Tools/HNCServer"),

        .target(
            name: "HNCBoundaries", dependencies: ["Findings", "HNCSupport"],
            path: "Sources/Boundaries/HNCBoundaries",
            resources: [
                .embedInCode("Presets/layered.json"), .embedInCode("Presets/clean.json"),
                .embedInCode("Presets/feature-folders.json"), .embedInCode("Presets/mvvm-c.json"),
                .embedInCode("Presets/relux.json"),
            ]),

        .target(name: "Budgets", dependencies: ["Findings", "HNCSupport"], path: "Sources/Budgets/Budgets"),
        .target(
            name: "HNCWorkloads",
            dependencies: [
                "Checks", "HNCContracts", "Budgets", "Findings", "HNMarkup", "HNParser", "HNModel", "HTMLDocument",
                "HNCSupport",
            ], path: "Sources/Budgets/HNCWorkloads"),

        .target(
            name: "Checks",
            dependencies: [
                "HNCScan", "HNCRecordings", "HNCContracts", "HNCBoundaries", "Budgets", "Findings", "HNParser",
                "HNModel", "HNCSupport",
            ], path: "Sources/App/Checks"),
        .target(
            name: "HNContractTesting",
            dependencies: ["Checks", "HNCContracts", "Findings", "HNMarkup", "HNParser", "HNModel", "HNCSupport"],
            path: "Sources/App/HNContractTesting"),
        .target(
            name: "HNCCommands",
            dependencies: [
                "HNCLive", "HNCWorkloads", "Checks", "HNCMonitoring", "HNCReporting", "HNCServer", "HNCClient",
                "HNCRecordings", "HNCContracts", "HNCBoundaries", "Budgets", "Findings", "HNMarkup", "HNParser",
                "HNCScan", "HNCSelectors", "HNModel", "HTMLDocument", "HNCSupport",
            ],
            path: "Sources/App/HNCCommands",
            resources: [
                .embedInCode("Templates/config.json"), .embedInCode("Templates/monitor.yml"),
                .embedInCode("Templates/pull-request.yml"),
            ]),
        .executableTarget(name: "hncontract", dependencies: ["HNCCommands"], path: "Sources/App/hncontract"),
        .plugin(
            name: "HNContractPlugin",
            capability: .command(intent: .custom(verb: "hncontract", description: "Run hncontract in this package")),
            dependencies: ["hncontract"], path: "Sources/App/HNContractPlugin"),

        .testTarget(name: "TestHelpers", dependencies: ["HNCCommands"]),
        .testTarget(name: "UnitTests", dependencies: ["TestHelpers", "HNCCommands", "HNContractTesting"]),
        .testTarget(name: "EndToEndTests", dependencies: ["TestHelpers", "hncontract", "HNContractTesting"]),
    ],
    swiftLanguageModes: [.v6]
)
