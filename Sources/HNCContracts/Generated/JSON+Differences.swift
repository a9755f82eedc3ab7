import HNCSupport

extension JSON {
    /// The first way in which a newer value differs from this one, and how many more there are. Nil if there is none.
    package func difference(from new: JSON) -> String? {
        let all = Self.differences(self, new, at: "")
        return all.first.map { first in
            all.count == 1 ? first : "\(first) (and \(counted(all.count - 1, "other field")))"
        }
    }

    private static func differences(_ old: JSON?, _ new: JSON?, at place: String) -> [String] {
        guard old != new else { return [] }
        if let old = old?.object, let new = new?.object {
            // The plain text says the same as the rich one, and is easier to read.
            let keys = Set(old.keys).union(new.keys).sorted()
            let ordered = keys.filter { $0 != "richText" } + keys.filter { $0 == "richText" }
            return ordered.flatMap { key in
                differences(old[key], new[key], at: place.isEmpty ? key : "\(place).\(key)")
            }
        }
        if let old = old?.array, let new = new?.array {
            guard old.count == new.count else {
                return ["\(place) had \(counted(old.count, "item")), now \(new.count)"]
            }
            return old.indices.flatMap { index in differences(old[index], new[index], at: "\(place)[\(index)]") }
        }
        guard let old = old?.string, let new = new?.string else {
            return ["\(place) was \(old?.summary ?? "absent"), now \(new?.summary ?? "absent")"]
        }
        let contrast = Contrast(old, new)
        return ["\(place) was \(contrast.first), now \(contrast.second)"]
    }
}
