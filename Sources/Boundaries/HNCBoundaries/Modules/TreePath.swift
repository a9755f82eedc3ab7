/// Paths relative to a tree's root, which is the empty path.
enum TreePath {
    static func parent(of path: String) -> String {
        guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "" }
        return String(path[..<slash])
    }

    /// The folder and those above it, nearest first.
    static func upwards(from folder: String) -> some Sequence<String> {
        sequence(first: folder) { place in place.isEmpty ? nil : parent(of: place) }
    }

    static func name(of path: String) -> String {
        guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return path }
        return String(Substring(path.utf8[slash...].dropFirst()))
    }

    /// `path` seen from `folder`, without `.`, and with `..` only where it leaves the tree.
    static func resolve(_ path: String, in folder: String) -> String {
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

    static func isInside(_ path: String, _ folder: String) -> Bool {
        guard path.utf8.starts(with: folder.utf8) else { return false }
        let next = path.utf8.dropFirst(folder.utf8.count).first
        return folder.isEmpty || next == nil || next == UInt8(ascii: "/")
    }

    /// The folders and all those above them.
    static func folders(holding folders: some Sequence<String>) -> Set<String> {
        var all: Set<String> = []
        for folder in folders {
            for place in upwards(from: folder) {
                guard all.insert(place).inserted else { break }
            }
        }
        return all
    }

    /// The highest folder from this one up that is none of `others`. Nil if it is one of them itself.
    static func topmost(around folder: String, outside others: Set<String>) -> String? {
        Array(upwards(from: folder).prefix { place in !others.contains(place) }).last
    }

    /// The deepest folder that holds all of the files.
    static func commonFolder(of paths: Set<String>) -> String? {
        guard let first = paths.min(), let last = paths.max() else { return nil }
        return upwards(from: parent(of: first)).first { folder in isInside(last, folder) }
    }
}
