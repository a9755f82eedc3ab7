import Testing

@testable import TestHelpers

struct XcodeTests {
    static let project = """
        // !$*UTF8*$!
        { rootObject = P; objects = {
            P = { isa = PBXProject; mainGroup = MAIN; targets = (APP, WIDGET, KIT); };
            MAIN = { isa = PBXGroup; children = (SYNCED, VIRTUAL); sourceTree = "<group>"; };
            SYNCED = { isa = PBXFileSystemSynchronizedRootGroup; path = App; exceptions = (OUT, IN); sourceTree = "<group>"; };
            OUT = { membershipExceptions = (Draft.swift, ); target = APP; };
            IN = { membershipExceptions = ("Model/Post.swift", ); target = WIDGET; };
            VIRTUAL = { isa = PBXGroup; name = Others; children = (GROUP, ROOTED); sourceTree = "<group>"; };
            GROUP = { isa = PBXGroup; path = "My Widget"; children = (FILE, GONE); sourceTree = "<group>"; };
            FILE /* Clock.swift */ = { isa = PBXFileReference; path = clock.swift; sourceTree = "<group>"; };
            GONE = { isa = PBXFileReference; path = Generated.swift; sourceTree = "<group>"; };
            ROOTED = { isa = PBXFileReference; path = Kit/Kit.swift; sourceTree = SOURCE_ROOT; };
            B1 = { fileRef = FILE; }; B2 = { fileRef = ROOTED; }; B3 = { fileRef = GONE; };
            S1 = { isa = PBXSourcesBuildPhase; files = (B1, B3); };
            S2 = { isa = PBXSourcesBuildPhase; files = (B2); };
            APP = { isa = PBXNativeTarget; name = Reader; fileSystemSynchronizedGroups = (SYNCED);
                productType = "com.apple.product-type.application"; };
            WIDGET = { isa = PBXNativeTarget; name = "My Widget"; buildPhases = (S1);
                productType = "com.apple.product-type.app-extension"; };
            KIT = { isa = PBXNativeTarget; name = "Kit-iOS"; buildPhases = (S2); buildConfigurationList = LIST;
                productType = "com.apple.product-type.framework"; };
            LIST = { buildConfigurations = (DEBUG); };
            DEBUG = { buildSettings = { PRODUCT_MODULE_NAME = Kit; }; };
        }; }
        """
    static let path = "Reader.xcodeproj/project.pbxproj"
    static let tree =
        emptyFiles(
            "App/Main.swift", "App/Draft.swift", "App/Model/Post.swift", "My Widget/Clock.swift", "Kit/Kit.swift")
        + [path: project]

    @Test(arguments: [project, "\u{FEFF}" + project.replacing("\n", with: "\r\n")])
    func groupsFoldersAndExceptionsGiveEachTargetsFiles(project: String) throws {
        #expect(
            try modules(of: Self.tree + [Self.path: project]) == [
                "Reader": ["App/Main.swift", "App/Model/Post.swift"],
                "My Widget": ["App/Model/Post.swift", "My Widget/Clock.swift"], "Kit-iOS": ["Kit/Kit.swift"],
            ])
    }

    @Test func aSharedFileIsHeldToEachTargetsRules() throws {
        let report = try audit(
            Self.tree + ["App/Model/Post.swift": "import Kit", "App/Main.swift": "import Kit"],
            config: "{rules: [{name: 'r', kind: 'allow', from: 'My Widget', to: []}]}")
        #expect(report.errorMessages == ["My Widget imports Kit, but may use no module"])
    }

    @Test func whatIsInNoTargetOrNotThereIsNamed() throws {
        let report = try audit(Self.tree)
        #expect(report.messages(of: "modules.unowned") == ["no module owns this file"])
        #expect(
            report.messages(of: "modules.missing") == ["it compiles files that are not here: My Widget/Generated.swift"]
        )
    }

    @Test(arguments: ["<<<<<<< HEAD\n" + project, "{ a = " + String(repeating: "(", count: 200_000)])
    func aDamagedProjectIsInconclusive(project: String) throws {
        let report = try audit(Self.tree + [Self.path: project])
        #expect(report.checks.last?.verdict == .inconclusive)
        #expect(report.messages(of: "modules.unread").count == 1)
    }

    @Test func anXcodeGenProjectThatIsNotGeneratedIsNamed() throws {
        let report = try audit(
            emptyFiles("App/a.swift", "Kit/k.swift") + ["project.yml": "name: A\ntargets:\n  App:\n"])
        #expect(report.messages(of: "modules.unread").first?.contains("run xcodegen") == true)
    }
}
