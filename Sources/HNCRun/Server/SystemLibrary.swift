import Foundation

/// A C library of the system that is loaded only when a command needs it.
struct SystemLibrary {
    struct Missing: Error, CustomStringConvertible {
        let description: String
    }

    /// It is never closed.
    private let handle: UnsafeMutableRawPointer
    private let file: String

    /// Loads the first of these files that the system has.
    init(_ files: [String], package name: String) throws(Missing) {
        for file in files {
            guard let handle = dlopen(file, RTLD_NOW) else { continue }
            self.handle = handle
            self.file = file
            return
        }
        throw Missing(description: "\(files[0]) is not installed; install the package \(name)")
    }

    /// `Function` must be the `@convention(c)` type that the library's header declares.
    func function<Function>(_ name: String, as type: Function.Type = Function.self) throws(Missing) -> Function {
        guard let symbol = dlsym(handle, name) else {
            throw Missing(description: "\(file) has no function \(name), so it is too old for hncontract")
        }
        return unsafeBitCast(symbol, to: type)
    }
}
