/// One object of a config file. Unknown keys and values of the wrong kind are errors that name their place.
package struct Settings {
    private var values: [String: JSON]
    /// What errors call it, such as `scrapers[0]`.
    package let place: String

    package init(_ json: JSON, at place: String = "", keys: [String]?) throws {
        self.place = place
        guard let object = json.object else {
            throw InputError("\(place.isEmpty ? "the config" : place) must be an object, not \(json.summary)")
        }
        values = object.filter { $0.value != .null }
        if let keys, let unknown = object.keys.sorted().first(where: { !keys.contains($0) && $0 != "$schema" }) {
            throw error("unknown key \"\(unknown)\"\(hint(for: unknown, among: keys))")
        }
    }

    package var keys: [String] { values.keys.sorted() }

    /// With the other's value for each key that it lacks.
    package func completed(by other: Settings) -> Settings {
        var whole = self
        whole.values.merge(other.values) { own, _ in own }
        return whole
    }

    package func error(_ message: String, key: String? = nil) -> InputError {
        let place = key.map(path) ?? place
        return InputError(place.isEmpty ? message : "\(place): \(message)")
    }

    package func required<Value>(_ key: String, _ read: (String) throws -> Value?) throws -> Value {
        guard let value = try read(key) else { throw missing(key) }
        return value
    }

    package func missing(_ key: String) -> InputError { error("the key \"\(key)\" is missing") }

    /// A text that stands for something else, such as a selector. An error of `convert` gets the key's place.
    package func converted<Value>(_ key: String, by convert: (String) throws -> Value) throws -> Value? {
        try string(key).map { text in try placingErrors(at: key) { try convert(text) } }
    }

    package func convertedList<Value>(_ key: String, by convert: (String) throws -> Value) throws -> [Value]? {
        try strings(key).map { texts in try placingErrors(at: key) { try texts.map(convert) } }
    }

    package func placingErrors<Value>(at key: String, _ work: () throws -> Value) throws -> Value {
        do {
            return try work()
        } catch {
            throw self.error("\(error)", key: key)
        }
    }

    package func string(_ key: String) throws -> String? {
        try value(key, "a text that is not empty") { $0 == "" ? nil : $0.string }
    }

    package func bool(_ key: String) throws -> Bool? { try value(key, "true or false") { $0.bool } }

    package func number(_ key: String, in range: ClosedRange<Double>) throws -> Double? {
        try value(key, "a number from \(range.lowerBound.plain) to \(range.upperBound.plain)") {
            $0.number.flatMap { range.contains($0) ? $0 : nil }
        }
    }

    /// A list of texts, or one text.
    package func strings(_ key: String) throws -> [String]? {
        try value(key, "a list of texts") { json in
            let items = json.array ?? [json]
            return items.allSatisfy { $0.string != nil } ? items.compactMap(\.string) : nil
        }
    }

    /// A program and its arguments.
    package func command(_ key: String, in folder: String) throws -> [String]? {
        guard let words = try strings(key) else { return nil }
        guard let program = words.first, !program.isEmpty else { throw error("it is empty", key: key) }
        if words.count == 1, program.contains(" "), !Files.exists(Paths.join(folder, program)) {
            throw error("no shell splits it, so give each word as an item of a list", key: key)
        }
        return words
    }

    package func choices<Choice: CaseIterable & RawRepresentable<String>>(_ key: String) throws -> [Choice]? {
        try strings(key)?.map { try Choice(named: $0, for: path(key)) }
    }

    package func choice<Choice: CaseIterable & RawRepresentable<String>>(_ key: String) throws -> Choice? {
        try string(key).map { try Choice(named: $0, for: path(key)) }
    }

    /// A nested object. With `keys` nil, the user chooses its keys.
    package func section(_ key: String, keys: [String]?) throws -> Settings? {
        try values[key].map { try Settings($0, at: path(key), keys: keys) }
    }

    package func sections(_ key: String, keys: [String]) throws -> [Settings]? {
        try value(key, "a list") { $0.array }?.enumerated()
            .map { try Settings($1, at: "\(path(key))[\($0)]", keys: keys) }
    }

    private func path(_ key: String) -> String { place.isEmpty ? key : "\(place).\(key)" }

    /// - Parameter kind: What it must be, for the message if `read` gives nil.
    package func value<Value>(_ key: String, _ kind: String, _ read: (JSON) -> Value?) throws -> Value? {
        guard let json = values[key] else { return nil }
        guard let value = read(json) else { throw error("expected \(kind), not \(json.summary)", key: key) }
        return value
    }
}
