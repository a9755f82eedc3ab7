import Foundation

/// A C library of the system that is loaded only when a command needs it.
package struct SystemLibrary: @unchecked Sendable {
    package struct Missing: Error, CustomStringConvertible {
        package let description: String
    }

    /// Linux passes integers and pointers alike on x86-64 and Arm, and a function ignores those that it does not take.
    private typealias Function = @convention(c) (Int, Int, Int, Int, Int, Int, Int) -> Int

    // It is never closed, and `dlsym` may be called from any thread.
    private let handle: UnsafeMutableRawPointer

    /// Loads the first of these files that the system has.
    package init(_ files: [String], package name: String) throws(Missing) {
        guard let handle = files.lazy.compactMap({ file in dlopen(file, RTLD_NOW) }).first else {
            throw Missing(description: "\(files[0]) is not installed; install the package \(name)")
        }
        self.handle = handle
    }

    /// Calls a function that returns a pointer or a `long`. A function that the library lacks gives 0.
    @discardableResult
    package func callAsFunction(_ name: String, _ arguments: Int...) -> Int { call(name, arguments) }

    /// Calls a function that returns an `int`.
    @discardableResult
    package func integer(_ name: String, _ arguments: Int...) -> Int32 {
        Int32(truncatingIfNeeded: call(name, arguments))
    }

    private func call(_ name: String, _ arguments: [Int]) -> Int {
        guard let symbol = dlsym(handle, name) else { return 0 }
        let all = arguments + repeatElement(0, count: 7)
        return unsafeBitCast(symbol, to: Function.self)(all[0], all[1], all[2], all[3], all[4], all[5], all[6])
    }
}

extension String {
    /// Lends the text to a `SystemLibrary` as a C string.
    package func withAddress<Result>(_ body: (Int) throws -> Result) rethrows -> Result {
        try withCString { text in try body(Int(bitPattern: text)) }
    }
}
