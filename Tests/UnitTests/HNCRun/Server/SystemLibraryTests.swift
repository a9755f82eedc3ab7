import Testing

@testable import HNCRun
@testable import TestHelpers

struct SystemLibraryTests {
    @Test func aFunctionThatTheLibraryLacksIsAnError() throws {
        let library = try SystemLibrary(["libsqlite3.so.0", "libsqlite3.dylib"], package: "libsqlite3-0")
        let signature = (@convention(c) () -> CInt).self
        #expect(try library.function("sqlite3_libversion_number", as: signature)() >= 3_000_000)
        #expect(
            refusal { try library.function("sqlite3_misspelt", as: signature) }.contains(
                "has no function sqlite3_misspelt"))
    }
}
