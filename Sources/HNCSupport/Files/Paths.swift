import Foundation

/// Works on the text of paths. The root of a tree is the empty path. Only `absolute`, `relative` and `gitRoot` look at the disk.
package enum Paths {
    /// `name` inside `folder`, unless it is absolute.
    package static func join(_ folder: String, _ name: String) -> String {
        if name.utf8.first == UInt8(ascii: "/") || folder == "." || folder.isEmpty { return name }
        if name == "." || name.isEmpty { return folder }
        return folder.utf8.last == UInt8(ascii: "/") ? folder + name : folder + "/" + name
    }

    /// The parent as the system takes it: never empty.
    package static func folder(of path: String) -> String {
        let folder = parent(of: path)
        guard folder.isEmpty else { return folder }
        return path.hasPrefix("/") ? "/" : "."
    }

    /// Without links.
    package static func absolute(_ path: String) -> String {
        guard let real = SystemPath.with(path, { realpath($0, nil) }) else {
            return URL(fileURLWithPath: path).resolvingSymlinksInPath().path
        }
        defer { free(real) }
        return SystemPath.name(real)
    }

    /// As the system has it.
    package static func bytes(of path: String) -> [UInt8] {
        SystemPath.with(path) { UnsafeRawBufferPointer(start: $0, count: strlen($0)).map(\.self) }
    }

    package static func relative(_ path: String, to folder: String) -> String {
        let target = absolute(path).split(separator: "/")
        let base = absolute(folder).split(separator: "/")
        let shared = zip(target, base).prefix { $0 == $1 }.count
        return (base.dropFirst(shared).map { _ in ".." } + target.dropFirst(shared)).joined(separator: "/")
    }

    /// The nearest folder from this path up that has `.git`, as an absolute path.
    package static func gitRoot(of path: String) -> String? {
        let folders = sequence(first: absolute(path)) { $0 == "/" ? nil : folder(of: $0) }
        return folders.first { Files.exists(join($0, ".git")) }
    }

    /// The file name without its folder and its last extension.
    package static func stem(of path: String) -> String {
        let name = name(of: path)
        return name.lastIndex(of: ".").map { String(name[..<$0]) } ?? name
    }

    package static func parent(of path: String) -> String {
        guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "" }
        return String(path[..<slash])
    }

    /// The folder and those above it, nearest first.
    package static func upwards(from folder: String) -> some Sequence<String> {
        sequence(first: folder) { $0.isEmpty ? nil : parent(of: $0) }
    }

    package static func name(of path: String) -> String {
        path.utf8.split(separator: UInt8(ascii: "/")).last.map { String(Substring($0)) } ?? ""
    }

    /// `path` seen from `folder`, without `.`, and with `..` only where it leaves the tree.
    package static func resolve(_ path: String, in folder: String) -> String {
        let isOneName = !path.utf8.contains(UInt8(ascii: "/")) && path != "." && path != ".." && !path.isEmpty
        if isOneName { return folder.isEmpty ? path : folder + "/" + path }
        var parts: [Substring] = []
        for part in (folder + "/" + path).split(separator: "/") where part != "." {
            if part == "..", !parts.isEmpty, parts.last != ".." {
                parts.removeLast()
            } else {
                parts.append(part)
            }
        }
        return parts.joined(separator: "/")
    }

    package static func isInside(_ path: String, _ folder: String) -> Bool {
        guard path.utf8.starts(with: folder.utf8) else { return false }
        let next = path.utf8.dropFirst(folder.utf8.count).first
        return folder.isEmpty || folder == "/" || next == nil || next == UInt8(ascii: "/")
    }

    /// The folders and all those above them.
    package static func folders(holding folders: some Sequence<String>) -> Set<String> {
        var all: Set<String> = []
        for folder in folders {
            for place in upwards(from: folder) {
                guard all.insert(place).inserted else { break }
            }
        }
        return all
    }

    /// The highest folder from this one up that is none of `others`. Nil if it is one of them itself.
    package static func topmost(around folder: String, outside others: Set<String>) -> String? {
        Array(upwards(from: folder).prefix { !others.contains($0) }).last
    }

    /// The deepest folder that holds all of the files.
    package static func commonFolder(of paths: Set<String>) -> String? {
        guard let first = paths.min(), let last = paths.max() else { return nil }
        return upwards(from: parent(of: first)).first { isInside(last, $0) }
    }
}
