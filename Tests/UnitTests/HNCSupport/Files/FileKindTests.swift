import Foundation
import HNCSupport
import Testing

@testable import TestHelpers

struct FileKindTests {
    static let own = "{\n  \"list\" : [\n    \"é\"\n  ],\n  \"size\" : 1,\n  \"version\" : 1\n}\n"

    let kind = FileKind("list", keys: ["list", "size"], others: ["version"])

    @Test(arguments: [
        own, "\u{FEFF}" + own.replacing("\n", with: "\r\n"), #"{"size":2,"list":[],"note":"mine"}"#,
        #"{"list": [] "size": oops}"#, "// checked\n" + own, #"{"version": 1, "list": ["a", {"other": "b"#,
        own.replacing(
            "  \"size\" : 1,\n", with: "<<<<<<< HEAD\n\"size\": 1,\n||||||| base\n{\n=======\n\"size\": 2,\n>>>>>>> b\n"
        ),
        "<<<<<<< HEAD\n{}\n=======\n\(own)>>>>>>> b\n",
    ])
    func ourFileStaysOursWhenItIsEditedCutOrMerged(text: String) throws {
        let sandbox = try Sandbox(["a": text])
        #expect(kind.includes(sandbox["a"]))
        try kind.write("new".utf8, to: sandbox["a"])
        #expect(try sandbox.read("a") == "new")
    }

    @Test(arguments: [
        "notes", "{}", "[]", #"{"version": 1}"#, #"{"list": []}"#, "{\"mine\": \(own)}", "[\(own)]", "See:\n" + own,
        #"{"list": [], "users": ["#, #"{"a": "\"list\": 1, \"size\": 1"}"#, "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> b\n",
    ])
    func anotherFileIsLeftAsItIs(text: String) throws {
        let sandbox = try Sandbox(["a": text])
        #expect(refusal { try kind.write("new".utf8, to: sandbox["a"]) }.contains("/a: it is no list that hncontract"))
        #expect(try sandbox.read("a") == text)
    }

    @Test(arguments: ["", " \n", "\0\0\0", "{\n"])
    func aBlankFileMayBeFilledButIsNotOursToDelete(text: String) throws {
        let sandbox = try Sandbox(["a": text])
        #expect(kind.hasRoom(at: sandbox["a"]))
        #expect(!kind.includes(sandbox["a"]))
    }

    @Test func aFileCutInsideACharacterIsOurs() throws {
        let sandbox = try Sandbox()
        try Files.write(Self.own.utf8.prefix { $0 != 0xA9 }, to: sandbox["a"])
        #expect(kind.includes(sandbox["a"]))
    }

    @Test func aLinkThatLeadsNowhereStaysALink() throws {
        let sandbox = try Sandbox()
        try FileManager.default.createSymbolicLink(atPath: sandbox["link"], withDestinationPath: "store/a")
        try kind.write("new".utf8, to: sandbox["link"])
        #expect(Files.isLink(sandbox["link"]))
        #expect(try sandbox.read("store/a") == "new")
    }

    @Test func aFileIsFoundInAnyCase() throws {
        let sandbox = try Sandbox(["Folder/Été.txt": "a"])
        var spellings = Spellings()
        #expect(try spellings.existing(sandbox["folder/éTÉ.TXT"]).map { try Files.text($0) } == "a")
        #expect(spellings.existing(sandbox["folder/other.txt"]) == nil)
    }
}
