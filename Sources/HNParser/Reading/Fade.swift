import HNModel

package enum Fade {
    /// The level that a class such as `c5A` or `cdd` stands for.
    package static func level(ofClass name: String) -> Int? {
        guard name.utf8.count == 3, name.utf8.first == UInt8(ascii: "c"), let shade = Int(name.dropFirst(), radix: 16)
        else { return nil }
        return fadeShades.lastIndex { $0 <= shade }
    }
}
