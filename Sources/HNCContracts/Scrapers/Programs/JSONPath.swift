import HNCSupport

/// The way to a value: keys and positions with dots between them, as in `user.name` or `links.0`.
package struct JSONPath: Hashable, Sendable, CustomStringConvertible {
    package let description: String

    package init(_ text: String) { description = text }

    /// Nil also for `null` and an empty list. A key may itself hold dots.
    package func value(in json: JSON) -> JSON? {
        if let whole = Self.child(description, of: json) { return whole == .null || whole == [] ? nil : whole }
        for dot in description.indices where description[dot] == "." {
            guard let child = Self.child(String(description[..<dot]), of: json) else { continue }
            return JSONPath(String(description[dot...].dropFirst())).value(in: child)
        }
        return nil
    }

    /// The paths to all texts and numbers, and to lists of those. Lists of objects are rows, and are not entered.
    package static func leaves(of json: JSON) -> [JSONPath] {
        let children: [(key: String, value: JSON)] =
            json.object?.map { key, value in (key, value) } ?? json.array?.enumerated().map { index, value in
                ("\(index)", value)
            } ?? []
        return children.flatMap { key, value -> [JSONPath] in
            guard value.members != nil else { return value.array == nil || value.text != nil ? [JSONPath(key)] : [] }
            return leaves(of: value).map { JSONPath("\(key).\($0)") }
        }
    }

    private static func child(_ key: String, of json: JSON) -> JSON? {
        guard let array = json.array else { return json[key] }
        return Int(key).flatMap { array.indices.contains($0) ? array[$0] : nil }
    }
}
