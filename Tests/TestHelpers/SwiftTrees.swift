/// A tree with one file for each module, which imports the modules named after it.
func swiftModules(_ imports: [String: String]) -> [String: String] {
    var files: [String: String] = [:]
    for (module, names) in imports {
        files[swiftFile(of: module)] = names.split(separator: " ").map { name in "import \(name)\n" }.joined()
    }
    return files
}

/// A module's only file. A path stands for itself.
func swiftFile(of module: String) -> String {
    module.contains("/") ? module : "Sources/\(module)/Code.swift"
}
