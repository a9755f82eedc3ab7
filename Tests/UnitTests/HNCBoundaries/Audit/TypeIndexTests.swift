import Testing

@testable import HNCBoundaries
@testable import TestHelpers

struct TypeIndexTests {
    /// The types that `Use.swift` names, each with the file that declares it.
    func references(_ files: [String: String]) throws -> [String] {
        let sandbox = try Sandbox(files)
        let project = try Project(Architecture(nil, folder: sandbox.path), root: sandbox.path)
        let index = try project.types()
        let use = try #require(project.files.firstIndex { file in file.path.hasSuffix("Use.swift") })
        return withExtendedLifetime((sandbox, project)) {
            index.references(in: use).map { reference in
                let type = index.types[reference.type]
                return "\(type.qualifiedName) in \(project.files[type.file].path.dropFirst("Sources/".count))"
            }
        }
    }

    @Test func aTypeOfAnotherModuleNeedsItsImport() throws {
        let files = ["Sources/Kit/T.swift": "public struct T {}"]
        #expect(try references(files + ["Sources/App/Use.swift": "let t = T()"]) == [])
        #expect(try references(files + ["Sources/App/Use.swift": "import Kit\nlet t = T()"]) == ["T in Kit/T.swift"])
    }

    @Test func aReExportedTypeIsSeen() throws {
        let files = [
            "Sources/Kit/T.swift": "public struct T {}", "Sources/All/A.swift": "@_exported import Kit",
            "Sources/App/Use.swift": "import All\nlet t = T()",
        ]
        #expect(try references(files) == ["T in Kit/T.swift"])
    }

    @Test func theOwnModulesTypeHidesAnImportedOne() throws {
        let files = [
            "Sources/Kit/T.swift": "public struct T {}", "Sources/App/T.swift": "struct T {}",
            "Sources/App/Use.swift": "import Kit\nlet t = T()",
        ]
        #expect(try references(files) == ["T in App/T.swift"])
    }

    @Test func aNestedTypeIsFoundFromAnExtension() throws {
        let files = [
            "Sources/App/N.swift": "enum N { struct T {} }\nstruct T {}",
            "Sources/App/Use.swift": "extension N { var t: T }",
        ]
        #expect(try references(files) == ["N in App/N.swift", "N.T in App/N.swift"])
    }

    @Test(arguments: [
        ["Sources/App/T.swift": "private struct T {}"],
        ["Sources/A/T.swift": "public struct T {}", "Sources/B/T.swift": "public struct T {}"],
    ])
    func aNameThatIsHiddenOrCouldMeanTwoThingsMeansNone(files: [String: String]) throws {
        #expect(try references(files + ["Sources/App/Use.swift": "import A\nimport B\nlet t = T()"]) == [])
    }

    @Test func aGenericParameterIsNoTypeOfTheTree() throws {
        #expect(
            try references(["Sources/App/T.swift": "struct T {}", "Sources/App/Use.swift": "func f<T>(_: T) {}"]) == [])
    }
}
