import HNCSupport

/// A file of a build system that we do not read. It is only searched, to propose a map of its modules.
struct BuildFile {
    static let xcodeGen = "XcodeGen"
    /// By the file's name, with a word that must stand in a file that other languages use too.
    private static let systems: [String: (name: String, word: String?)] = [
        "BUILD": ("Bazel", nil), "BUILD.bazel": ("Bazel", nil), "MODULE.bazel": ("Bazel", nil),
        "WORKSPACE": ("Bazel", nil), "WORKSPACE.bazel": ("Bazel", nil), "BUCK": ("Buck", nil),
        "BUILD.gn": ("GN", "swift"), "CMakeLists.txt": ("CMake", "swift"), "meson.build": ("Meson", "swift"),
        "Makefile": ("Make", "-module-name"), "project.yml": (xcodeGen, "sources"),
        "project.yaml": (xcodeGen, "sources"),
    ]

    /// Relative to the tree's root.
    let path: String
    let system: String
    private let text: String

    /// Nil if it builds no Swift.
    init?(path: String, root: String) throws {
        let known = Self.systems[Paths.name(of: path)] ?? ("CocoaPods", nil)
        let text = String(decoding: try Files.read(Paths.join(root, path)), as: UTF8.self)
        if let word = known.word, !text.lowercased().contains(word) { return nil }
        self.path = path
        system = known.name
        self.text = text
    }

    static func hasName(_ name: String) -> Bool {
        systems[name] != nil || name.hasSuffix(".podspec") || name.hasSuffix(".podspec.json")
    }

    var folder: String { Paths.parent(of: path) }

    /// The deepest of a folder and those above it whose path stands in the text.
    func mentionedFolder(around inner: String) -> String? {
        Paths.upwards(from: inner).prefix { $0 != folder }.first { mention(of: $0) != nil }
    }

    /// The name that stands last before the folder's path, or else first.
    func moduleName(for inner: String) -> String? {
        // There `name` is the project's, and a target's own stands alone on a line.
        guard system != Self.xcodeGen else {
            let heads = text[..<(mention(of: inner) ?? text.startIndex)].matches(of: /(?m)^ {2,4}([A-Z][\w-]*):/)
            return heads.last.map { Module.importName(String($0.1)) }
        }
        let explicit = text.matches(of: /module_name"?\s*[=:]\s*["'](\w+)["']/)
        if explicit.count == 1 { return String(explicit[0].output.1) }
        let names = text.matches(of: /(?:name"?\s*[=:]\s*["']|add_library\(\s*|-module-name\s+)([\w-]+)/)
        let before = mention(of: inner).flatMap { start in names.last { name in name.range.lowerBound < start } }
        return (before ?? names.first).map { name in Module.importName(String(name.output.1)) }
    }

    private func mention(of inner: String) -> String.Index? {
        guard inner != folder else { return nil }
        let found = text.ranges(of: inner.dropFirst(folder.isEmpty ? 0 : folder.count + 1)).first { range in
            let (before, after) = (text[..<range.lowerBound].last, text[range.upperBound...].first)
            return before?.isLetter != true && "/\"'],\n\r\n".contains(after ?? "\n")
        }
        return found?.lowerBound
    }
}

extension SourceTree {
    func buildFiles() throws -> [BuildFile] {
        try listing.buildFiles.compactMap { try BuildFile(path: $0, root: root) }
    }
}
