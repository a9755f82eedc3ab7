// swift-tools-version: 6.0
import PackageDescription

// Apple's SDKs have libxml2 and no pkg-config, so there Xcode would warn of a missing file.
#if os(Linux)
    let libxml2Config: String? = "libxml-2.0"
#else
    let libxml2Config: String? = nil
#endif

// A target's dependencies are exactly the modules that it imports. The rules of hncontract.json hold it to that.
// SwiftPM refuses a graph in which two targets share a name, so every module outside a product starts with HN.
let package = Package(
    name: "hncontract",
    platforms: [.macOS(.v14), .iOS(.v17)],
    products: [
        .executable(name: "hncontract", targets: ["hncontract"]),
        .plugin(name: "HNContractPlugin", targets: ["HNContractPlugin"]),
        .library(name: "HNParser", targets: ["HNParser", "HNModel", "HTMLDocument"]),
        .library(name: "Checks", targets: ["Checks", "Findings"]),
        .library(name: "HNScraperTesting", targets: ["HNScraperTesting"]),
        .library(name: "HNContractTesting", targets: ["HNContractTesting"]),
        .library(name: "Budgets", targets: ["Budgets", "Findings"]),
    ],
    targets: [
        .systemLibrary(name: "HNCLibC"),
        .target(name: "HNCSpawn"),
        .target(name: "HNCBytes", dependencies: ["HNCLibC"]),
        .target(name: "Findings", dependencies: ["HNCBytes"]),
        .target(name: "HNCSupport", dependencies: ["HNCBytes"]),
        .target(name: "HNCProcesses", dependencies: ["HNCBytes", "HNCSpawn", "HNCSupport"]),
        .target(name: "HNCReporting", dependencies: ["Findings", "HNCSupport"]),

        .systemLibrary(name: "HNCLibXML2", pkgConfig: libxml2Config, providers: [.apt(["libxml2-dev"])]),
        .target(name: "HNCBridge", dependencies: ["HNCLibXML2"], linkerSettings: [.linkedLibrary("xml2")]),
        .target(name: "HTMLDocument", dependencies: ["HNCBridge", "HNCBytes"]),
        .target(name: "HNModel"),
        .target(name: "HNParser", dependencies: ["HNCBytes", "HNModel", "HTMLDocument"]),
        .target(name: "HNMarkup", dependencies: ["HNCBytes", "HNModel"]),

        .target(
            name: "HNCContracts",
            dependencies: ["Findings", "HNCBytes", "HNCSupport", "HNMarkup", "HNModel", "HNParser", "HTMLDocument"]),
        .target(
            name: "HNScraperTesting",
            dependencies: [
                "Budgets", "Findings", "HNCBytes", "HNCContracts", "HNCSelectors", "HNCSupport", "HNMarkup", "HNModel",
                "HNParser",
            ]),
        .target(
            name: "HNCSelectors",
            dependencies: ["Findings", "HNCBytes", "HNCContracts", "HNCSupport", "HNModel", "HNParser", "HTMLDocument"]),
        .target(
            name: "HNCScan",
            dependencies: [
                "Findings", "HNCBytes", "HNCContracts", "HNCProcesses", "HNCReporting", "HNCSelectors", "HNCSupport",
                "HNMarkup", "HNParser", "HTMLDocument",
            ]),
        .target(
            name: "HNCRun",
            dependencies: [
                "Findings", "HNCBytes", "HNCContracts", "HNCProcesses", "HNCScan", "HNCSelectors", "HNCSpawn",
                "HNCSupport", "HNMarkup", "HNModel", "HNParser", "HTMLDocument",
            ]),
        .target(name: "HNCBoundaries", dependencies: ["Findings", "HNCBytes", "HNCProcesses", "HNCSupport"]),
        .target(name: "Budgets", dependencies: ["Findings", "HNCSupport"]),

        .target(
            name: "Checks",
            dependencies: [
                "Budgets", "Findings", "HNCBoundaries", "HNCContracts", "HNCProcesses", "HNCRun", "HNCScan",
                "HNCSelectors", "HNCSupport", "HNMarkup", "HNModel", "HNParser", "HTMLDocument",
            ]),
        .target(name: "HNContractTesting", dependencies: ["Checks", "HNCContracts", "HNModel", "HNScraperTesting"]),
        .target(
            name: "HNCMonitor",
            dependencies: [
                "Findings", "HNCBytes", "HNCContracts", "HNCReporting", "HNCScan", "HNCSupport", "HNModel", "HNParser",
            ]),
        .target(
            name: "HNCCommands",
            dependencies: [
                "Budgets", "Checks", "Findings", "HNCBoundaries", "HNCBytes", "HNCContracts", "HNCMonitor",
                "HNCProcesses",
                "HNCReporting", "HNCRun", "HNCScan", "HNCSelectors", "HNCSupport", "HNMarkup", "HNModel", "HNParser",
                "HTMLDocument",
            ]),
        .executableTarget(name: "hncontract", dependencies: ["HNCCommands"]),
        .plugin(
            name: "HNContractPlugin",
            capability: .command(intent: .custom(verb: "hncontract", description: "Run hncontract in this package")),
            dependencies: ["hncontract"], path: "Sources/HNContractPlugin"),

        .testTarget(
            name: "TestHelpers",
            dependencies: [
                "Checks", "Findings", "HNCBoundaries", "HNCBytes", "HNCContracts", "HNCMonitor", "HNCProcesses",
                "HNCRun", "HNCScan", "HNCSelectors", "HNCSupport", "HNMarkup", "HNModel", "HNParser",
            ]),
        .testTarget(
            name: "UnitTests",
            dependencies: [
                "Budgets", "Checks", "Findings", "HNCBoundaries", "HNCBytes", "HNCCommands", "HNCContracts",
                "HNCMonitor", "HNCProcesses", "HNCReporting", "HNCRun", "HNCScan", "HNCSelectors", "HNCSpawn",
                "HNCSupport", "HNContractTesting", "HNMarkup", "HNModel", "HNParser", "HTMLDocument", "TestHelpers",
            ]),
        .testTarget(
            name: "EndToEndTests",
            dependencies: [
                "Budgets", "Checks", "HNCBytes", "HNCCommands", "HNCContracts", "HNCMonitor", "HNCProcesses", "HNCRun",
                "HNCSupport", "HNContractTesting", "HNMarkup", "HNModel", "HNParser", "HTMLDocument", "TestHelpers",
                "hncontract",
            ]),
        // These see only what is public, as a user's code does.
        .testTarget(name: "SampleApp", packageAccess: false),
        .testTarget(name: "SlimProductTests", dependencies: ["HNScraperTesting", "SampleApp"], packageAccess: false),
    ],
    swiftLanguageModes: [.v6]
)
