import Testing

@testable import TestHelpers

/// The rarer parts of a `project.pbxproj`.
struct XcodeDetailTests {
    static let project = """
        { rootObject = P; objects = {
            P = { mainGroup = MAIN; targets = (APP, KIT, ALL); };
            MAIN = { children = (SCREENS, KITGROUP, SDK); };
            SCREENS = { path = App; explicitFolders = (Samples); };
            KITGROUP = { path = Kit; children = (CODE, HEADER, SETTINGS); };
            CODE = { path = k.m; }; HEADER = { path = k.h; }; SETTINGS = { path = Kit.xcconfig; };
            SDK = { path = Other.swift; sourceTree = SDKROOT; };
            B1 = { fileRef = CODE; }; B2 = { fileRef = HEADER; }; B3 = { fileRef = SDK; };
            COMPILE = { isa = PBXSourcesBuildPhase; files = (B1, B3); };
            PUBLISH = { isa = PBXHeadersBuildPhase; files = (B2); };
            APP = { isa = PBXNativeTarget; name = App; productType = application; fileSystemSynchronizedGroups = (SCREENS); };
            KIT = { isa = PBXNativeTarget; name = "Kit-iOS"; productType = framework; buildPhases = (COMPILE, PUBLISH);
                buildConfigurationList = LIST; };
            LIST = { buildConfigurations = (DEBUG); }; DEBUG = { baseConfigurationReference = SETTINGS; };
            ALL = { isa = PBXAggregateTarget; name = All; };
        }; }
        """
    static let tree =
        emptyFiles("App/a.swift", "App/Samples/s.swift", "Kit/k.m", "Kit/k.h", "Other.swift")
        + ["P.xcodeproj/project.pbxproj": project, "Kit/Kit.xcconfig": "// Shared.\nPRODUCT_MODULE_NAME = Base\n"]

    @Test func copiedFoldersFilesOfTheSDKAndAggregatesAreLeftOut() throws {
        #expect(try modules(of: Self.tree) == ["App": ["App/a.swift"], "Kit-iOS": []])
    }

    @Test func aConfigurationFileNamesTheModule() throws {
        let config = "{rules: [{name: 'r', kind: 'allow', from: 'App', to: []}]}"
        let report = try audit(Self.tree + ["App/a.swift": "import Base"], config: config)
        #expect(report.errorMessages == ["App imports Base, but may use no module"])
    }

    @Test(arguments: ["Kit/k.m", "Kit/k.h"]) func aListedObjectiveCFileIsHeldToItsTargetsRules(path: String) throws {
        let config = "{rules: [{name: 'r', kind: 'forbid', from: 'Kit-iOS', to: 'UIKit'}]}"
        let report = try audit(Self.tree + [path: "#import <UIKit/UIKit.h>"], config: config)
        #expect(report.errors.map { $0.file?.hasSuffix(path) } == [true])
    }

    @Test func anEmptyProjectFolderHidesNoModule() throws {
        let report = try audit(emptyFiles("App/a.swift", "Kit/k.swift", "P.xcodeproj/project.pbxproj"))
        #expect(report.verdict == .passed)
        #expect(report.messages(of: "modules.unread") == ["it holds no project.pbxproj or project.xcproj"])
    }
}
