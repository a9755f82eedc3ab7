import HNCText

extension JSON {
    /// A user's text with this value first in the list under `key`. All else, comments too, stays byte for byte.
    package func inserted(intoListAt key: String, of bytes: [UInt8]) throws -> [UInt8] {
        var reader = JSONReader(isStrict: false)
        let (old, starts) = (try JSON(parsing: bytes), try reader.starts(in: bytes, ofListAt: key))
        let item = try JSON.text(self).lines.map { line in "\n    " + line }.joined()
        let addition =
            if starts.list == nil {
                "\n  \"\(key)\": [\(item)\n  ]" + (old == [:] ? "\n" : ",")
            } else {
                item + (old[key] == [] ? "\n  " : ",")
            }
        var edited = bytes
        let lineEnd = bytes.contains(UInt8(ascii: "\r")) ? "\r\n" : "\n"
        edited.insert(
            contentsOf: addition.replacing(literal: "\n", with: lineEnd).utf8, at: starts.list ?? starts.object)

        var expected = old.object ?? [:]
        expected[key] = .array([self] + (old[key]?.array ?? []))
        guard (try? JSON(parsing: edited)) == .object(expected) else {
            throw InputError("its \"\(key)\" is no list to add to")
        }
        return edited
    }
}
