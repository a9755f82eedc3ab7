/// Rules out most names without hashing them again. Most that a file mentions are a framework's.
struct NameFilter {
    private static let size = 1 << 18

    private var slots = [Bool](repeating: false, count: size)

    mutating func insert(_ name: FileOutline.Name) { slots[Self.slot(of: name)] = true }

    func mayHold(_ name: FileOutline.Name) -> Bool { slots[Self.slot(of: name)] }

    private static func slot(of name: FileOutline.Name) -> Int { Int(name.digest % UInt64(size)) }
}
