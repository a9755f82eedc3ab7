import Foundation
import PackagePlugin

/// `swift package hncontract …` runs the tool in the package's folder.
@main
struct HNContractPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        let process = Process()
        process.executableURL = try context.tool(named: "hncontract").url
        process.arguments = arguments
        process.currentDirectoryURL = context.package.directoryURL
        // SwiftPM holds its lock meanwhile, so the tool must not start `swift test`.
        process.environment = ProcessInfo.processInfo.environment.merging(["HNCONTRACT_PLUGIN": "1"]) { $1 }
        try process.run()
        process.waitUntilExit()
        if process.terminationStatus != 0 { Diagnostics.error("hncontract exited with \(process.terminationStatus)") }
    }
}
