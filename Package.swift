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
    platforms: [.macOS(.v15), .iOS(.v18)],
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
        .systemLibrary(name: "HNCLibC", path: "Sources/Core/HNCLibC"),
        .target(name: "HNCSpawn", path: "Sources/Core/HNCSpawn"),
        .target(name: "HNCBytes", dependencies: ["HNCLibC"], path: "Sources/Core/HNCBytes"),
        .target(name: "HNCSystem", path: "Sources/Core/HNCSystem"),
        .target(name: "HNCText", dependencies: ["HNCBytes", "HNCSystem"], path: "Sources/Core/HNCText"),
        .target(name: "HNCFiles", dependencies: ["HNCBytes", "HNCSystem", "HNCText"], path: "Sources/Core/HNCFiles"),
        .target(name: "HNCGlobs", dependencies: ["HNCFiles"], path: "Sources/Core/HNCGlobs"),
        .target(
            name: "HNCProcesses", dependencies: ["HNCSpawn", "HNCSystem", "HNCText"], path: "Sources/Core/HNCProcesses"),
        .target(name: "Findings", dependencies: ["HNCBytes"], path: "Sources/Core/Findings"),
        .target(
            name: "HNCReporting", dependencies: ["Findings", "HNCFiles", "HNCSystem", "HNCText"],
            path: "Sources/Core/HNCReporting"),

        .systemLibrary(
            name: "HNCLibXML2", path: "Sources/Parser/HNCLibXML2", pkgConfig: libxml2Config,
            providers: [.apt(["libxml2-dev"])]),
        .target(name: "HNCBridge", dependencies: ["HNCLibXML2"], path: "Sources/Parser/HNCBridge"),
        .target(name: "HTMLDocument", dependencies: ["HNCBridge", "HNCBytes"], path: "Sources/Parser/HTMLDocument"),
        .target(name: "HNModel", path: "Sources/Parser/HNModel"),
        .target(
            name: "HNParser", dependencies: ["HNCBytes", "HNModel", "HTMLDocument"], path: "Sources/Parser/HNParser"),

        .target(name: "HNMarkup", dependencies: ["HNCBytes", "HNModel"], path: "Sources/Markup/HNMarkup"),
        .target(
            name: "HNCMutations", dependencies: ["HNModel", "HNParser", "HTMLDocument"],
            path: "Sources/Markup/HNCMutations"),
        .target(
            name: "HNCSelectors", dependencies: ["HNCBytes", "HNCSystem", "HNCText", "HNParser", "HTMLDocument"],
            path: "Sources/Markup/HNCSelectors"),
        .target(
            name: "HNCRepair", dependencies: ["HNCBytes", "HNParser", "HTMLDocument"], path: "Sources/Markup/HNCRepair"),

        .target(
            name: "HNCPages", dependencies: ["HNCBytes", "HNCFiles", "HNCText", "HNModel", "HNParser", "HTMLDocument"],
            path: "Sources/Contracts/HNCPages"),
        .target(
            name: "HNCSelectorScrapers",
            dependencies: [
                "Findings", "HNCDrift", "HNCFiles", "HNCPages", "HNCRepair", "HNCScrapers", "HNCSelectors", "HNCSystem",
                "HNCText", "HNModel", "HNParser", "HTMLDocument",
            ], path: "Sources/Contracts/HNCSelectorScrapers"),
        .target(
            name: "HNCGenerated", dependencies: ["Findings", "HNCFiles", "HNCText"],
            path: "Sources/Contracts/HNCGenerated"),
        .target(
            name: "HNCInvariants",
            dependencies: ["Findings", "HNCPages", "HNCSystem", "HNCText", "HNModel", "HNParser"],
            path: "Sources/Contracts/HNCInvariants"),
        .target(
            name: "HNCDrift",
            dependencies: [
                "Findings", "HNCFiles", "HNCMutations", "HNCPages", "HNCRepair", "HNCText", "HNModel", "HNParser",
                "HTMLDocument",
            ], path: "Sources/Contracts/HNCDrift"),
        .target(
            name: "HNCScrapers",
            dependencies: [
                "Findings", "HNCBytes", "HNCDrift", "HNCFiles", "HNCGenerated", "HNCPages", "HNCSystem", "HNCText",
                "HNMarkup", "HNModel", "HNParser",
            ], path: "Sources/Contracts/HNCScrapers"),
        .target(
            name: "HNCRehearsal",
            dependencies: [
                "Findings", "HNCDrift", "HNCInvariants", "HNCMutations", "HNCScrapers", "HNCSystem", "HNCText",
                "HNMarkup", "HNModel", "HNParser",
            ], path: "Sources/Contracts/HNCRehearsal"),
        .target(
            name: "HNCRecordings",
            dependencies: [
                "Findings", "HNCBytes", "HNCFiles", "HNCGenerated", "HNCSystem", "HNCText", "HNModel", "HNParser",
                "HTMLDocument",
            ], path: "Sources/Contracts/HNCRecordings"),
        .target(
            name: "HNCPageChecks",
            dependencies: [
                "Findings", "HNCDrift", "HNCFiles", "HNCInvariants", "HNCPages", "HNCScrapers", "HNCSystem", "HNCText",
                "HNModel", "HNParser",
            ], path: "Sources/Contracts/HNCPageChecks"),
        .target(
            name: "HNCFixtureChecks",
            dependencies: [
                "Findings", "HNCDrift", "HNCFiles", "HNCGenerated", "HNCInvariants", "HNCPageChecks", "HNCPages",
                "HNCRecordings", "HNCScrapers", "HNCSystem", "HNCText", "HNMarkup", "HNModel", "HNParser",
            ], path: "Sources/Contracts/HNCFixtureChecks"),
        .target(
            name: "HNScraperTesting",
            dependencies: [
                "Findings", "HNCDrift", "HNCFiles", "HNCGenerated", "HNCPageChecks", "HNCRehearsal", "HNCScrapers",
                "HNCText", "HNMarkup", "HNModel", "HNParser",
            ], path: "Sources/Contracts/HNScraperTesting"),

        .target(
            name: "HNCScan",
            dependencies: [
                "Findings", "HNCBytes", "HNCDrift", "HNCFiles", "HNCGlobs", "HNCPages", "HNCProcesses", "HNCRecordings",
                "HNCRepair", "HNCSelectors",
                "HNCSystem", "HNCText", "HNMarkup", "HNParser", "HTMLDocument",
            ], path: "Sources/Tools/HNCScan"),
        .target(
            name: "HNCServer", dependencies: ["HNCBytes", "HNCSystem", "HNCText"], path: "Sources/Tools/HNCServer"),
        .target(
            name: "HNCSites",
            dependencies: [
                "HNCBytes", "HNCFiles", "HNCPages", "HNCRecordings", "HNCServer", "HNCText", "HNMarkup", "HNModel",
                "HNParser",
            ], path: "Sources/Tools/HNCSites"),
        .target(
            name: "HNCCommandScrapers",
            dependencies: [
                "HNCEnclosure", "HNCFiles", "HNCPages", "HNCProcesses", "HNCScrapers", "HNCSelectorScrapers",
                "HNCServer", "HNCSystem", "HNCText", "HNMarkup", "HNModel", "HNParser",
            ], path: "Sources/Tools/HNCCommandScrapers"),
        .target(
            name: "HNCTimeline",
            dependencies: [
                "Findings", "HNCDrift", "HNCFiles", "HNCPages", "HNCRecordings", "HNCScrapers", "HNCText", "HNModel",
                "HNParser",
            ], path: "Sources/Tools/HNCTimeline"),
        .target(
            name: "HNCClient", dependencies: ["HNCFiles", "HNCSystem", "HNCText", "HNModel", "HNParser"],
            path: "Sources/Tools/HNCClient"),
        .target(
            name: "HNCTransport", dependencies: ["HNCClient", "HNCFiles", "HNCSystem"],
            path: "Sources/Tools/HNCTransport"),
        .target(
            name: "HNCLive",
            dependencies: [
                "Findings", "HNCBytes", "HNCClient", "HNCFiles", "HNCInvariants", "HNCPageChecks", "HNCRecordings",
                "HNCScan", "HNCSystem", "HNCText", "HNModel", "HNParser",
            ], path: "Sources/Tools/HNCLive"),
        .target(
            name: "HNCMonitoring",
            dependencies: ["Findings", "HNCClient", "HNCFiles", "HNCReporting", "HNCSystem", "HNCText"],
            path: "Sources/Tools/HNCMonitoring"),
        .target(
            name: "HNCEnclosure",
            dependencies: ["HNCFiles", "HNCProcesses", "HNCServer", "HNCSpawn", "HNCText"],
            path: "Sources/Tools/HNCEnclosure"),
        .target(
            name: "HNCBrowser", dependencies: ["HNCEnclosure", "HNCFiles", "HNCServer", "HNCSystem", "HNCText"],
            path: "Sources/Tools/HNCBrowser"),
        .target(
            name: "HNCRun",
            dependencies: [
                "Findings", "HNCBrowser", "HNCBytes", "HNCEnclosure", "HNCFiles", "HNCProcesses", "HNCScan",
                "HNCServer", "HNCSites", "HNCSystem", "HNCText", "HNMarkup", "HNModel", "HNParser",
            ], path: "Sources/Tools/HNCRun"),

        .target(
            name: "HNCSwiftSource", dependencies: ["HNCBytes", "HNCFiles", "HNCGlobs", "HNCText"],
            path: "Sources/Boundaries/HNCSwiftSource"),
        .target(name: "HNCEvaluator", dependencies: ["HNCSwiftSource"], path: "Sources/Boundaries/HNCEvaluator"),
        .target(
            name: "HNCProjects",
            dependencies: [
                "HNCEvaluator", "HNCFiles", "HNCGlobs", "HNCProcesses", "HNCSwiftSource", "HNCSystem", "HNCText",
            ],
            path: "Sources/Boundaries/HNCProjects"),
        .target(
            name: "HNCBoundaries",
            dependencies: [
                "Findings", "HNCFiles", "HNCGlobs", "HNCProjects", "HNCSwiftSource", "HNCSystem", "HNCText",
            ],
            path: "Sources/Boundaries/HNCBoundaries"),

        .target(
            name: "Budgets", dependencies: ["Findings", "HNCFiles", "HNCGlobs", "HNCSystem", "HNCText"],
            path: "Sources/Budgets/Budgets"),
        .target(
            name: "HNCWorkloads",
            dependencies: [
                "Budgets", "Findings", "HNCCommandScrapers", "HNCEnclosure", "HNCFiles", "HNCProcesses", "HNCScrapers",
                "HNCSystem",
                "HNCText", "HNMarkup", "HNModel", "HNParser", "HTMLDocument",
            ], path: "Sources/Budgets/HNCWorkloads"),

        .target(
            name: "Checks",
            dependencies: [
                "Budgets", "Findings", "HNCBoundaries", "HNCCommandScrapers", "HNCFiles", "HNCFixtureChecks",
                "HNCGenerated", "HNCInvariants", "HNCLive", "HNCMonitoring", "HNCPageChecks", "HNCRecordings",
                "HNCRehearsal", "HNCRun", "HNCScan", "HNCScrapers", "HNCSelectorScrapers", "HNCSites", "HNCText",
                "HNCWorkloads", "HNParser",
            ], path: "Sources/App/Checks"),
        .target(
            name: "HNContractTesting", dependencies: ["Checks", "HNCPageChecks", "HNModel", "HNScraperTesting"],
            path: "Sources/App/HNContractTesting"),
        .target(
            name: "HNCCommands",
            dependencies: [
                "Budgets", "Checks", "Findings", "HNCBoundaries", "HNCClient", "HNCCommandScrapers", "HNCEnclosure",
                "HNCFiles",
                "HNCFixtureChecks", "HNCGenerated", "HNCInvariants", "HNCLive", "HNCMonitoring", "HNCPageChecks",
                "HNCProcesses", "HNCRecordings", "HNCRehearsal", "HNCReporting", "HNCRun", "HNCScan", "HNCScrapers",
                "HNCSelectors", "HNCServer", "HNCSites", "HNCSwiftSource", "HNCSystem", "HNCText", "HNCTimeline",
                "HNCTransport", "HNCWorkloads", "HNMarkup", "HNModel", "HNParser", "HTMLDocument",
            ], path: "Sources/App/HNCCommands"),
        .executableTarget(name: "hncontract", dependencies: ["HNCCommands"], path: "Sources/App/hncontract"),
        .plugin(
            name: "HNContractPlugin",
            capability: .command(intent: .custom(verb: "hncontract", description: "Run hncontract in this package")),
            dependencies: ["hncontract"], path: "Sources/App/HNContractPlugin"),

        .testTarget(
            name: "TestHelpers",
            dependencies: [
                "Checks", "Findings", "HNCBoundaries", "HNCBytes", "HNCClient", "HNCFiles", "HNCPageChecks",
                "HNCProcesses",
                "HNCRecordings", "HNCScan", "HNCServer", "HNCSites", "HNCText", "HNMarkup",
            ]),
        .testTarget(
            name: "UnitTests",
            dependencies: [
                "Budgets", "Checks", "Findings", "HNCBoundaries", "HNCBrowser", "HNCBytes", "HNCClient",
                "HNCCommandScrapers", "HNCCommands", "HNCDrift", "HNCEnclosure", "HNCEvaluator", "HNCFiles", "HNCGlobs",
                "HNCFixtureChecks", "HNCInvariants", "HNCLive", "HNCMonitoring", "HNCMutations", "HNCPageChecks",
                "HNCPages", "HNCProcesses", "HNCProjects", "HNCRecordings", "HNCRehearsal", "HNCRepair", "HNCReporting",
                "HNCRun", "HNCScan", "HNCScrapers", "HNCSelectors", "HNCServer", "HNCSites", "HNCSwiftSource",
                "HNCSystem", "HNCText", "HNCTimeline", "HNCTransport", "HNCWorkloads", "HNContractTesting", "HNMarkup",
                "HNModel", "HNParser", "HTMLDocument", "TestHelpers",
            ]),
        .testTarget(
            name: "EndToEndTests",
            dependencies: [
                "Budgets", "Checks", "HNCBytes", "HNCClient", "HNCCommands", "HNCFiles", "HNCPageChecks",
                "HNCProcesses", "HNCScrapers", "HNCSystem", "HNCText", "HNContractTesting", "HNMarkup", "HNModel",
                "HNParser", "HTMLDocument", "TestHelpers", "hncontract",
            ]),
        // These see only what is public, as a user's code does.
        .testTarget(name: "SampleApp", packageAccess: false),
        .testTarget(name: "SlimProductTests", dependencies: ["HNScraperTesting", "SampleApp"], packageAccess: false),
    ],
    swiftLanguageModes: [.v6]
)
