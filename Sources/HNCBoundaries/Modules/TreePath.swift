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

    /// `path` seen from `folder`, without `.` and `..`.
    static func resolve(_ path: String, in folder: String) -> String {
        var parts: [Substring] = []
        for part in (folder + "/" + path).split(separator: "/") where part != "." {
            if part == ".." {
                _ = parts.popLast()
            } else {
                parts.append(part)
            }
        }
        return parts.joined(separator: "/")
    }

    static func isInside(_ path: String, _ folder: String) -> Bool {
        folder.isEmpty || (path + "/").utf8.starts(with: (folder + "/").utf8)
    }
}
